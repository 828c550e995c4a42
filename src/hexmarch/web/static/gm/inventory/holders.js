/** Those who hold things, and what they hold. */

import { loadOf } from "../../kit/loads.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../../kit/loads.js").Holder} Holder */
/**
 * @typedef {object} Lot An item where it lies: with a `holder`, or in a `cache`.
 * @property {Server.ItemStatus} item
 * @property {string} [holder]
 * @property {string} [cache] Its key.
 */

/** @type {(app: App) => Holder[]} */
export const holders = (app) => [...app.status.party, ...app.status.carriers];

/** Until somebody names an item, a load is shown as a bare number. @param {App} app */
export function keepsItems(app) {
  return holders(app).some(({ items }) => items.length) || app.part("caches here").length > 0;
}

/** Its bare count of other gear, as an item. @type {(app: App, slots: number) => Server.ItemStatus} */
export const otherGear = (app, slots) => ({
  name: "gear",
  count: slots,
  slots: 1,
  per_slot: 1,
  filled: slots,
  empty: 0,
  supply: false,
  text: `${loadOf(app.part("rules"), slots)} of gear`,
});

/**
 * Hand it to `taker`, or with none leave it here. With no `count`, all of it.
 * @param {App} app
 * @param {Lot} lot
 * @param {string | null} taker
 * @param {number | null} [count]
 */
export function move(app, { item: { name: item, slots }, holder, cache }, taker, count = null) {
  const some = { item, slots, count };
  if (!holder) return app.order({ type: "take-item", holder: taker, cache, ...some });
  if (!taker) return app.order({ type: "drop-item", holder, ...some });
  return app.order({ type: "give-item", holder, taker, ...some });
}
