/** Places and labels, set so that none covers another. `draw/lettering.py` sets them alike. */

import { font, sheet } from "./art.js";
import { clamp } from "./camera.js";
import { holds, overlap, widened } from "./grid.js";
import { SPAN, at } from "./hexes.js";
import { drawnDepth } from "./terrain.js";

/** @typedef {import("./grid.js").Box} Box */
/** @typedef {import("./grid.js").Point} Point */
/** @typedef {import("./land.js").Features} Features */
/** @typedef {{size: number, colour: string, bold?: boolean, italic?: boolean}} Type */
/**
 * @typedef {object} Mark Something fixed to a point of the map, at a size that zooming does not stretch.
 * @property {Point} point
 * @property {Box} box In CSS pixels from the point.
 * @property {string} name Marks of one name look the same.
 * @property {(ctx: CanvasRenderingContext2D) => void} draw About the middle of its box.
 */

/** The radius of a hex, in CSS pixels, from which places of each rank are shown. */
const SHOWN_FROM = [1.2, 3.5, 5, 7, 9, 10, 10, 14];
const LABELS_FROM = 3;
/** Finds are many, so they are drawn smaller than places, and hidden ones are named only close to. */
const FIND = { sign: 0.66, type: 0.8, shownFrom: 17, hiddenNamedFrom: 58 };
/** Symbols that fit side by side in one hex. */
const ABREAST = 3;
/** A token's scale beside a place of the usual size. */
const TOKEN_ASIDE = 0.8;
/** To either side of one place, or above it; then smaller, beside two or three abreast. */
const TOKEN_STANDS = [
  { side: -1, clear: 37, raised: 0, size: 1 },
  { side: 1, clear: 37, raised: 0, size: 1 },
  { side: 0, clear: 0, raised: 32, size: 1 },
  ...[54, 63].flatMap((clear) => [-1, 1].map((side) => ({ side, clear, raised: 4, size: 0.85 }))),
];
const LINE_LETTERS = 18;
const LINES = 3;
const LEADING = 1.05;
const EM = 1000;
/** The side of the squares by which taken room is looked up. */
const CELL = 96;
const SPRITES_KEPT = 2000;
/** A map of so few patches is set all at once, as an export is. */
const SET_AS_ONE = 4;
/** The furthest that a name lies from its hex, in CSS pixels. */
const REACH = 200;
/** Below this radius the map is an overview: only named places, well apart. */
const OVERVIEW = 17;

/** Breaks a name into a few short lines. @param {string} text */
function wrapped(text) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length && joined.length <= LINE_LETTERS) lines[lines.length - 1] = joined;
    else lines.push(word.length > 2 * LINE_LETTERS ? `${word.slice(0, 2 * LINE_LETTERS)}…` : word);
  }
  return lines.length > LINES ? [...lines.slice(0, LINES - 1), `${lines[LINES - 1]}…`] : lines;
}

/**
 * Writes level with a point, in a halo.
 * @param {CanvasRenderingContext2D} ctx @param {string} text @param {number[]} at @param {Type} type @param {string} halo
 * @param {CanvasTextAlign} align
 */
export function write(ctx, text, [x, y], type, halo, align = "center") {
  ctx.font = font(type.size, type);
  ctx.textAlign = align;
  ctx.lineJoin = "round";
  ctx.lineWidth = type.size * 0.3;
  ctx.strokeStyle = halo;
  ctx.strokeText(text, x, y + type.size * 0.3);
  ctx.fillStyle = type.colour;
  ctx.fillText(text, x, y + type.size * 0.3);
}

/** @type {(x: number, y: number, width: number, height: number) => Box} */
export const boxAt = (x, y, width, height) => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

/** Shared by every zoom, since most set a name alike. @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();
/** The width of each line that has been set, in ems. @type {Map<string, number>} */
const widths = new Map();
const ruler = sheet(1, 1);

