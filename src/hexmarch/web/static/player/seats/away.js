/** The page of a seat that has no map to show, since none of its characters is with a party. */

import { h } from "../../kit/dom.js";
import { sheets } from "./sheet.js";

/** @param {Server.SeatView} seat */
export function away(seat) {
  const note = "The map comes back when you next set out with a party. Keep this link.";
  return h(
    "div.players.seat-away",
    h("div.stack.margin-section", sheets(seat, []), h("p.muted", note)),
  );
}
