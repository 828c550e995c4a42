/** Turning the calendar, rolled weather, wandering encounters and supplies on and off. */

import { toggle } from "../../kit/controls.js";
import { house } from "../../kit/display.js";
import { h } from "../../kit/dom.js";

/** @typedef {import("../app.js").App} App */

/** @type {(app: App) => [name: string, title: string, blurb: string][]} */
const partsOf = (app) => app.part("expedition parts");
/** @type {(app: App, name: string) => boolean} */
const isOn = (app, name) => Boolean(Reflect.get(app.part("expedition"), name));

/** @param {App} app */
export default function (app) {
  const folded = partsOf(app).some(([name]) => isOn(app, name));
  const render = () => switches(app);
  app.section({ tab: "world", order: 16, title: "Expedition", folded, render });
}

/** @param {App} app */
function switches(app) {
  return [
    h("p.muted.small", "The published rules leave these to the GM. ", house()),
    partsOf(app).map(([name, title, blurb]) => {
      const on = isOn(app, name);
      /** @param {boolean} wanted */
      const turn = (wanted) =>
        app.order({ type: "set-parts", ...(wanted ? { on: [name] } : { off: [name] }) });
      return toggle(title, on, turn, { hint: !on && blurb });
    }),
  ];
}
