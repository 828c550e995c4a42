/** An encounter's tokens on the map, for either screen. */

import { clamp, prefersStillness } from "../map/camera.js";
import { overlap } from "../map/grid.js";
import { boxAt, emsOf } from "../map/lettering.js";
import { atPixel, onMap, ring, tokenSize } from "./field.js";

/** @typedef {import("../map/pen.js").Pen} Pen */
/** @typedef {import("./field.js").Field} Field */
/** @typedef {import("./field.js").Token} Token */
/** @typedef {[number, number]} Point */

const GLIDE_MS = 350;
/** More names than this would hide the field. */
const MOST_CAPTIONS = 20;
const MOST_NUDGED = 100;
const NUDGES = 6;

/** Draws tokens, walking each from where it last stood, and knows which is under a pixel. */
export class Tokens {
  /** @type {Map<string, {from: Point, to: Point, began: number}>} */
  #walks = new Map();
  /** @type {Map<string, Point>} */
  #drawn = new Map();
  #size = 0;

  /**
   * @param {number} x
   * @param {number} y
   */
  under(x, y) {
    const hit = [...this.#drawn].findLast(
      ([, at]) => Math.hypot(at[0] - x, at[1] - y) < this.#size * 0.6,
    );
    return hit?.[0] ?? null;
  }

