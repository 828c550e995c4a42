/** Choosing which part of a world without hexes to take, and how wide its hexes are. */

import { button } from "../kit/controls.js";
import { fold } from "../kit/display.js";
import { h } from "../kit/dom.js";
import { field, form } from "../kit/forms.js";
import { live, signal } from "../kit/signals.js";

/** @typedef {import("../map/grid.js").Point} Point */
/** @typedef {import("../map/view.js").MapView} MapView */
/** @typedef {Pick<Given.MapWanted, "area" | "hex_width">} Wanted */
/** @typedef {NonNullable<Server.MapRead["overlay"]>} Overlay */

const EDGES = ["Left", "Top", "Right", "Bottom"];

/** @param {number} value */
const rounded = (value) => +value.toFixed(2);

/**
 * Let one drag on the map draw a box. It is no longer waited for once `wanted` says no.
 * @param {MapView} view
 * @param {() => boolean} wanted
 * @param {(from: Point, to: Point) => unknown} done In map units.
 * @returns {import("../map/view.js").Tool}
 */
function boxTool(view, wanted, done) {
  /** @type {Point[]} */
  let corners = [];
  /** @type {{remove: () => void} | undefined} */
  let layer;
  /** @param {import("../map/pen.js").Pen} pen */
  const draw = (pen) => {
    const [[x, y], [toX, toY]] = corners.map((corner) => pen.point(corner));
    const { ctx, colours } = pen;
    ctx.save();
    ctx.fillStyle = ctx.strokeStyle = colours.party;
    ctx.lineWidth = 3;
    ctx.strokeRect(x, y, toX - x, toY - y);
    ctx.globalAlpha = 0.15;
    ctx.fillRect(x, y, toX - x, toY - y);
    ctx.restore();
  };
  return {
    grab: wanted,
    start({ point }) {
      corners = [point, point];
      layer = view.addLayer(draw, { order: 1 });
    },
    move({ point }) {
      corners[1] = point;
      view.redraw();
    },
    end() {
      layer?.remove();
      const [from, to] = corners;
      // Anything smaller than a hex was a click.
      if (from.every((at, axis) => Math.abs(at - to[axis]) > 1)) done(from, to);
    },
    cancel: () => layer?.remove(),
  };
}

/**
 * @param {Overlay} overlay
 * @param {MapView} view
 * @param {(wanted: Wanted) => Promise<void>} choose
 */
export function overlayChoices(overlay, view, choose) {
  const { whole, area, unit, scale, hex_width: width, rules_width: rules } = overlay;
  const drawing = signal(false);

  /** The first hex is centred on the area's corner. @type {(from: Point, to: Point) => unknown} */
  const take = (from, to) => {
    drawing.value = false;
    const radius = width / scale / Math.sqrt(3);
    const [left, top, right, bottom] = [Math.min, Math.max].flatMap((outer) =>
      [0, 1].map((axis) => rounded(area[axis] + outer(from[axis], to[axis]) * radius)),
    );
    return choose({ area: [left, top, right, bottom] });
  };
  const toggleDrawing = () => {
    drawing.value = !drawing.value;
    view.tool = boxTool(view, () => drawing.peek() && panel.isConnected, take);
  };
  const isWhole = area.every((edge, at) => edge === whole[at]);
  const size = [0, 1].map((at) => Math.round((area[at + 2] - area[at]) * scale).toLocaleString());
  const edges = EDGES.map((label, at) => {
    const value = rounded(area[at]);
    return { name: label, label, type: "number", value, required: true, half: true };
  });
  const panel = h(
    "div.stack",
    h("p.small", `${isWhole ? "The whole world" : "This area"} is ${size.join(" × ")} ${unit}.`),
    live(() => [
      h(
        "div.row",
        button("Draw an area", toggleDrawing, { small: true, pressed: drawing.value }),
        !isWhole &&
          button("The whole world", () => choose({ area: null, hex_width: null }), { small: true }),
      ),
      drawing.value && h("p.muted.small", "Drag a box over the part of the map that you want."),
    ]),
    field(
      {
        name: "hex_width",
        label: `Hex width (${unit})`,
        type: "number",
        value: rounded(width),
        hint: [
          rules && `The rules play a hex as ${rounded(rules)} ${unit}. `,
          "Clear this to fit the area.",
        ],
      },
      (hex_width) => choose({ hex_width }),
    ),
    fold(
      "Type the area’s edges, in Azgaar’s pixels",
      form(edges, ({ Left, Top, Right, Bottom }) => choose({ area: [Left, Top, Right, Bottom] }), {
        submit: "Take this area",
      }),
    ),
  );
  return panel;
}
