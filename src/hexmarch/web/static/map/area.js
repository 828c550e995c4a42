/** Many hexes of one tier, whose outline is traced once and then drawn in any number of frames. */

import { Curves, UNIT, borders } from "./curves.js";
import { widened } from "./grid.js";
import { SPAN } from "./hexes.js";

/** @typedef {import("./hexes.js").Hex} Hex */
/** @typedef {import("./grid.js").Point} Point */

/** In CSS pixels: how far off screen a line may still show, and the least detail worth drawing. */
const MARGIN = 12;
const FINEST = 1.5;

export class Area {
  #list;
  /** The corners of each loop, in map units. @type {Point[][] | null} */
  #loops = null;

  /** @param {() => Hex[]} list It is not called until the area is first drawn. */
  constructor(list) {
    this.#list = list;
  }

  /**
   * The outline on screen. What lies off it is cut short, without changing what is inside.
   * @param {import("./grid.js").Grid} grid @param {import("./camera.js").Camera} camera
   */
  path(grid, camera) {
    const { left, top, right, bottom } = widened(camera.box, MARGIN / camera.scale);
    /** Zero on screen, and otherwise one of the eight parts round it. @type {(point: Point) => number} */
    const side = ([x, y]) =>
      (x < left ? 1 : x > right ? 2 : 0) + (y < top ? 3 : y > bottom ? 6 : 0);
    const finest = FINEST / camera.scale;
    const path = new Path2D();
    for (const loop of (this.#loops ??= this.#trace(grid))) {
      let last = loop[0];
      const kept = loop.filter((point, i) => {
        const beyond = side(point);
        const isNeeded = beyond
          ? beyond !== side(loop.at(i - 1) ?? point) || beyond !== side(loop[(i + 1) % loop.length])
          : !i || Math.abs(point[0] - last[0]) + Math.abs(point[1] - last[1]) >= finest;
        if (isNeeded) last = point;
        return isNeeded;
      });
      kept.forEach((point, i) => path[i ? "lineTo" : "moveTo"](...camera.toScreen(point)));
      if (kept.length) path.closePath();
    }
    return path;
  }

  /** @param {import("./grid.js").Grid} grid */
  #trace(grid) {
    const hexes = this.#list();
    const curves = new Curves(grid, [0, 0]);
    const units = UNIT * SPAN ** (hexes[0]?.[2] ?? 0);
    return borders(hexes).map(({ edges }) =>
      edges.map((edge) => /** @type {Point} */ (curves.corner(edge).map((part) => part / units))),
    );
  }
}
