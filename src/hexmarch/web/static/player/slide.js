/** The moment of reorienting (T9): what was drawn while lost lifts, and slides to its true place. */

import { effect, signal } from "../kit/signals.js";
import { sheet } from "../map/art.js";
import { clamp, prefersStillness } from "../map/camera.js";

/** @typedef {import("../map/hexes.js").Hex} Hex */
/** @typedef {import("../map/pen.js").Pen} Pen */
/** @typedef {[from: Hex, to: Hex][]} Moves The party's own is first. */
/** @typedef {Pick<import("./screen.js").Screen, "view" | "layer"> & {part(name: "bearings"): Server.Bearings | null, party?: unknown}} Host */

const LIFTED_MS = 1000;
const LANDED_MS = 2800;
const OVER_MS = 4200;

export class Slide {
  /** What is sliding, while anything is. */
  moves = signal(/** @type {Moves | null} */ (null));
  /** Where the party thought it was, and really was, until that is undone or another's is shown. */
  mistake = signal(/** @type {Moves[number] | null} */ (null));
  #began = 0;
  #copy = sheet(1, 1);

  /**
   * @param {Host} host Either screen.
   * @param {{blank?: boolean}} [options] With `blank`, bare paper lies where the pieces will land.
   */
  constructor(host, { blank = false } = {}) {
    /** @type {number | undefined} */
    let shown;
    let { party } = host;
    effect(() => {
      const { times = 0, moves = [] } = host.part("bearings") ?? {};
      // How often another party has found itself is no news.
      if (party !== host.party) [party, shown] = [host.party, undefined];
      if (shown !== undefined && times > shown) this.#begin(host.view, moves);
      else if (times !== shown) this.moves.value = this.mistake.value = null;
      shown = times;
    });
    host.layer((pen) => this.#draw(pen, blank), { order: 1 });
  }

  /**
   * Where the party's token is on its way, in map units.
   * @param {Pen} pen
   */
  party(pen) {
    const [from, to] = (this.moves.value?.[0] ?? []).map((hex) => pen.view.land.grid.centre(hex));
    const left = this.#left(pen.now);
    return from && left
      ? { x: to[0] + (from[0] - to[0]) * left, y: to[1] + (from[1] - to[1]) * left }
      : null;
  }

  /**
   * @param {Host["view"]} view
   * @param {Moves} moves
   */
  #begin(view, moves) {
    this.#began = performance.now();
    this.moves.value = moves;
    this.mistake.value = moves[0];
    const hexes = moves.flat().filter((hex) => hex[2] === moves[0][0][2]);
    if (!hexes.every((hex) => view.showsWhole(hex))) view.fit(hexes, { animate: true });
  }

  /**
   * How much of the way is still to go, from 1 to 0.
   * @param {number} now
   */
  #left(now) {
    const share = clamp((now - this.#began - LIFTED_MS) / (LANDED_MS - LIFTED_MS), 0, 1);
    return prefersStillness() ? 0 : (1 + Math.cos(Math.PI * share)) / 2;
  }

  /**
   * The map beneath is already right, so each piece is cut from its true place and drawn short of it.
   * @param {Pen} pen
   * @param {boolean} blank
   */
  #draw(pen, blank) {
    const moves = this.moves.value?.filter(([hex]) => hex[2] === pen.depth);
    const age = pen.now - this.#began;
    if (!moves) return;
    if (age > OVER_MS) return void (this.moves.value = null);
    pen.again();
    const left = this.#left(pen.now);
    const { ctx, colours } = pen;
    if (left) {
      const { width, height } = ctx.canvas;
      Object.assign(this.#copy.canvas, { width, height });
      this.#copy.drawImage(ctx.canvas, 0, 0);
      const ends = moves.map(([, to]) => to);
      pen.shade(ends, blank ? colours.paper : colours.fog, { alpha: blank ? 0.94 : 0.45 });
      pen.outline(ends, colours.ink, { width: 1, dash: [4, 5] });
    }
    ctx.globalAlpha = clamp((OVER_MS - age) / (OVER_MS - LANDED_MS), 0, 1);
    const lift = left && Math.min(age / LIFTED_MS, 1, 6 * left);
    for (const { shift, hexes } of pieces(pen, moves)) {
      ctx.save();
      ctx.translate(shift[0] * left, shift[1] * left);
      if (left) this.#paste(pen, pen.path(hexes), lift);
      pen.outline(hexes, colours.warn, { width: 3 });
      ctx.restore();
    }
    if (moves[0]) pen.line(moves[0], colours.party, { dash: [2, 8], arrow: true });
  }

  /** @type {(pen: Pen, path: Path2D, lift: number) => void} */
  #paste({ ctx, view }, path, lift) {
    const { width, height, density } = view.camera;
    ctx.save();
    ctx.shadowColor = "rgb(20 12 0 / 55%)";
    ctx.shadowBlur = 26 * lift * density;
    ctx.shadowOffsetY = 10 * lift * density;
    ctx.fill(path);
    ctx.restore();
    ctx.save();
    ctx.clip(path);
    ctx.drawImage(this.#copy.canvas, 0, 0, width, height);
    ctx.restore();
  }
}

/**
 * Hexes that were equally far out move as one piece. The party's comes last, so lies on top.
 * @param {Pen} pen
 * @param {Moves} moves
 */
function pieces(pen, moves) {
  /** @type {Map<string, {shift: number[], hexes: Hex[]}>} */
  const found = new Map();
  for (const [index, [from, to]] of moves.entries()) {
    const [start, end] = [pen.at(from), pen.at(to)];
    const name = `${from[0] - to[0]} ${from[1] - to[1]}`;
    const piece = found.get(name) ?? { shift: [start[0] - end[0], start[1] - end[1]], hexes: [] };
    found.set(name, piece);
    if (index) piece.hexes.push(to);
  }
  return [...found.values()].reverse();
}