/** @param {string} line @param {Omit<Type, "colour">} type */
export function emsOf(line, type) {
  // Large and unkerned, so that it measures as it does in an export.
  const face = font(EM, type);
  let ems = widths.get(face + line);
  if (ems === undefined) {
    ruler.font = face;
    ruler.fontKerning = "none";
    if (widths.size > SPRITES_KEPT) widths.clear();
    widths.set(face + line, (ems = ruler.measureText(line).width / EM));
  }
  return ems;
}

export class Lettering {
  /** Set a patch at a time, as each first comes into view. @type {Map<import("./land.js").Patch, Mark[]>} */
  #marks = new Map();
  /** Hexes whose finds have yet to come into view, and be set. @type {Map<import("./land.js").Patch, Features[]>} */
  #waiting = new Map();
  /** Where none is waiting, in map units. @type {Box | null} */
  #searched = null;
  /** @type {Map<string, Map<Mark, Box>>} */
  #taken = new Map();

  /** @param {import("./land.js").Land} land @param {import("./art.js").Art} art @param {import("./terrain.js").Look} look */
  constructor(land, art, look) {
    this.land = land;
    this.art = art;
    this.look = look;
    this.colours = art.colours(look.dark);
    this.depth = drawnDepth(look.scale, look.depth);
    this.radius = look.scale / SPAN ** this.depth;
    this.signScale = clamp(this.radius, 20, 90 * look.magnified) * 0.0125;
    this.typeSize = clamp(this.radius * 0.36, 12 * look.magnified, 20 * look.magnified);
  }

