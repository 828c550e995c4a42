/** Growing the map. */

import { h } from "../../kit/dom.js";
import { form } from "../../kit/forms.js";
import { capital } from "../../kit/words.js";

/** @type {(keyof Given.Grow)[]} */
const SIDES = ["north", "south", "west", "east"];

/** @param {import("../app.js").App} app */
export function addSize(app) {
  /** @param {Record<string, any>} values */
  async function grow(values) {
    const margins = Object.fromEntries(SIDES.map((side) => [side, values[side] ?? 0]));
    await app.order({ type: "grow", ...margins, terrain: values.terrain });
    app.view.fit(undefined, { animate: true });
  }

  function render() {
    const [left, top, right, bottom] = app.part("map").bounds;
    const kinds = Object.keys(app.part("rules").terrain).map((name) => [name, capital(name)]);
    const options = [[null, "Blank, to paint later"], ...kinds];
    const margins = SIDES.map((name) => {
      return { name, label: capital(name), type: "number", min: 0, placeholder: "0", half: true };
    });
    const fields = [...margins, { name: "terrain", label: "New hexes", type: "select", options }];
    const size = `${right - left + 1} × ${bottom - top + 1}`;
    return [
      h("p.muted", `It is ${size} hexes. Add more on any side: none changes its number.`),
      form(fields, grow, { submit: "Grow" }),
    ];
  }

  app.section({ tab: "map", order: 35, title: "Grow the map", folded: true, render });
}
