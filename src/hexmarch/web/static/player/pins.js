/** The notes that players have pinned: on the map, and in the card of their hex. */

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { liesIn, same } from "../map/hexes.js";
import { drawPins } from "./tokens.js";

/**
 * @param {import("./screen.js").Screen} screen
 * @param {(numbered: [number, Server.Pin]) => import("../kit/dom.js").Content} [beside]
 */
export function showPins(screen, beside = () => null) {
  const pins = () => screen.rows("pins").entries();
  screen.layer((pen) => drawPins(pen, pins()), { order: 16 });
  screen.hexNote({
    order: -10,
    render: (hex) =>
      pins()
        .filter(([, pin]) => liesIn(pin.hex, hex))
        .map(([number, pin]) => {
          const where = !same(pin.hex, hex) && h("span.muted", ` (in ${screen.name(pin.hex)})`);
          const who = pin.who && h("span.muted", ` — ${pin.who}`);
          const text = h("p.prose.grow", pin.text, who, where);
          return h("div.board-pin", icon("pin"), text, beside([number, pin]));
        }),
  });
}