  /** These patches, or all, have changed. @param {import("./land.js").Patch[] | null} patches */
  spoil(patches) {
    // On a vast map names arrive a region at a time, and must not disturb all the rest.
    const gone = patches && this.#marks.size > SET_AS_ONE ? patches : [...this.#marks.keys()];
    const freed = new Set(gone.flatMap((patch) => this.#marks.get(patch) ?? []));
    for (const patch of gone) this.#marks.delete(patch);
    for (const taken of this.#taken.values()) {
      for (const mark of taken.keys()) if (freed.has(mark)) taken.delete(mark);
    }
  }

  /**
   * Draws what is ready, and readies more until the deadline.
   * @param {CanvasRenderingContext2D} ctx In device pixels.
   * @param {import("./camera.js").Camera} camera @param {number} deadline
   * @returns {boolean} Whether all was drawn.
   */
  draw(ctx, camera, deadline) {
    if (this.look.scale < SHOWN_FROM[0]) return true;
    const seen = widened(camera.box, (REACH * this.look.magnified) / camera.scale);
    const patches = this.land.patchesIn(seen);
    const unset = patches.filter((patch) => !this.#marks.has(patch));
    // Some progress in every frame, however slow the machine.
    let owed = true;
    const hasTime = () => {
      const has = owed || performance.now() < deadline;
      owed = false;
      return has;
    };
    while (unset.length && hasTime()) this.#set(unset.splice(0, this.#marks.size ? 1 : SET_AS_ONE));
    let whole = !unset.length;
    if (!this.#searched || !holds(this.#searched, widened(camera.box, CELL / 2 / camera.scale))) {
      this.#searched = widened(camera.box, (1.5 * CELL) / camera.scale);
      for (const patch of patches) this.#setFinds(patch, this.#searched);
    }
    for (const mark of patches.flatMap((patch) => this.#marks.get(patch) ?? [])) {
      const [mapX, mapY] = mark.point;
      if (mapX < seen.left || mapX > seen.right || mapY < seen.top || mapY > seen.bottom) continue;
      const [x, y] = camera.toScreen(mark.point);
      const { left, top, right, bottom } = mark.box;
      const beyond = Math.max(
        -x - right,
        -y - bottom,
        x + left - camera.width,
        y + top - camera.height,
      );
      if (beyond > this.#bleed) continue;
      const name = `${mark.name} ${this.look.density} ${this.look.dark} ${this.#bleed}`;
      if (!sprites.has(name) && !hasTime()) {
        whole = false;
        continue;
      }
      const sprite = sprites.get(name) ?? this.#sprite(name, mark);
      ctx.drawImage(
        sprite,
        Math.round((x + (left + right) / 2) * camera.density - sprite.width / 2),
        Math.round((y + (top + bottom) / 2) * camera.density - sprite.height / 2),
      );
    }
    return whole;
  }

  /**
   * Where a token stands so as to cover no place or name: pixels from its point, and its scale.
   * @param {Point} point @param {number} scale Its usual one.
   */
  besidePlace(point, scale) {
    const aside = Math.min(scale, (TOKEN_ASIDE * this.signScale) / 1.25);
    const [x, y] = point.map((part) => part * this.look.scale);
    const stands = TOKEN_STANDS.map(({ side, clear, raised, size }) => {
      const own = aside * size;
      const across = side * (clear * this.signScale + 30 * own);
      const up = raised * this.signScale + (side ? 0 : 40 * own);
      return { shift: [across, -up], scale: own };
    });
    const free = stands.find(({ shift: [dx, dy], scale: own }) =>
      this.#isFree(boxAt(x + dx, y + dy, 60 * own, 76 * own)),
    );
    return free ?? stands[2];
  }

  /**
   * The least shift, in pixels, that takes a token off every name and place. It may shrink too.
   * @param {Point} point @param {number} scale
   */
  clearOfNames(point, scale) {
    const [x, y] = point.map((part) => part * this.look.scale);
    /** @type {(shift: number[], size: number) => boolean} */
    const fits = ([dx, dy], size) => this.#isFree(boxAt(x + dx, y + dy, 60 * size, 76 * size));
    if (fits([0, 0], scale)) return { shift: [0, 0], scale };
    const small = Math.min(scale, (TOKEN_ASIDE * this.signScale) / 1.25);
    // Any further, and it would seem to be in the next hex.
    const reaches = [0, 12, 24, 36, 48, 64, 80, 96].filter(
      (one) => one * small < 0.8 * this.radius,
    );
    const shifts = reaches.flatMap((reach) =>
      [0, 1, 2, 3, 4, 5, 6, 7].map((turn) =>
        [Math.cos, Math.sin].map((part) => reach * small * part((turn * Math.PI) / 4)),
      ),
    );
    // A label of two lines leaves no room in its hex, but the top of the hex covers least of it.
    const top = [0, -0.8 * this.radius];
    return { shift: shifts.find((shift) => fits(shift, small)) ?? top, scale: small };
  }

  /**
   * Whether a name or a place lies under a box, whose sides are in pixels.
   * @param {Point} point Its middle. @param {number} width @param {number} height
   */
  isUnder(point, width, height) {
    const [x, y] = point.map((part) => part * this.look.scale);
    return !this.#isFree(boxAt(x, y, width, height));
  }

  /** @param {Box} box */
  #isFree(box) {
    return !this.#near(box).some((taken) =>
      [...taken.values()].some((other) => overlap(box, other)),
    );
  }

  /** How far a mark may show beyond its box, in CSS pixels. */
  get #bleed() {
    return Math.ceil(4 + 20 * this.signScale);
  }

  /** @param {string} name @param {Mark} mark */
  #sprite(name, { box, draw }) {
    const { density } = this.look;
    const { left, top, right, bottom } = widened(box, this.#bleed);
    const ctx = sheet((right - left) * density, (bottom - top) * density);
    ctx.transform(density, 0, 0, density, ctx.canvas.width / 2, ctx.canvas.height / 2);
    draw(ctx);
    if (sprites.size > SPRITES_KEPT) sprites.clear();
    sprites.set(name, ctx.canvas);
    return ctx.canvas;
  }

  /** Symbols first, then names, the greatest first; then labels. @param {import("./land.js").Patch[]} patches */
  #set(patches) {
    this.#searched = null;
    const found = patches.flatMap((patch) => {
      /** @type {Mark[]} */
      const marks = [];
      this.#marks.set(patch, marks);
      const all = [...patch.features.values()];
      const hasFinds = (/** @type {Features} */ { hex, finds }) => finds && hex[2] <= this.depth;
      this.#waiting.set(patch, this.radius < FIND.shownFrom ? [] : all.filter(hasFinds));
      return all
        .filter(
          ({ hex, places, label, beneath }) => hex[2] <= this.depth && (places || label || beneath),
        )
        .map((features) => ({ features, marks }));
    });
    for (const { features, marks } of this.radius >= 12 ? found : []) {
      if (features.beneath && features.hex[2] === this.depth) marks.push(this.#detailOf(features));
    }
    const places = found
      .flatMap(({ features, marks }) => this.#placesOf(features).map((one) => ({ ...one, marks })))
      .sort(
        (a, b) =>
          a.rank - b.rank || a.sign.point[1] - b.sign.point[1] || a.sign.point[0] - b.sign.point[0],
      );
    if (this.radius >= OVERVIEW) {
      const room = places.filter(({ sign, marks }) => this.#claim([sign], marks));
      for (const { names, marks } of room) this.#claim(names(), marks);
    }
    const elbow = 3.5 * Math.max(OVERVIEW - this.radius, 0);
    for (const { sign, names, marks } of elbow ? places : []) {
      if (this.#claim([sign], marks, elbow)) this.#claim(names(), marks);
    }
    for (const { features, marks } of found) this.#claim(this.#labelOf(features), marks, elbow / 4);
  }

  /** @param {import("./land.js").Patch} patch @param {Box} seen In map units. */
  #setFinds(patch, seen) {
    const [marks, waiting] = [this.#marks.get(patch), this.#waiting.get(patch)];
    if (!marks || !waiting?.length) return;
    const due = new Set(
      waiting.filter(({ hex }) => overlap(seen, boxAt(...this.land.grid.centre(hex), 0, 0))),
    );
    if (!due.size) return;
    this.#waiting.set(
      patch,
      waiting.filter((features) => !due.has(features)),
    );
    const finds = [...due].flatMap(({ hex, finds }) => this.#placesOf({ hex, places: finds }));
    const room = finds.filter(({ sign }) => this.#claim([sign, this.#aside(sign)], marks));
    for (const { names } of room) this.#claim(names(), marks);
  }

  /** Where a find stands when a place has the middle of its hex. @param {Mark} sign @returns {Mark} */
  #aside(sign) {
    const { left, top, right, bottom } = sign.box;
    const shift = 37 * this.signScale - left;
    return { ...sign, box: { left: left + shift, top, right: right + shift, bottom } };
  }

  /** @param {Features} features */
  #placesOf({ hex, places = [] }) {
    const areFinds = places[0]?.find;
    const radius = this.look.scale / SPAN ** hex[2];
    const shown = places
      .map(({ name, symbol = "site", found }) => ({ name, symbol, secret: found === "exploring" }))
      .map((place) => ({ ...place, rank: this.art.json.ranks[place.symbol] }))
      .filter(({ rank }) => radius >= SHOWN_FROM[rank])
      .sort((a, b) => a.rank - b.rank)
      .slice(0, ABREAST);
    const point = this.land.grid.centre(hex);
    const scale = this.signScale * [1, 0.72, 0.56][shown.length - 1] * (areFinds ? FIND.sign : 1);
    return shown.map(({ name, symbol, secret, rank }, i) => {
      const motif = (this.#isWet(hex) && this.art.json.afloat[symbol]) || symbol;
      const x = (i - (shown.length - 1) / 2) * 74 * scale;
      /** @type {Mark} */
      const sign = {
        point,
        box: boxAt(x, 0, 72 * scale, 62 * scale),
        name: `sign ${motif} ${secret} ${scale}`,
        draw: (ctx) => this.art.sign(ctx, motif, [0, 0], scale, secret),
      };
      const size = this.typeSize * ([1.25, 1.1][rank] ?? (rank > 3 ? 0.92 : 1));
      const colour = this.colours[secret ? "secret" : "ink"];
      const type = areFinds
        ? { size: Math.max(this.typeSize * FIND.type, 12), italic: true, colour }
        : { size, bold: rank <= 3, colour };
      const isNamed = !(areFinds && secret) || radius >= FIND.hiddenNamedFrom;
      const names = () =>
        !isNamed
          ? []
          : this.#texts(point, name, type, (width, height) => {
              const [aside, below] = [37 * scale + width / 2 + 2, 32 * scale + height / 2];
              return [
                [x, below],
                [x, -below - 15 * scale],
                [x + aside, 0],
                [x - aside, 0],
                [x + width / 2, below],
                [x - width / 2, below],
                [x, below + height],
              ];
            });
      return { rank, sign, names };
    });
  }

  /** @param {import("./hexes.js").Hex} hex */
  #isWet(hex) {
    return this.land.kind(this.land.number(at(hex, this.depth))).symbol === "water";
  }

  /** @param {Features} features */
  #labelOf({ hex, label }) {
    if (!label || this.look.scale / SPAN ** hex[2] < LABELS_FROM) return [];
    const colour = this.colours[label.secret ? "secret" : this.#isWet(hex) ? "water" : "lettering"];
    const type = { size: this.typeSize * 1.3, italic: true, colour };
    return this.#texts(this.land.grid.centre(hex), label.text, type, (_, height) => {
      const clear = 44 * this.signScale + height / 2;
      return [0, -clear, clear, -clear - height, clear + height].map((y) => [0, y]);
    });
  }

