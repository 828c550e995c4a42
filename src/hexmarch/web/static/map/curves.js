/**
 * The lines of the map: borders, coasts, roads and rivers. `draw/curves.py` draws the same ones.
 * Lengths are in art units, of which a hex has `UNIT` from centre to corner.
 */

import { ROOT3 } from "./grid.js";
import { STEPS, directions } from "./hexes.js";

/** @typedef {import("./hexes.js").Hex} Hex */
/** @typedef {import("./grid.js").Grid} Grid */
/** @typedef {import("./grid.js").Point} Point */
/** @typedef {[q: number, r: number, direction: number]} Edge */
/** @typedef {{edges: Edge[], closed: boolean}} Border */
/** @typedef {{salt: number, side: number, shift: number, turn: number, wander: number}} Winding */

export const UNIT = 100;
const APOTHEM = (UNIT * ROOT3) / 2;
const COAST_WANDER = 11;
const MOUTH = 30;
/** @type {Winding} */
export const ROAD = { salt: 10, side: -6, shift: 8, turn: 0.15, wander: 7 };
/** @type {Winding} */
export const RIVER = { salt: 20, side: 10, shift: 15, turn: 0.7, wander: 15 };

/**
 * A number from 0 up to 1 that depends only on where a thing is drawn, never on where it truly is.
 * @param {number} q @param {number} r @param {number} salt
 */
export function chance(q, r, salt) {
  const mixed = Math.imul(q, 0x27d4eb2d) + Math.imul(r, 0x165667b1) + Math.imul(salt, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16) / 0x10000;
}

/** From -1 up to 1. @type {typeof chance} */
const sway = (q, r, salt) => 2 * chance(q, r, salt) - 1;

/**
 * The edges round some hexes of one tier, joined up clockwise.
 * @param {Hex[]} hexes
 * @param {(q: number, r: number) => boolean} [faces] Keeps only the edges with such a hex outside.
 * @returns {Border[]}
 */
export function borders(hexes, faces) {
  if (!hexes.length) return [];
  const [firstQ, firstR] = hexes[0];
  /** @type {(q: number, r: number) => number} */
  const id = (q, r) => (q - firstQ) * 0x100000 + (r - firstR);
  const inside = new Set(hexes.map(([q, r]) => id(q, r)));
  /** @type {Map<number, Edge>} */
  const left = new Map();
  for (const [q, r] of hexes) {
    for (let d = 0; d < 6; d++) {
      const outQ = q + STEPS[d][0];
      const outR = r + STEPS[d][1];
      if (inside.has(id(outQ, outR)) || (faces && !faces(outQ, outR))) continue;
      left.set(id(q, r) * 6 + d, [q, r, d]);
    }
  }
  /** The next edge clockwise (turn 1) or back (turn 5). @type {(edge: Edge, turn: number) => number} */
  const beyond = ([q, r, d], turn) => {
    const way = (d + turn) % 6;
    const beside = id(q + STEPS[way][0], r + STEPS[way][1]);
    return inside.has(beside) ? beside * 6 + ((d + 6 - turn) % 6) : id(q, r) * 6 + way;
  };
  /** @type {(from: Edge, turn: number) => Edge[]} */
  const follow = (from, turn) => {
    const run = [];
    for (let edge = from; ;) {
      const next = beyond(edge, turn);
      const found = left.get(next);
      if (!found) return run;
      left.delete(next);
      run.push((edge = found));
    }
  };
  const found = [];
  for (const [first, edge] of left) {
    left.delete(first);
    const ahead = follow(edge, 1);
    const edges = [...follow(edge, 5).reverse(), edge, ...ahead];
    const [q, r, d] = edges[0];
    found.push({ edges, closed: beyond(edges[edges.length - 1], 1) === id(q, r) * 6 + d });
  }
  return found;
}

/** Draws one tier's lines about a nearby origin, which keeps far sub-hexes within a canvas's precision. */
export class Curves {
  /** @param {Grid} grid @param {Point} origin In art units. */
  constructor(grid, origin) {
    this.grid = grid;
    this.origin = origin;
    /** Towards each neighbour. */
    this.headings = STEPS.map(([q, r]) => grid.centre([q, r, 0]).map((part) => part / ROOT3));
  }

  /** @param {number} q @param {number} r @returns {Point} */
  centre(q, r) {
    const [x, y] = this.grid.centre([q, r, 0]);
    return [x * UNIT - this.origin[0], y * UNIT - this.origin[1]];
  }

  /** Where an edge begins. @param {Edge} edge @returns {Point} */
  corner([q, r, d]) {
    const [x, y] = this.centre(q, r);
    return [x + UNIT * this.grid.corners[d][0], y + UNIT * this.grid.corners[d][1]];
  }

