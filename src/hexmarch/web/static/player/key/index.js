/** The handouts where the party is, and any that it has just been shown, with no tap needed. */

import { h } from "../../kit/dom.js";
import { memo } from "../../kit/signals.js";
import { at, liesIn, same } from "../../map/hexes.js";
import { pictureOf } from "../note.js";

/** @typedef {[import("../screen.js").Hex, Server.ShownPlace]} Pictured */

/** @param {import("../screen.js").Screen} screen */
export default function (screen) {
  const here = memo(() => at(screen.believed, 0), same);
  /** @type {Map<string, import("../screen.js").Hex | null> | null} Where each was first shown. */
  let shownIn = null;
  let party = screen.party;
  const nameOf = (/** @type {Pictured} */ [, { name, handout }]) => `${name} ${handout}`;

  /** @returns {Pictured[]} */
  function toShow() {
    const all = screen
      .rows("hexes")
      .entries()
      .flatMap(([hex, { places = [] }]) =>
        places.filter(({ handout }) => handout).map((x) => /** @type {Pictured} */ ([hex, x])),
      );
    // What another party was shown long ago is no news.
    const [before, now] = [party === screen.party ? shownIn : null, here.value];
    party = screen.party;
    const whereShown = (/** @type {string} */ name) =>
      !before ? null : before.has(name) ? (before.get(name) ?? null) : now;
    shownIn = new Map(all.map(nameOf).map((name) => [name, whereShown(name)]));
    return all.filter((one) => liesIn(one[0], now) || same(shownIn?.get(nameOf(one)) ?? null, now));
  }
  const shown = memo(toShow, (a, b) => JSON.stringify(a) === JSON.stringify(b));
  const figure = (/** @type {Pictured} */ [hex, place]) =>
    h("figure.handout-figure", pictureOf(screen, hex, place), h("figcaption", place.name));
  screen.section({ order: 1, render: () => shown.value.map(figure) });
}