  /** The sign that a hex holds more on a finer tier. @param {Features} features @returns {Mark} */
  #detailOf({ hex }) {
    const scale = this.signScale * 0.55;
    return {
      point: this.land.grid.centre(hex),
      box: boxAt(0.58 * this.radius, -0.4 * this.radius, 34 * scale, 34 * scale),
      name: `detail ${scale}`,
      draw: (ctx) => this.art.sign(ctx, "detail", [0, 0], scale),
    };
  }

  /**
   * The ways that a text could be set, best first.
   * @param {Point} point @param {string} text @param {Type} type
   * @param {(width: number, height: number) => number[][]} spots
   * @returns {Mark[]}
   */
  #texts(point, text, type, spots) {
    const lines = wrapped(text);
    const width = Math.max(0, ...lines.map((line) => emsOf(line, type))) * type.size;
    const leading = type.size * LEADING;
    const name = JSON.stringify([text, type]);
    /** @type {Mark["draw"]} */
    const draw = (ctx) =>
      lines.forEach((line, i) => {
        write(ctx, line, [0, (i - (lines.length - 1) / 2) * leading], type, this.colours.halo);
      });
    const height = leading * lines.length;
    return spots(width, height).map(([x, y]) => {
      return { point, box: boxAt(x, y, width + 2, height), name, draw };
    });
  }

  /**
   * Adds to `marks` the first of `choices` that has room, and `elbow` pixels to spare.
   * @param {Mark[]} choices @param {Mark[]} marks
   */
  #claim(choices, marks, elbow = 0) {
    for (const mark of choices) {
      const [x, y] = mark.point.map((part) => part * this.look.scale);
      const { left, top, right, bottom } = mark.box;
      const box = { left: x + left, top: y + top, right: x + right, bottom: y + bottom };
      if (!this.#isFree(widened(box, elbow))) continue;
      for (const taken of this.#near(box)) taken.set(mark, box);
      marks.push(mark);
      return true;
    }
    return false;
  }

  /** The room taken in each square that a box touches. @param {Box} box */
  #near({ left, top, right, bottom }) {
    const found = [];
    for (let i = Math.floor(left / CELL); i * CELL < right; i++) {
      for (let j = Math.floor(top / CELL); j * CELL < bottom; j++) {
        const taken = this.#taken.get(`${i},${j}`) ?? new Map();
        this.#taken.set(`${i},${j}`, taken);
        found.push(taken);
      }
    }
    return found;
  }
}
