/** A region made up from a seed, drawn afresh at each change. */

import { api } from "../../kit/api.js";
import { button } from "../../kit/controls.js";
import { busy } from "../../kit/dialogs.js";
import { h } from "../../kit/dom.js";
import { field } from "../../kit/forms.js";
import { live } from "../../kit/signals.js";
import { capital } from "../../kit/words.js";
import { keptChoice } from "../kept.js";

const LAYOUTS = [
  ["flat-even", "Flat top"],
  ["pointy-even", "Pointy top"],
];

const newSeed = () => 1 + Math.floor(Math.random() * 99_999);

/** @param {import("../new.js").SourceContext} context */
function render({ offer }) {
  const region = keptChoice("region", {
    columns: 40,
    rows: 30,
    climate: "temperate",
    layout: /** @type {Server.Grid["layout"]} */ ("flat-even"),
    seed: newSeed(),
  });
  let asked = 0;

  /** @param {Partial<Given.Region>} change */
  async function redraw(change) {
    const [wanted, mine] = [{ ...region.peek(), ...change }, ++asked];
    const old = region.peek();
    region.value = wanted;
    try {
      const draft = await busy("Making the region", api.post("/api/start/generate", wanted));
      if (mine === asked) await offer(draft);
    } catch (error) {
      if (mine === asked) region.value = old;
      throw error;
    }
  }

  const blurbs = api.get("/api/start/climates");
  redraw({});
  return live(async () => {
    /** @type {Record<string, any>} */
    const now = region.value;
    /** @param {import("../../kit/forms.js").Field} spec */
    const setting = (spec) =>
      field({ half: true, value: now[spec.name], ...spec }, (to) =>
        redraw({ [spec.name]: to ?? 1 }),
      );
    const hints = await blurbs;
    const options = Object.keys(hints).map((name) => [name, capital(name.replace("-", " "))]);
    const hint = hints[now.climate];
    return h(
      "div.form",
      setting({ name: "climate", label: "Climate", type: "select", options, hint, half: false }),
      setting({ name: "columns", label: "Columns", type: "number", min: 1 }),
      setting({ name: "rows", label: "Rows", type: "number", min: 1 }),
      setting({ name: "layout", label: "Hexes", type: "select", options: LAYOUTS }),
      setting({ name: "seed", label: "Seed", type: "number" }),
      button("Roll another", () => redraw({ seed: newSeed() }), { icon: "dice" }),
    );
  });
}

/** @type {import("../new.js").Source} */
export default {
  label: "Generate",
  icon: "dice",
  order: 30,
  blurb: "A new region, with settlements, roads and hidden sites, and rumours that lead to them.",
  render,
};
