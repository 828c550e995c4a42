/** Another party's map unrolling onto this one, from where the party stands outward (P4). */

import { effect, signal } from "../kit/signals.js";
import { clamp, prefersStillness } from "../map/camera.js";

/** @typedef {import("./screen.js").Screen} Screen */
/** @typedef {import("./screen.js").Hex} Hex */

/** The camera has drawn back by the first, and the last hex is drawn by the second. */
const BEGUN_MS = 700;
const UNROLLED_MS = 3200;
const OVER_MS = 5200;
/** Hexes at the rolling edge fade in, in so many shades, over this share of the way. */
const [SHADES, EDGE] = [4, 0.25];

export class Unroll {
  /** The new hexes, each with how far out it lies, from 0 to 1. Null when all is still. */
  hexes = signal(/** @type {[Hex, number][] | null} */ (null));
  #began = 0;

  /** @param {Screen} screen */
  constructor(screen) {
    effect(() => {
      const gained = screen.gained.value?.hexes ?? [];
      this.hexes.value = gained.length ? outward(screen, gained) : null;
      this.#began = performance.now();
      const { view } = screen;
      const shown = gained.filter((hex) => hex[2] === view.depth);
      if (!shown.every((hex) => view.showsWhole(hex)))
        view.fit([screen.gained.peek()?.from ?? shown[0], ...shown], { animate: true });
    });
    screen.layer((pen) => this.#draw(pen), { order: 2 });
  }

  /**
   * The map beneath is already whole, so bare paper is laid over what is still to come.
   * @param {import("../map/pen.js").Pen} pen
   */
  #draw(pen) {
    const hexes = this.hexes.value?.filter(([hex]) => hex[2] <= pen.depth && pen.sees(hex));
    const age = pen.now - this.#began;
    if (!hexes) return;
    if (age > OVER_MS) return void (this.hexes.value = null);
    pen.again();
    const done = prefersStillness() ? 1 : (age - BEGUN_MS) / (UNROLLED_MS - BEGUN_MS);
    /** @type {Hex[][]} */
    const byCover = Array.from({ length: SHADES + 1 }, () => []);
    for (const [hex, out] of hexes) {
      const cover = clamp((out + EDGE - done * (1 + EDGE)) / EDGE, 0, 1);
      byCover[Math.round(cover * SHADES)].push(hex);
    }
    byCover.forEach((some, shade) => {
      if (shade) pen.shade(some, pen.colours.paper, { alpha: shade / SHADES });
    });
    // The land's edge, and a peak or two, stand just outside their hexes.
    pen.outline(byCover[SHADES], pen.colours.paper, { width: pen.radius / 3 });
    pen.ctx.globalAlpha = clamp((OVER_MS - age) / (OVER_MS - UNROLLED_MS), 0, 1);
    pen.outline(byCover.slice(0, SHADES).flat(), pen.colours.accent, { width: 3 });
  }
}

/** @type {(screen: Screen, hexes: Hex[]) => [Hex, number][]} */
function outward({ land, gained }, hexes) {
  const [x, y] = land.grid.centre(gained.peek()?.from ?? hexes[0]);
  const lengths = hexes
    .map((hex) => land.grid.centre(hex))
    .map(([a, b]) => Math.hypot(a - x, b - y));
  const [near, far] = [Math.min, Math.max].map((pick) => lengths.reduce((a, b) => pick(a, b)));
  return hexes.map((hex, at) => [hex, (lengths[at] - near) / (far - near || 1)]);
}
