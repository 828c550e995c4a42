/** The map's own words for terrain, and what each plays as. */

import { api } from "../../kit/api.js";
import { select } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { live, memo } from "../../kit/signals.js";
import { dark } from "../../kit/theme.js";
import { capital, count } from "../../kit/words.js";
import { swatch } from "./terrains.js";

/** @typedef {import("../app.js").App} App */

/** @param {App} app */
export function addLegend(app) {
  const wanting = memo(() =>
    app
      .rows("legend")
      .entries()
      .some(([, source]) => source.name && !source.terrain),
  );

  async function lines() {
    const kinds = Object.keys(app.part("rules").terrain);
    void app.revision;
    const legend = await api.get("/api/map/legend");
    return h("ul.list.map-legend", ...legend.map((line) => entry(app, line, kinds)));
  }

  const legend = { tab: "map", title: "Legend", order: 30 };
  const advice = () => h("p.muted", "Say what each of the map's own words plays as.");
  app.section({
    ...legend,
    order: 8,
    when: () => wanting.value,
    render: () => [advice(), live(lines)],
  });
  app.section({ ...legend, folded: true, when: () => !wanting.value, render: lines });
}

/** @param {App} app @param {Server.LegendLine} line @param {string[]} kinds */
function entry(app, { name, terrain, hexes }, kinds) {
  const called = name || "Blank hexes";
  const look = { ...app.land.kindCalled(name), size: 26, dark: dark.value };
  const options = [...(terrain ? [] : [[null, "Choose…"]]), ...kinds.map((x) => [x, capital(x)])];
  /** @param {string} kind */
  const assign = (kind) => app.order({ type: "assign-terrain", terrains: { [name]: kind } });
  return h(
    "li.row",
    { "data-key": called },
    terrain ? swatch(app, terrain, 26) : app.art.terrainIcon("unassigned", look),
    h(
      "span.grow",
      called,
      h("small.hint", hexes ? count(hexes, "hex", "hexes") : "sub-hexes only"),
    ),
    select(`${called} plays as`, options, terrain, assign),
  );
}