  /**
   * @param {Pen} pen
   * @param {Field | null | undefined} field
   * @param {readonly string[]} [picked]
   */
  draw(pen, field, picked = []) {
    this.#drawn.clear();
    const size = (this.#size = tokenSize(pen.view));
    if (!field) return this.#walks.clear();
    const spots = new Map(
      field.tokens.map((x) => [x, onMap(pen.view, field, this.#walked(pen, x))]),
    );
    for (const [token, spot] of spots) {
      const fill = picked.includes(token.name) ? 0.12 / picked.length : 0;
      if (token.reach_m) ring(pen, field, spot, token.reach_m, colourOf(pen, token), { fill });
    }
    const huddles = huddled(field.tokens, size / 2, (token) =>
      pen.at(spots.get(token) ?? field.origin),
    );
    for (const { centre, tokens } of huddles) {
      tokens.forEach(({ name }, place) => {
        this.#drawn.set(name, fannedOut(centre, place, tokens.length, size));
      });
    }
    if (this.#drawn.size <= MOST_NUDGED) nudgeApart([...this.#drawn.values()], size);
    for (const token of field.tokens) {
      drawToken(pen, token, this.#drawn.get(token.name) ?? [0, 0], picked.includes(token.name));
    }
    if (huddles.length <= MOST_CAPTIONS) this.#caption(pen, huddles);
  }

  /**
   * Each goes under its tokens, or else over them. One that would cover another is left out.
   * @param {Pen} pen
   * @param {ReturnType<typeof huddled>} huddles
   */
  #caption(pen, huddles) {
    const type = { bold: true, size: this.#size * 0.47 };
    const clear = this.#size * 0.85;
    const taken = [...this.#drawn.values()].map(([x, y]) => boxAt(x, y, this.#size, this.#size));
    for (const { centre, tokens } of huddles) {
      const kinds = new Set(tokens.map((token) => titleOf(token).replace(/ \d+$/, "")));
      if (kinds.size > 2) continue;
      const caption = tokens.length > 1 ? [...kinds].join(", ") : titleOf(tokens[0]);
      const ys = tokens.map(({ name }) => this.#drawn.get(name)?.[1] ?? 0);
      const width = (emsOf(caption, type) + 0.4) * type.size;
      const boxOn = (/** @type {number} */ y) => boxAt(centre[0], y, width, type.size);
      const y = [Math.max(...ys) + clear, Math.min(...ys) - clear].find(
        (y) => !taken.some((box) => overlap(box, boxOn(y))),
      );
      if (y === undefined) continue;
      taken.push(boxOn(y));
      pen.text(caption, atPixel(pen, [centre[0], y]), type);
    }
  }

  /**
   * @param {Pen} pen
   * @param {Token} token
   * @returns {Point}
   */
  #walked(pen, { name, at }) {
    let walk = this.#walks.get(name) ?? { from: at, to: at, began: -Infinity };
    if (`${walk.to}` !== `${at}`) {
      walk = { from: walk.to, to: at, began: prefersStillness() ? -Infinity : pen.now };
    }
    this.#walks.set(name, walk);
    const share = clamp((pen.now - walk.began) / GLIDE_MS, 0, 1);
    if (share < 1) pen.again();
    const { from } = walk;
    return [from[0] + (at[0] - from[0]) * share, from[1] + (at[1] - from[1]) * share];
  }
}

/** @param {Token} token */
export function titleOf({ name, number }) {
  return number > 1 ? `${name} ×${number}` : name;
}

/** `Brother Wen` is BW, and `Wolf 12` is W12. @param {string} name */
export function initials(name) {
  const [first, ...rest] = name.trim().split(/\s+/);
  const last = rest.at(-1) ?? "";
  const second = /^\d+$/.test(last) ? last : ([...last][0] ?? [...first][1] ?? "");
  return ([...first][0] ?? "").toUpperCase() + second;
}

/**
 * @param {Pen} pen
 * @param {Token} token
 */
export function colourOf({ colours }, { foe, hidden }) {
  return hidden ? colours.secret : foe ? colours.danger : colours.accent;
}

/**
 * Tokens that would cover one another, gathered.
 * @param {Token[]} tokens
 * @param {number} within In CSS pixels.
 * @param {(token: Token) => Point} pixelOf
 */
function huddled(tokens, within, pixelOf) {
  /** @type {{centre: Point, tokens: Token[]}[]} */
  const huddles = [];
  for (const token of tokens) {
    const [x, y] = pixelOf(token);
    const near = huddles.find(({ centre }) => Math.hypot(centre[0] - x, centre[1] - y) < within);
    if (near) near.tokens.push(token);
    else huddles.push({ centre: [x, y], tokens: [token] });
  }
  return huddles;
}

/**
 * A few stand in a ring round their spot, and a crowd in a spiral.
 * @param {Point} centre
 * @param {number} place
 * @param {number} number
 * @param {number} size
 * @returns {Point}
 */
function fannedOut([x, y], place, number, size) {
  if (number === 1) return [x, y];
  const [radius, turns] =
    number <= 6
      ? [0.58 / Math.sin(Math.PI / number), (place + 0.5) / number + 0.25]
      : [0.68 * Math.sqrt(place + 0.5), (place * (3 - Math.sqrt(5))) / 2];
  const angle = 2 * Math.PI * turns;
  return [x + size * radius * Math.cos(angle), y + size * radius * Math.sin(angle)];
}

/**
 * So that each can be read and picked. Its ring still shows where a token really is.
 * @param {Point[]} points Changed in place.
 * @param {number} size
 */
function nudgeApart(points, size) {
  for (let pass = 0; pass < NUDGES; pass++) {
    points.forEach((one, index) => {
      for (const other of points.slice(index + 1)) {
        const [dx, dy] = [other[0] - one[0], other[1] - one[1]];
        const apart = Math.sqrt(dx * dx + dy * dy);
        if (!apart || apart >= size) continue;
        const push = (size - apart) / apart / 2;
        [one[0], one[1]] = [one[0] - dx * push, one[1] - dy * push];
        [other[0], other[1]] = [other[0] + dx * push, other[1] + dy * push];
      }
    });
  }
}

/**
 * @param {Pen} pen
 * @param {Token} token
 * @param {Point} at
 * @param {boolean} isPicked
 */
function drawToken(pen, token, at, isPicked) {
  const { ctx, colours } = pen;
  // A foe has corners and a friend has none, for those who cannot tell their colours apart.
  const plate = new Path2D();
  const size = tokenSize(pen.view);
  const half = size / 2;
  const [x, y] = at;
  const corner = token.foe ? 6 : half;
  plate.moveTo(x, y - half);
  plate.arcTo(x + half, y - half, x + half, y, corner);
  plate.arcTo(x + half, y + half, x, y + half, corner);
  plate.arcTo(x - half, y + half, x - half, y, corner);
  plate.arcTo(x - half, y - half, x, y - half, corner);
  plate.closePath();
  ctx.save();
  ctx.lineWidth = isPicked ? 7 : 3;
  ctx.strokeStyle = isPicked ? colours.ink : colours.paper;
  ctx.stroke(plate);
  ctx.lineWidth = 3;
  ctx.strokeStyle = colours.paper;
  ctx.stroke(plate);
  ctx.fillStyle = token.hidden ? colours.paper : colourOf(pen, token);
  ctx.fill(plate);
  if (token.hidden) {
    ctx.setLineDash([4, 3]);
    ctx.lineWidth = 2;
    ctx.strokeStyle = colours.secret;
    ctx.stroke(plate);
  }
  ctx.fillStyle = token.hidden ? colours.secret : colours.paper;
  ctx.font = `bold ${half}px Alegreya, serif`;
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  ctx.fillText(initials(token.name), at[0], at[1] + 1, size - 4);
  ctx.restore();
}
