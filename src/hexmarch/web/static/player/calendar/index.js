/** The date and the moons. */

import { h } from "../../kit/dom.js";
import { moonDisc } from "../../kit/moon.js";

/** @param {import("../screen.js").Screen} screen */
export default function (screen) {
  screen.fact({
    order: 10,
    render() {
      const today = screen.part("expedition")?.calendar;
      return today && h("span", today.text, ...today.moons.map((moon) => [" ", moonDisc(moon)]));
    },
  });
}
