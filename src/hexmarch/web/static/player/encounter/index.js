/** An encounter: the party's tokens and the foes in view, on the map and as a list of bands. */

import { h } from "../../kit/dom.js";
import { effect, signal } from "../../kit/signals.js";
import { distance } from "../../kit/units.js";
import { bandList } from "../../encounter/bands.js";
import { drawBands, frame } from "../../encounter/field.js";
import { Tokens } from "../../encounter/tokens.js";

/** @param {import("../screen.js").Screen} screen */
export default function (screen) {
  const fieldOf = () => screen.part("encounter");
  const tokens = new Tokens();
  /** Whose range bands are drawn. */
  const tapped = signal("");
  screen.view.on("click", ({ x, y }) => (tapped.value = tokens.under(x, y) ?? ""));
  screen.layer(
    (pen) => {
      const field = fieldOf();
      const centre = field?.tokens.find(({ name }) => name === tapped.value) ?? field?.tokens[0];
      if (field && centre) drawBands(pen, field, centre);
      tokens.draw(pen, field, [tapped.value]);
    },
    { order: 20 },
  );
  screen.fact({ order: 5, render: () => inBrief(fieldOf()) });
  screen.section({
    order: 5,
    render() {
      const field = fieldOf();
      return field && bandList(field);
    },
  });
  let wasUnderWay = false;
  effect(() => {
    const always = !wasUnderWay;
    wasUnderWay = Boolean(fieldOf());
    // After the page's opening view, and once the map has its size. In a hidden tab, much later.
    requestAnimationFrame(() => {
      const field = fieldOf();
      if (field) frame(screen.view, field, { always });
    });
  });
}

/** A phone shows this line while the list is folded away. @param {Server.SeenEncounter | null} field */
function inBrief(field) {
  if (!field) return null;
  const ranges = field.tokens.flatMap(({ foe, range }) => (!foe && range ? [range] : []));
  const [nearest] = ranges.sort((a, b) => a.metres - b.metres);
  const foe = nearest && `: ${nearest.to}, ${distance(nearest.metres)} off (${nearest.band})`;
  return h("span", h("b.danger", `Round ${field.round}`), foe);
}
