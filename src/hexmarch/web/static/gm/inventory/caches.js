/** Caches: those that the party can take from, and those in any hex. */

import { button } from "../../kit/controls.js";
import { askForm } from "../../kit/dialogs.js";
import { badge, row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { capital } from "../../kit/words.js";
import { overlap, SPAN } from "../../map/hexes.js";
import { exampleFor } from "./grid.js";
import { handle, takesItems } from "./handling.js";
import { keepsItems, move } from "./holders.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../../map/hexes.js").Hex} Hex */

/** @type {(app: App, hex: Hex) => Server.CacheReport[]} */
const cachesIn = (app, hex) => app.part("caches").filter((cache) => overlap(cache.hex, hex));

/** @param {App} app */
export function addCaches(app) {
  const here = () => app.part("caches here");
  const hasUse = () => keepsItems(app) || app.part("expedition").supplies || app.part("caches")[0];
  const render = () => h("ul.list", ...here().map((cache) => openCache(app, cache)));
  app.section({ tab: "party", order: 15, title: "Cached here", when: () => here().length, render });
  app.action({
    order: 62,
    label: "Open cache",
    icon: "chest",
    when: () => here().length,
    run: () => (app.tab.value = "party"),
  });
  app.section({
    tab: "hex",
    order: 65,
    title: "Caches",
    when: () => app.selected.value && hasUse(),
    render: () => app.selected.value && inHex(app, app.selected.value),
  });
  app.hoverNote((hex) =>
    cachesIn(app, hex).map(({ called, text }) => h("p.small", `${capital(called)}: ${text}`)),
  );
  app.layer(
    (pen) => {
      for (const { hex } of app.part("caches")) {
        const [x, y] = app.land.grid.centre(hex);
        const scale = SPAN ** hex[2];
        pen.symbol("cache", { x: x + 0.5 / scale, y: y + 0.4 / scale }, { size: 18 });
      }
    },
    { order: 5 },
  );
  takesItems(app, app.mapElement, null);
}

/** Where an item is dragged to, to drop it. It stays in view under the loads. @param {App} app */
export function dropZone(app) {
  return takesItems(app, h("p.inventory-ground", "Drag an item here to drop it in a cache"), null);
}

/**
 * @param {App} app
 * @param {Server.CacheReport} report
 */
function openCache(app, { key: cache, called, items, known }) {
  const takeAll = () => app.order({ type: "collect-cache", cache });
  const lines = items.map((item) => {
    const take = button("Take", () => move(app, { item, cache }, null), { small: true });
    take.ariaLabel = `Take ${item.text}`;
    const look = item.supply ? "supply" : "item";
    return row(
      h(`div.inventory-cell.grow.${look}`, handle(app, { item, cache }, true), item.text),
      take,
    );
  });
  return h(
    "li.stack.tight",
    { "data-key": cache },
    row(
      h("h4.grow", capital(called), !known && [" ", badge("Not found yet", "secret")]),
      button("Take all", takeAll, { small: true, kind: "primary" }),
    ),
    lines,
  );
}

/**
 * @param {App} app
 * @param {Hex} hex
 */
function inHex(app, hex) {
  const caches = cachesIn(app, hex);
  const fields = [
    {
      name: "items",
      label: "What is hidden",
      placeholder: exampleFor(app.part("rules")),
      required: true,
    },
  ];
  /** @param {Record<string, string>} values */
  const send = ({ items }) => app.order({ type: "hide-items", hex, items });
  const hide = () => askForm(`A cache in ${app.name(hex)}`, fields, send, { submit: "Hide it" });
  const rob = () => app.order({ type: "remove-caches", hex });
  return [
    caches.map(({ called, text, known }) =>
      h("p", `${capital(called)}: ${text} `, !known && badge("Secret", "secret")),
    ),
    row(
      button("Hide a cache here", hide, { icon: "plus", small: true }),
      caches.length > 0 && button("Empty", rob, { kind: "danger", small: true }),
    ),
  ];
}
