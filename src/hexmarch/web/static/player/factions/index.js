/** The territory of the factions that the GM has revealed. */

import { h } from "../../kit/dom.js";
import { memo } from "../../kit/signals.js";
import { at } from "../../map/hexes.js";
import { drawTerritory, landsOf, nameTerritory } from "../../map/territory.js";

/** @param {import("../screen.js").Screen} screen */
export default function (screen) {
  const realms = memo(() => {
    const lands = landsOf(screen.rows("territory").entries());
    const colours = screen.part("factions") ?? {};
    return Object.entries(colours).map(([name, colour]) => {
      return { name, colour, hexes: lands.get(name) ?? [] };
    });
  });
  screen.layer((pen) => drawTerritory(pen, realms.value), { order: -5 });
  screen.layer((pen) => nameTerritory(pen, realms.value), { order: -4 });
  screen.hexNote({
    order: 20,
    render(hex) {
      const holders = screen.rows("territory").get(at(hex, 0));
      return holders && h("p.muted", `Held by ${holders.join(" and ")}`);
    },
  });
}
