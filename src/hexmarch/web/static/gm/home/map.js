/** Home and the home map, on the GM's map: what is on it, who brought each part, and when. */

import { api } from "../../kit/api.js";
import { button, toggle } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { effect, memo, signal } from "../../kit/signals.js";
import { count } from "../../kit/words.js";
import { Area } from "../../map/area.js";
import { at, same } from "../../map/hexes.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../app.js").Hex} Hex */

const TABS = ["party", "hex"];

/** @param {Server.HomeAddition} addition */
const whoAndWhen = ({ party, day, time }) => `${party}, on day ${day} at ${time}`;

/** @param {App} app */
export function addHomeMap(app) {
  const isShown = signal(/** @type {boolean} */ (false));
  const additions = signal(/** @type {Server.HomeAddition[]} */ ([]));
  /** The place in that list of the one that is picked out. */
  const picked = signal(-1);
  const reports = memo(() => app.part("home").reports);
  const isWanted = memo(
    () => TABS.includes(app.tab.value) && (isShown.value || app.tab.value === "hex"),
  );
  let asked = 0;
  effect(() => {
    const request = ++asked;
    if (!reports.value) [additions.value, isShown.value] = [[], false];
    else if (isWanted.value)
      void api.get("/api/home/map").then((all) => request === asked && (additions.value = all));
  });
  const areas = memo(() => {
    const [all, part] = [additions.value, additions.value[picked.value]];
    const whole = () => [...new Map(all.flatMap((one) => one.at).map((x) => [`${x}`, x])).values()];
    return { whole: new Area(whole), part: new Area(() => part?.at ?? []) };
  });
  /** @param {Hex} hex */
  const bringers = (hex) => {
    const number = app.name(at(hex, 0));
    const names = additions.value.filter(({ hexes }) => hexes.includes(number)).map(whoAndWhen);
    return names.length ? `Brought home by ${names.join("; ")}.` : "Not on the home map.";
  };

  app.layer(
    (pen) => {
      if (!isShown.value) return;
      const { whole, part } = areas.value;
      pen.veil(whole, pen.colours.paper, { alpha: 0.75 });
      pen.shade(part, pen.colours.warn, { alpha: 0.35 });
      pen.outline(whole, pen.colours.ink, { width: 2.5 });
    },
    { order: -8, tabs: TABS },
  );
  app.layer((pen) => drawHome(app, pen), { order: -6 });
  app.hoverNote((hex) => same(at(hex, 0), app.part("home").hex) && h("p.muted", "Home."));
  app.hoverNote((hex) => isShown.value && isWanted.value && h("p.muted", bringers(hex)));

  /** @type {(addition: Server.HomeAddition, index: number) => HTMLElement} */
  const line = (addition, index) => {
    const pressed = picked.value === index;
    const label = `${whoAndWhen(addition)}: ${count(addition.hexes.length, "hex", "hexes")}`;
    const pick = () => {
      picked.value = pressed ? -1 : index;
      if (!pressed && !app.view.depth) app.view.fit(addition.at);
    };
    return button(label, pick, { kind: "quiet", small: true, pressed });
  };
  app.section({
    tab: "party",
    order: 4,
    when: () => reports.value > 0,
    render: () => [
      toggle("Show the home map", isShown.value, (on) => (isShown.value = on)),
      isShown.value && h("div.home-additions", additions.value.map(line).reverse()),
    ],
  });
  app.section({
    tab: "hex",
    order: 39,
    title: "The home map",
    when: () => reports.value > 0,
    render: () => app.selected.value && h("p.muted.small", bringers(app.selected.value)),
  });
}

/**
 * @param {App} app
 * @param {import("../../map/pen.js").Pen} pen
 */
function drawHome(app, pen) {
  const { hex } = app.part("home");
  if (!hex || !pen.sees(hex)) return;
  pen.outline([hex], pen.colours.halo, { width: 5, inset: true });
  pen.outline([hex], pen.colours.ink, { width: 2.5, inset: true });
  const hasRoom = !pen.depth && !app.land.places(hex).length;
  if (hasRoom) pen.text("Home", hex, { bold: true, dy: -pen.radius * 0.55 });
}
