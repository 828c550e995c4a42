/** Which part of the map is on screen, and how large. */

/** @typedef {import("./grid.js").Point} Point */
/** @typedef {{x: number, y: number, scale: number}} Shot The middle in map units, and CSS pixels to one. */

const FLIGHT_MS = 320;
/** No map reaches further, in map units. */
const FURTHEST = 20_000;

/** Whether the user has asked for less movement. */
export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** How many times larger lettering is set, in a window as large as a 4K television. */
export function magnification() {
  return Math.max(1, Math.round(Math.min(innerWidth / 1920, innerHeight / 1080)));
}

export class Camera {
  x = 0;
  y = 0;
  scale = 40;
  width = 0;
  height = 0;
  /** Device pixels to a CSS pixel. */
  density = 1;
  /** @type {{from: Shot, to: Shot, began: number} | null} */
  #flight = null;

  /** Where the camera is, or will be once it lands. @returns {Shot} */
  get goal() {
    return this.#flight?.to ?? { x: this.x, y: this.y, scale: this.scale };
  }

  /** What is on screen, in map units. @returns {import("./grid.js").Box} */
  get box() {
    const [left, top] = this.toMap([0, 0]);
    const [right, bottom] = this.toMap([this.width, this.height]);
    return { left, top, right, bottom };
  }

  /** @param {Point} point @returns {Point} */
  toScreen([x, y]) {
    return [
      (x - this.x) * this.scale + this.width / 2,
      (y - this.y) * this.scale + this.height / 2,
    ];
  }

  /** @param {Point} point @returns {Point} */
  toMap([x, y]) {
    return [
      (x - this.width / 2) / this.scale + this.x,
      (y - this.height / 2) / this.scale + this.y,
    ];
  }

  /** @param {Shot} shot @param {boolean} animate */
  go({ x, y, scale }, animate) {
    const to = { x: clamp(x, -FURTHEST, FURTHEST), y: clamp(y, -FURTHEST, FURTHEST), scale };
    const from = { x: this.x, y: this.y, scale: this.scale };
    this.#flight = animate && !prefersStillness() ? { from, to, began: performance.now() } : null;
    if (!this.#flight) Object.assign(this, to);
  }

  /** Moves along a flight. @param {number} now @returns {boolean} Whether there was one. */
  fly(now) {
    if (!this.#flight) return false;
    const { from, to, began } = this.#flight;
    const share = 1 - (1 - clamp((now - began) / FLIGHT_MS, 0, 1)) ** 3;
    this.scale = from.scale * (to.scale / from.scale) ** share;
    // In step with the width in view, so that the goal comes straight to the middle.
    const zooming = Math.abs(to.scale / from.scale - 1) > 1e-3;
    const way = zooming ? (from.scale / this.scale - 1) / (from.scale / to.scale - 1) : share;
    this.x = from.x + (to.x - from.x) * way;
    this.y = from.y + (to.y - from.y) * way;
    if (share === 1) this.go(to, false);
    return true;
  }
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}
