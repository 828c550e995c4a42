/** A double click on the map is one click, whatever is in hand by its second half. */

export const DOUBLE_CLICK_MS = 350;
const SLACK_PIXELS = 6;
const NONE = { x: NaN, y: NaN, at: 0 };

let last = NONE;

// With a press off the map between them, two clicks are two, however quick.
addEventListener(
  "pointerdown",
  ({ target }) => target instanceof HTMLCanvasElement || (last = NONE),
  true,
);

/**
 * Do it, unless this is the second half of a double click.
 * @param {import("./app.js").Hit} hit
 * @param {() => unknown} act
 */
export function once({ x, y, event }, act) {
  const isThere = Math.hypot(x - last.x, y - last.y) < SLACK_PIXELS;
  if (isThere && event.timeStamp - last.at < DOUBLE_CLICK_MS) return;
  last = { x, y, at: event.timeStamp };
  act();
}