  /** Straight round the edges of some hexes. @param {Hex[]} hexes */
  outline(hexes) {
    const path = new Path2D();
    for (const { edges } of borders(hexes)) {
      path.moveTo(...this.corner(edges[0]));
      for (let i = 1; i < edges.length; i++) path.lineTo(...this.corner(edges[i]));
      path.closePath();
    }
    return path;
  }

  /** The three upper edges of each hex, which between them make a grid. @param {Hex[]} hexes */
  mesh(hexes) {
    const path = new Path2D();
    for (const [q, r] of hexes) {
      path.moveTo(...this.corner([q, r, 5]));
      for (let d = 0; d < 3; d++) path.lineTo(...this.corner([q, r, d]));
    }
    return path;
  }

  /** A smooth, slightly wandering line along borders. @param {Border[]} shores */
  coast(shores) {
    const path = new Path2D();
    for (const { edges, closed } of shores) {
      const points = edges.flatMap((edge) => this.#headlands(edge));
      if (closed) points.push(points[0], points[1]);
      else {
        const [q, r, d] = edges[edges.length - 1];
        const [start, end] = [this.corner(edges[0]), this.corner([q, r, (d + 1) % 6])];
        points.unshift(start, start);
        points.push(end, end);
      }
      path.moveTo(...midway(points[0], points[1]));
      for (let i = 1; i < points.length - 1; i++) {
        path.quadraticCurveTo(...points[i], ...midway(points[i], points[i + 1]));
      }
    }
    return path;
  }

  /** Two points that the coast bends towards, along an edge. @param {Edge} edge @returns {Point[]} */
  #headlands([q, r, d]) {
    const [x, y] = this.centre(q, r);
    const [outX, outY] = this.headings[d];
    return [-1, 1].map((side) => {
      const out = APOTHEM + COAST_WANDER * sway(q, r, 32 + 4 * d + side);
      const along = (side * UNIT) / 4;
      return [x + out * outX - along * outY, y + out * outY + along * outX];
    });
  }

  /**
   * Adds a hex's roads or rivers: a curve from each edge that they cross to where they meet.
   * @param {Path2D} path @param {Hex} hex @param {number} bits @param {Winding} winding
   */
  way(path, [q, r], bits, winding) {
    const exits = directions(bits);
    let [hubX, hubY] = this.centre(q, r);
    hubX += winding.wander * sway(q, r, winding.salt);
    hubY += winding.wander * sway(q, r, winding.salt + 1);
    if (exits.length === 2) {
      hubX += 14 * (this.headings[exits[0]][0] + this.headings[exits[1]][0]);
      hubY += 14 * (this.headings[exits[0]][1] + this.headings[exits[1]][1]);
    }
    for (const d of exits) {
      const [x, y, inX, inY] = this.#crossing([q, r, d], winding);
      const onward = [3, 2, 4, 1, 5].map((turn) => (d + turn) % 6).find((e) => (bits >> e) & 1);
      const [toX, toY] = this.headings[onward ?? (d + 3) % 6];
      const backX = this.headings[d][0] - toX;
      const backY = this.headings[d][1] - toY;
      const pull = 28 / Math.hypot(backX, backY);
      path.moveTo(x, y);
      path.bezierCurveTo(
        x + 30 * inX,
        y + 30 * inY,
        hubX + pull * backX,
        hubY + pull * backY,
        hubX,
        hubY,
      );
    }
  }

  /** Adds a river's last reach, across the beach. @param {Path2D} path @param {Edge} edge */
  mouth(path, edge) {
    const [x, y, inX, inY] = this.#crossing(edge, RIVER);
    const [outX, outY] = this.headings[edge[2]];
    const length = -MOUTH / (inX * outX + inY * outY);
    path.moveTo(x, y);
    path.lineTo(x + length * inX, y + length * inY);
  }

  /** Where a way crosses an edge, and its heading inwards. Both hexes agree. @param {Edge} edge @param {Winding} winding */
  #crossing([q, r, d], { salt, side, shift, turn }) {
    const edgeQ = 2 * q + STEPS[d][0];
    const edgeR = 2 * r + STEPS[d][1];
    const along = (side + shift * sway(edgeQ, edgeR, salt + 2)) * (d < 3 ? 1 : -1);
    const angle = turn * sway(edgeQ, edgeR, salt + 3);
    const [x, y] = this.centre(q, r);
    const [outX, outY] = this.headings[d];
    return [
      x + APOTHEM * outX - along * outY,
      y + APOTHEM * outY + along * outX,
      outY * Math.sin(angle) - outX * Math.cos(angle),
      -outX * Math.sin(angle) - outY * Math.cos(angle),
    ];
  }
}

/** @param {Point} a @param {Point} b @returns {Point} */
export function midway(a, b) {
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}
