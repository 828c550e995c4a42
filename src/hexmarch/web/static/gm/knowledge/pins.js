/** What the players have pinned to their map, and where they point. */

import { api } from "../../kit/api.js";
import { button, iconButton, toggle } from "../../kit/controls.js";
import { toast } from "../../kit/dialogs.js";
import { fold, row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { count } from "../../kit/words.js";
import { liesIn } from "../../map/hexes.js";
import { drawPins, drawPointers } from "../../player/tokens.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../app.js").Hex} Hex */

const small = { small: true };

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

/** @param {number[]} numbers */
const putBack = (numbers) => api.post("/api/players/repin", { numbers });

/**
 * @param {Given.Removal} removal
 * @param {number[]} numbers The pins that it takes out.
 */
async function remove(removal, numbers) {
  await api.post("/api/players/unpin", removal);
  const action = { label: "Put back", run: () => putBack(numbers) };
  if (numbers.length) toast(`Deleted ${count(numbers.length, "pin")}.`, { action });
}

/** @param {App} app */
function pins(app) {
  const allow = (/** @type {boolean} */ on) => api.post("/api/players/pinning", { on });
  /** @type {(hex: Hex, who: string, text: string, control: HTMLElement) => HTMLElement} */
  const line = (hex, who, text, control) =>
    h(
      "li.players-pin",
      button(app.name(hex), () => app.view.centreOn(hex, { animate: true }), small),
      h("p.grow", h("b", who || "Someone"), text),
      control,
    );
  const bin = (/** @type {() => unknown} */ empty) => iconButton("trash", "Delete", empty, small);
  const pinned = app.part("pins");
  const lines = [
    ...app.part("pointers").map(([who, hex]) => {
      const stop = () => api.post("/api/players/unpin", { who });
      return line(hex, who, " wants to go here.", bin(stop));
    }),
    ...pinned.map(([number, { hex, who, text }]) => {
      const unpin = () => remove({ number }, [number]);
      return line(hex, who, `: ${text}`, bin(unpin));
    }),
  ];
  const deleted = app.part("removed pins").map(([number, { hex, who, text }]) => {
    const repin = () => putBack([number]);
    return line(hex, who, `: ${text}`, button("Put back", repin, small));
  });
  const numbers = pinned.map(([number]) => number);
  return [
    toggle("Players may pin notes and point", app.part("players").pinning, allow),
    lines.length > 0 && h("ul.list", lines),
    lines.length > 1 && row(button("Delete all", () => remove({}, numbers), small)),
    deleted.length > 0 && fold("Deleted pins", h("ul.list", deleted)),
  ];
}
