/** What the tools of every tab share: their buttons, a brush's size, and gathering a stroke. */

import { button, choice } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { key, within } from "../map/hexes.js";
import { once } from "./clicks.js";

/** @typedef {import("./app.js").Hex} Hex */
/** @template T @typedef {import("../kit/signals.js").Signal<T>} Signal */

const SIZES = [0, 1, 2, 3, 6].map((radius) => [radius, `${1 + 3 * radius * (radius + 1)}`]);

/**
 * It picks the tool up, or puts it down.
 * @param {import("./app.js").App} app
 * @param {import("./app.js").Tool} tool
 * @param {import("../kit/controls.js").ButtonOptions} options
 */
export function toolButton(app, tool, options) {
  const pressed = app.tool.value?.label === tool.label;
  const press = () => (app.tool.value = pressed ? null : tool);
  return button(tool.label, press, { title: tool.hint, pressed, ...options });
}

/** @param {Signal<number>} radius */
export function brushSize(radius) {
  const sizes = choice("Hexes under the brush", SIZES, radius.value, (to) => (radius.value = to));
  return h("div.row", h("span.grow", "Brush, in hexes"), sizes);
}

/**
 * Gathers the hexes of a drag in `stroke`, and hands them to the tool when it ends.
 * @param {import("./app.js").Tool} tool
 * @param {Signal<Hex[]>} stroke
 * @param {import("../map/land.js").Land} land
 * @returns {import("../map/view.js").Tool}
 */
export function brush(tool, stroke, land) {
  /** The press, for as long as the stroke is a mere click. @type {import("./app.js").Hit | null} */
  let click = null;
  return {
    start: (hit) => (click = hit),
    enter(hex) {
      if (stroke.peek().length) click = null;
      const radius = tool.radius?.() ?? 0;
      const hexes = [...stroke.peek(), ...within(hex, radius)];
      stroke.value = radius ? [...new Map(hexes.map((one) => [key(one), one])).values()] : hexes;
    },
    cancel: () => (stroke.value = []),
    end() {
      const hexes = stroke.peek().filter((hex) => tool.offLand || land.has(hex));
      stroke.value = [];
      const use = () => hexes.length && tool.stroke?.(hexes);
      if (click) once(click, use);
      else use();
    },
  };
}
