/** What the players have pinned to their map, and where they point. */

import { api } from "../../kit/api.js";
import { button, iconButton, toggle } from "../../kit/controls.js";
import { confirm } from "../../kit/dialogs.js";
import { row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { liesIn } from "../../map/hexes.js";
import { drawPins, drawPointers } from "../../player/tokens.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../app.js").Hex} Hex */

/** @param {App} app */
export function addPins(app) {
  app.section({ tab: "players", order: 40, title: "Pins and pointing", render: () => pins(app) });

  app.layer((pen) => drawPointers(pen, app.part("pointers")), { order: 14 });
  app.layer((pen) => drawPins(pen, app.part("pins")), { order: 16 });
  app.hoverNote((hex) => {
    const all = app.part("pins");
    const here = all.filter(([, pin]) => liesIn(pin.hex, hex));
    return here
      .slice(0, 3)
      .map(([, { who, text }]) => h("p", icon("pin"), ` ${who || "Pinned"}: ${text}`));
  });
}

/** @param {App} app */
function pins(app) {
  const allow = (/** @type {boolean} */ on) => api.post("/api/players/pinning", { on });
  /** @type {(hex: Hex, who: string, text: string, removal: Given.Removal) => HTMLElement} */
  const line = (hex, who, text, removal) =>
    h(
      "li.players-pin",
      button(app.name(hex), () => app.view.centreOn(hex, { animate: true }), { small: true }),
      h("p.grow", h("b", who || "Someone"), text),
      iconButton("trash", "Delete", () => api.post("/api/players/unpin", removal), { small: true }),
    );
  const [pointers, pinned] = [app.part("pointers"), app.part("pins")];
  const lines = [
    ...pointers.map(([who, hex]) => line(hex, who, " wants to go here.", { who })),
    ...pinned.map(([number, { hex, who, text }]) => line(hex, who, `: ${text}`, { number })),
  ];
  const clear = async () =>
    (await confirm("Delete every pin?", "This cannot be undone.", {
      yes: "Delete",
      danger: true,
    })) && api.post("/api/players/unpin");
  return [
    toggle("Players may pin notes and point", app.part("players").pinning, allow),
    lines.length > 0 && h("ul.list", lines),
    lines.length > 1 && row(button("Delete all", clear, { small: true })),
  ];
}
