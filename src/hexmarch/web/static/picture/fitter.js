/** Fitting a grid to a picture: click two hex centres, say which hexes they are, and nudge. */

import { button, choice, iconButton, stepper } from "../kit/controls.js";
import { dialog } from "../kit/dialogs.js";
import { row } from "../kit/display.js";
import { h } from "../kit/dom.js";
import { effect, live } from "../kit/signals.js";
import { dark } from "../kit/theme.js";
import { loadArt } from "../map/art.js";
import { clamp } from "../map/camera.js";
import { Land } from "../map/land.js";
import { MapView } from "../map/view.js";
import { fitThrough } from "./fit.js";

/** @typedef {import("../map/pen.js").Pen} Pen */
/** @typedef {import("../map/grid.js").Grid} Grid */
/** @typedef {import("./fitting.js").Corner} Corner */
/** @typedef {import("./fitting.js").Fitting} Fitting */

/** The picture's longer side in the view's units, which sets how far it can be zoomed. */
const EXTENT = 40;
const GRAB_PIXELS = 16;
const MOST_DRAWN = 12_000;
const LAST_NUMBER = 9999;
const INK = "#e0157a";
const NAMES = ["Top-left hex", "Bottom-right hex"];
const NUDGES = /** @type {const} */ ([
  ["left", -1, 0],
  ["up", 0, -1],
  ["down", 0, 1],
  ["right", 1, 0],
]);

/**
 * Resolves, once the dialog closes, to whether the fit was saved.
 * @param {Fitting} fitting
 */
export async function fitGrid(fitting) {
  const { job } = fitting;
  const host = h("div.fitter-picture", { "aria-label": "The picture" });
  const view = new MapView(host, new Land(), await loadArt());
  const unit = Math.max(job.size.width, job.size.height) / EXTENT;
  const [width, height] = [job.size.width / unit, job.size.height / unit];
  view.dark = dark.peek();
  view.picture = { image: job.image, x: 0, y: 0, width, height };
  view.addLayer((pen) => draw(pen, fitting, unit));
  point(view, fitting, unit);
  const showAll = () => {
    const scale = 0.97 * Math.min(host.clientWidth / width, host.clientHeight / height);
    view.camera.go({ x: width / 2, y: height / 2, scale }, false);
    view.redraw();
  };
  const side = h("div.stack");
  let stop = () => {};
  const closed = dialog("Fit the grid", (close) => {
    stop = effect(() => {
      live(() => controls(fitting, showAll, close), side);
      effect(() => fitting.fitted && view.redraw());
    });
    return h("div.fitter", host, side);
  });
  showAll();
  const saved = await closed;
  stop();
  view.destroy();
  return saved === true;
}

/** Clicks place the two centres, and a drag moves one. @param {MapView} view @param {Fitting} fitting @param {number} unit */
function point(view, fitting, unit) {
  const { width, height } = fitting.job.size;
  /** @param {{point: [number, number]}} hit */
  const pixel = ({ point: [x, y] }) => ({
    x: clamp(x * unit, 0, width),
    y: clamp(y * unit, 0, height),
  });
  let held = -1;
  view.on("click", (hit) => fitting.place(pixel(hit).x, pixel(hit).y));
  view.tool = {
    grab(hit) {
      held = fitting.corners.peek().findIndex((corner) => {
        const [x, y] = view.camera.toScreen([corner.x / unit, corner.y / unit]);
        return Math.hypot(x - hit.x, y - hit.y) < GRAB_PIXELS;
      });
      return held >= 0;
    },
    move: (hit) => fitting.adjust(held, pixel(hit)),
  };
}

/** @param {Pen} pen @param {Fitting} fitting @param {number} unit */
function draw(pen, fitting, unit) {
  const { grid, anchors } = fitting.fitted;
  const { ctx } = pen;
  const path = new Path2D();
  /** @type {(x: number, y: number) => [number, number]} */
  const onScreen = (x, y) => pen.point([x / unit, y / unit]);
  if (anchors.length === 2) {
    const fit = fitThrough(grid, anchors);
    /** @type {(into: Path2D, centre: [number, number]) => void} */
    const outline = (into, [x, y]) =>
      [...grid.corners, grid.corners[0]].forEach(([dx, dy], corner) => {
        const at = onScreen(fit.x + (x + dx) * fit.across, fit.y + (y + dy) * fit.down);
        into[corner ? "lineTo" : "moveTo"](...at);
      });
    for (const centre of centres(grid, fitting.corners.peek())) outline(path, centre);
    const [telltale, [x, y]] = [new Path2D(), grid.centre(fitting.telltale)];
    outline(telltale, [x, y]);
    ctx.fillStyle = `${INK}59`;
    ctx.fill(telltale);
    const at = { x: (fit.x + x * fit.across) / unit, y: (fit.y + y * fit.down) / unit };
    pen.text(grid.name(fitting.telltale), at, { bold: true });
  }
  for (const { x, y } of anchors) {
    const [left, top] = onScreen(x, y);
    path.addPath(new Path2D(`M${left - 12} ${top}h24m-12-12v24m-7-12a7 7 0 1 0 0-.01`));
  }
  ctx.strokeStyle = INK;
  ctx.lineWidth = 1.2;
  ctx.stroke(path);
  for (const { hex, x, y } of anchors) {
    pen.text(grid.name(hex), { x: x / unit, y: y / unit }, { bold: true, dy: -22 });
  }
}

