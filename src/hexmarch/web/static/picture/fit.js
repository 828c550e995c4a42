/** How a grid sits on a picture, as in `world/picture.py`. */

import { Refusal } from "../kit/api.js";

/** @typedef {import("../map/hexes.js").Hex} Hex */
/** @typedef {import("../map/grid.js").Grid} Grid */
/** @typedef {{x: number, y: number, across: number, down: number}} Fit */

export const ACCEPTED = ".png,.jpg,.jpeg,.webp";

/**
 * The pixel of the grid's origin, and the pixels to one hex radius each way.
 * @param {Grid} grid
 * @param {readonly Server.Anchor[]} anchors
 * @returns {Fit}
 */
export function fitThrough(grid, [first, second]) {
  const [[x1, y1], [x2, y2]] = [grid.centre(first.hex), grid.centre(second.hex)];
  const [dx, dy, right, below] = [x2 - x1, y2 - y1, second.x - first.x, second.y - first.y];
  const even = (right * dx + below * dy) / (dx * dx + dy * dy);
  const [across, down] =
    Math.min(Math.abs(dx), Math.abs(dy)) > 2 ? [right / dx, below / dy] : [even, even];
  return { x: first.x - x1 * across, y: first.y - y1 * down, across, down };
}

/**
 * Where `MapView` should lay a picture, in map units.
 * @param {Fit} fit
 * @param {{width: number, height: number}} size
 */
export function placement({ x, y, across, down }, { width, height }) {
  return { x: -x / across, y: -y / down, width: width / across, height: height / down };
}

/** @param {string} address */
export async function fetchImage(address) {
  const image = new Image();
  image.src = address;
  await image.decode().catch(() => {
    throw new Refusal("The picture could not be shown.");
  });
  return image;
}
