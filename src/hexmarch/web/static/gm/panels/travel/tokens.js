/** The party on the map: where it is, where it believes it is, and where it is heading. */

import { effect } from "../../../kit/signals.js";
import { Glide } from "../../../map/glide.js";
import { distance, same } from "../../../map/hexes.js";

/** @typedef {import("../../app.js").App} App */
/** @typedef {import("../../app.js").Hex} Hex */

/** @param {App} app */
export function addTokens(app) {
  const [real, believed] = [new Glide(), new Glide()];
  /** @type {Hex | null} */
  let last = null;
  effect(() => {
    const here = app.position;
    if (!same(last, here)) real.along(last ? [last, ...wayWalked(app, last), here] : [here]);
    last = here;
    believed.moveTo(app.believed);
  });
  app.layer(
    (pen) => {
      const { leg, lost, here_hex: here, believed_hex: thought } = app.status;
      if (leg && !leg.exploring) {
        pen.line([thought, leg.to_hex], pen.colours.party, { dash: [5, 5], arrow: true });
      }
      if (lost && !same(here, thought)) pen.token(believed.at(pen), { kind: "believed" });
      pen.token(real.at(pen), { kind: "party" });
    },
    { order: 20 },
  );
}

/**
 * The hexes that the latest lines of the journal were written in, since the party left `from`.
 * @param {App} app
 * @param {Hex} from
 */
function wayWalked(app, from) {
  /** @type {Hex[]} */
  const hexes = app.part("latest").map((/** @type {any} */ [, entry]) => entry.hex);
  if (from[2] !== app.position[2] || distance(from, app.position) < 2) return [];
  const since = hexes.slice(hexes.findLastIndex((hex) => same(hex, from)) + 1);
  return since.filter((hex, index) => !same(hex, since[index + 1] ?? app.position));
}
