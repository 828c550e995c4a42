/** A grid in the course of being fitted: its two corners, their numbers, and its layout. */

import { signal } from "../kit/signals.js";
import { Grid, ROOT3 } from "../map/grid.js";

/** @typedef {{column: number, row: number, x: number, y: number}} Corner */
/** @typedef {{grid: Grid, anchors: Server.Anchor[]}} Fitted */
/** @typedef {NonNullable<Server.Posts["/api/start/picture/count"]["answer"]>} Count */

/**
 * @typedef {object} Job
 * @property {CanvasImageSource} image
 * @property {{width: number, height: number}} size
 * @property {Fitted} [fitted] How it sits now. Without this the layout is chosen here too.
 * @property {(box: Given.Corners) => Promise<Count | null>} [count] Counts the hexes between two centres.
 * @property {(fitted: Fitted) => Promise<unknown>} save
 */

const USUAL_COLUMNS = 20;

export class Fitting {
  corners = signal(/** @type {Corner[]} */ ([]));
  grid = signal(new Grid({}));
  /** Whether the hexes were counted from the picture, and not guessed. */
  counted = signal(/** @type {boolean} */ (false));

  /** Whether the picture's rim showed which lines are set in. */
  staggerRead = signal(/** @type {boolean} */ (false));

  /** How often it has been started again, since a count may come back after that. */
  #restarts = 0;

  /** @param {Job} job */
  constructor(job) {
    this.job = job;
    if (!job.fitted) return;
    const { grid, anchors } = job.fitted;
    this.grid.value = grid;
    this.corners.value = anchors.map(({ hex, x, y }) => {
      const [column, row] = grid.offset(hex);
      return { column, row, x, y };
    });
  }

  /** @returns {Fitted} */
  get fitted() {
    const grid = this.grid.value;
    const anchors = this.corners.value.map(({ column, row, x, y }) => {
      return { hex: grid.hex(column, row), x, y };
    });
    return { grid, anchors };
  }

  /** The hex beside the first, whose number only the stagger decides. */
  get telltale() {
    const [grid, [a, b]] = [this.grid.value, this.corners.value];
    const [left, top] = [Math.min(a.column, b.column), Math.min(a.row, b.row)];
    return grid.flat ? grid.hex(left + 1, top) : grid.hex(left, top + 1);
  }

  /** @param {number} index @param {Partial<Corner>} change */
  adjust(index, change) {
    const changed = this.corners
      .peek()
      .map((old, at) => (at === index ? { ...old, ...change } : old));
    this.corners.value = changed;
  }

  /** Renumbering the first hex renumbers the map, and keeps its size. @param {Partial<Corner>} change */
  renumber(change) {
    const [first, last] = this.corners.peek();
    const [right, below] = [
      (change.column ?? first.column) - first.column,
      (change.row ?? first.row) - first.row,
    ];
    const { flat, even } = this.grid.peek();
    if (!this.job.fitted) {
      this.setLayout(flat, Boolean(even) !== Boolean((flat ? right : below) % 2));
      this.adjust(1, { column: last.column + right, row: last.row + below });
    }
    this.adjust(0, change);
  }

  /** @param {boolean} flat @param {boolean} even */
  setLayout(flat, even) {
    this.grid.value = new Grid({ layout: `${flat ? "flat" : "pointy"}-${even ? "even" : "odd"}` });
  }

  /** Change which lines are set in, and keep the grid where it lies. @param {boolean} even */
  stagger(even) {
    const { grid, anchors } = this.fitted;
    const [[q1, r1], [q2, r2]] = anchors.map(({ hex }) => hex);
    this.setLayout(grid.flat, even);
    const [first] = this.fitted.anchors;
    const [column, row] = this.grid
      .peek()
      .offset([first.hex[0] + q2 - q1, first.hex[1] + r2 - r1, 0]);
    this.adjust(1, { column, row });
  }

  startAgain() {
    this.#restarts++;
    this.corners.value = [];
    this.counted.value = this.staggerRead.value = false;
  }

  /** @param {number} x @param {number} y */
  async place(x, y) {
    const corners = this.corners.peek();
    if (corners.length === 2) return;
    const { grid, anchors } = this.job.fitted ?? {};
    const [column, row] = grid && anchors ? grid.offset(anchors[corners.length].hex) : [1, 1];
    this.corners.value = [...corners, { column, row, x, y }];
    if (!corners.length || this.job.fitted) return;
    this.suit(USUAL_COLUMNS);
    const box = { left: corners[0].x, top: corners[0].y, right: x, bottom: y };
    const restarts = this.#restarts;
    const count = await this.job.count?.(box);
    if (!count || restarts !== this.#restarts) return;
    const { flat, across, down, first_is_set_in: setIn } = count;
    this.setLayout(flat, !setIn);
    this.staggerRead.value = setIn !== null;
    this.#reach(flat ? [1.5 * across, (ROOT3 / 2) * down] : [(ROOT3 / 2) * across, 1.5 * down]);
    this.counted.value = true;
  }

  /** Set the last column, with as many rows as keep the hexes regular. @param {number} column */
  suit(column) {
    const [first, last] = this.corners.peek();
    const { flat } = this.grid.peek();
    const shape = (last.y - first.y) / Math.max(last.x - first.x, 1);
    const rows = Math.round((column - first.column) * shape * (flat ? ROOT3 / 2 : 2 / ROOT3));
    this.adjust(1, { column, row: first.row + rows });
  }

  /** @param {[number, number]} way From the first centre to the last, in hex radii. */
  #reach([right, below]) {
    const { grid, anchors } = this.fitted;
    const [x, y] = grid.centre(anchors[0].hex);
    const [column, row] = grid.offset(grid.hexAt(x + right, y + below));
    this.adjust(1, { column, row });
  }
}