/** Of the hexes between the corners, unless there are too many to draw. @param {Grid} grid @param {Corner[]} corners */
function* centres(grid, [a, b]) {
  const [columns, rows] = [Math.abs(a.column - b.column) + 1, Math.abs(a.row - b.row) + 1];
  const [left, top] = [Math.min(a.column, b.column), Math.min(a.row, b.row)];
  const every = Math.ceil(Math.sqrt((columns * rows) / MOST_DRAWN));
  for (let column = 0; column < columns; column += every) {
    for (let row = 0; row < rows; row += every)
      yield grid.centre(grid.hex(left + column, top + row));
  }
}

/** @param {Fitting} fitting @param {() => void} showAll @param {(saved?: boolean) => void} close */
function controls(fitting, showAll, close) {
  const corners = fitting.corners.value;
  const save = async () => {
    await fitting.job.save(fitting.fitted);
    close(true);
  };
  const ready = corners.length === 2;
  return [
    h("p.prose", { role: "status" }, advice(fitting)),
    ready && !fitting.job.fitted && layoutChoices(fitting),
    ready && h("p.hint", staggerAdvice(fitting)),
    ready && corners.map((corner, index) => cornerControls(fitting, corner, index)),
    h("p.hint", "Scroll or pinch to zoom. Drag the picture to pan, or a cross to move it."),
    row(
      button("Show it all", showAll, { small: true }),
      button("Start again", () => fitting.startAgain(), { small: true, disabled: !corners.length }),
    ),
    h(
      "div.row.end",
      button("Cancel", () => close()),
      button("Use this grid", save, { kind: "primary", disabled: !ready }),
    ),
  ];
}

/** @param {Fitting} fitting */
function advice({ corners, counted }) {
  const placed = corners.value.length;
  if (placed < 2) return `Click the centre of the ${NAMES[placed].toLowerCase()}.`;
  return counted.value
    ? "The hexes have been counted. Check the numbers, and that the lines agree all over."
    : "Give the two hexes their numbers, then nudge them until the lines agree.";
}

/** The lines agree with either stagger, so the GM is given a hex to check. @param {Fitting} fitting */
function staggerAdvice({ grid, job, staggerRead, telltale }) {
  const line = grid.value.flat ? "top of the second column" : "start of the second row";
  const check = `The shaded hex, ${grid.value.name(telltale)}, should be at the ${line}.`;
  if (job.fitted) return `${check} If not, change the stagger under Picture.`;
  return staggerRead.value
    ? `Read from the picture. ${check}`
    : `${check} If not, switch Even and Odd.`;
}

/** @param {Fitting} fitting */
function layoutChoices(fitting) {
  const { flat, even } = fitting.grid.value;
  const [lines, way] = flat ? ["columns", "lower"] : ["rows", "further right"];
  /** @param {boolean} chosen */
  const turn = (chosen) => {
    fitting.setLayout(chosen, Boolean(even));
    fitting.suit(fitting.corners.peek()[1].column);
  };
  const shapes = [
    [true, "Flat top"],
    [false, "Pointy top"],
  ];
  const staggers = [
    [true, "Even"],
    [false, "Odd"],
  ];
  const question = `Which ${lines} sit ${way}`;
  return [
    choice("Shape of the hexes", shapes, flat, turn),
    row(
      h("span.grow", question),
      choice(question, staggers, Boolean(even), (chosen) => fitting.stagger(chosen)),
    ),
  ];
}

/** @param {Fitting} fitting @param {Corner} corner @param {number} index */
function cornerControls(fitting, { column, row: line, x, y }, index) {
  const name = NAMES[index];
  const range = { min: -LAST_NUMBER, max: LAST_NUMBER };
  /** @param {Partial<Corner>} change */
  const number = (change) => (index ? fitting.adjust(1, change) : fitting.renumber(change));
  const nudges = NUDGES.map(([way, dx, dy]) =>
    iconButton(way, `${name}: nudge ${way}`, () => fitting.adjust(index, { x: x + dx, y: y + dy })),
  );
  return h(
    "div.card",
    { "data-repeats": true },
    h("b", name),
    row(
      h("span.grow", "Column"),
      stepper(`${name}: column`, column, (to) => number({ column: to }), range),
    ),
    row(
      h("span.grow", "Row"),
      stepper(`${name}: row`, line, (to) => number({ row: to }), range),
    ),
    row(h("span.grow", "Nudge"), nudges),
  );
}
