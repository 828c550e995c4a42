/** What an overlay draws with. It works in CSS pixels on the screen, and skips what is off it. */

import { Area } from "./area.js";
import { font, isDeep, sheet } from "./art.js";
import { clamp, magnification } from "./camera.js";
import { Curves, UNIT, midway } from "./curves.js";
import { widened } from "./grid.js";
import { SPAN, at, key } from "./hexes.js";
import { write } from "./lettering.js";
import { SHOWN_FROM } from "./terrain.js";

/** @typedef {import("./hexes.js").Hex} Hex */
/** @typedef {import("./grid.js").Point} Point */
/** @typedef {Hex | {x: number, y: number}} Spot A hex, or a point in map units. */
/** @typedef {Iterable<Hex> | Area} Hexes An `Area` is far quicker, where there are thousands. */
/** @typedef {{alpha?: number, pattern?: "hatch" | "cross"}} Shading */

const WEAVE = 9;
/** The radius of the largest hex, in CSS pixels, whose outline has dashes of the usual length. */
const DASHED_UP_TO = 1000;
/** Where a mark may stand in its hex, in radii from the middle, the best first. */
const STANDS = [
  [0, 0],
  [0.85, 0],
  [-0.85, 0],
  [0, -0.85],
  [0, 0.85],
];
/** @type {Map<string, CanvasPattern>} */
const weaves = new Map();

/** @param {string} pattern @param {string} colour @param {number} density */
function weave(pattern, colour, density) {
  const name = `${pattern} ${colour} ${density}`;
  let found = weaves.get(name);
  if (!found) {
    const side = Math.round(WEAVE * density);
    const ctx = sheet(side, side);
    ctx.scale(side / WEAVE, side / WEAVE);
    ctx.fillStyle = ctx.strokeStyle = colour;
    ctx.lineWidth = 1.3;
    ctx.stroke(new Path2D("M-1 10L10-1M-1 1L1-1M8 10L10 8"));
    if (pattern === "cross") ctx.stroke(new Path2D("M-1-1L10 10M8-1L10 1M-1 8L1 10"));
    found = /** @type {CanvasPattern} */ (ctx.createPattern(ctx.canvas, "repeat"));
    weaves.set(name, found);
  }
  return found;
}

export class Pen {
  #camera;
  #box;
  #lettering;

  /** @param {CanvasRenderingContext2D} ctx @param {import("./view.js").MapView} view @param {number} now @param {import("./lettering.js").Lettering} lettering */
  constructor(ctx, view, now, lettering) {
    this.#lettering = lettering;
    this.ctx = ctx;
    this.view = view;
    this.now = now;
    this.depth = view.depth;
    this.radius = view.radius;
    this.colours = view.art.colours(view.dark);
    this.#camera = view.camera;
    this.#box = view.camera.box;
  }

  /** Asks for another frame, to animate. */
  again() {
    this.view.redraw();
  }

  /** @param {Spot} spot */
  at(spot) {
    return this.point("x" in spot ? [spot.x, spot.y] : this.view.land.grid.centre(spot));
  }

  /** @param {Point} point In map units. */
  point(point) {
    return this.#camera.toScreen(point);
  }

  /** Whether any of a hex may be on screen. @param {Hex} hex */
  sees(hex) {
    const [x, y] = this.view.land.grid.centre(hex);
    const { left, top, right, bottom } = this.#box;
    return Math.max(left - x, top - y, x - right, y - bottom) < 1.5 / SPAN ** hex[2];
  }

  /** The hexes on screen, or none if they are too small to tell apart. */
  visible() {
    if (this.radius < SHOWN_FROM.hexes) return [];
    return this.view.land.grid.hexesIn(widened(this.#box, 1 / SPAN ** this.depth), this.depth);
  }

  /** Round the outside of some hexes. @param {Hexes} hexes */
  path(hexes) {
    if (hexes instanceof Area) return hexes.path(this.view.land.grid, this.#camera);
    /** @type {Hex[][]} */
    const tiers = [];
    for (const hex of hexes) if (this.sees(hex)) (tiers[hex[2]] ??= []).push(hex);
    const path = new Path2D();
    tiers.forEach((tier, depth) => {
      const units = UNIT * SPAN ** depth;
      const curves = new Curves(this.view.land.grid, [
        this.#box.left * units,
        this.#box.top * units,
      ]);
      path.addPath(curves.outline(tier), new DOMMatrix().scale(this.#camera.scale / units));
    });
    return path;
  }

  /** @param {Hexes} hexes @param {string} colour @param {Shading} shading */
  shade(hexes, colour, shading = {}) {
    this.#fill(this.path(hexes), colour, shading, "nonzero");
  }

  /** Shades all but these hexes. @param {Hexes} hexes @param {string} colour @param {Shading} shading */
  veil(hexes, colour, shading = {}) {
    const path = this.path(hexes instanceof Area ? hexes : this.#outermost(hexes));
    path.rect(0, 0, this.#camera.width, this.#camera.height);
    this.#fill(path, colour, shading, "evenodd");
  }

  /**
   * @param {Hexes} hexes @param {string} colour
   * @param {{width?: number, dash?: number[], inset?: boolean}} style
   *   An inset line lies wholly inside, so that two borders can meet.
   */
  outline(hexes, colour, { width = 2, dash = [], inset = false } = {}) {
    const shown = hexes instanceof Area ? hexes : [...hexes];
    const path = this.path(shown);
    // A canvas works out every dash, even far off screen, so those round vast hexes are longer.
    const depth = shown instanceof Area ? this.depth : (shown[0]?.[2] ?? this.depth);
    const stretch = Math.max(1, this.#camera.scale / SPAN ** depth / DASHED_UP_TO);
    const dashes = dash.map((length) => stretch * length);
    this.ctx.save();
    if (inset) this.ctx.clip(path);
    this.#stroke(path, colour, inset ? 2 * width : width, dashes);
    this.ctx.restore();
  }

  /** A rounded line through hexes or points. @param {Iterable<Spot>} spots @param {string} colour @param {{width?: number, dash?: number[], arrow?: boolean}} style */
  line(spots, colour, { width = 3, dash = [], arrow = false } = {}) {
    const points = [...spots].map((spot) => this.at(spot));
    if (points.length < 2) return;
    const [before, end] = points.slice(-2);
    const path = new Path2D();
    path.moveTo(...points[0]);
    for (let i = 1; i < points.length - 1; i++) {
      path.lineTo(...midway(points[i - 1], points[i]));
      path.quadraticCurveTo(...points[i], ...midway(points[i], points[i + 1]));
    }
    path.lineTo(...end);
    const head = new Path2D();
    const heading = Math.atan2(end[1] - before[1], end[0] - before[0]);
    for (const angle of arrow ? [heading - 0.55, heading + 0.55] : []) {
      const length = 3 * width + 3;
      head.moveTo(...end);
      head.lineTo(end[0] - length * Math.cos(angle), end[1] - length * Math.sin(angle));
    }
    this.ctx.save();
    this.ctx.lineCap = "round";
    for (const part of [path, head]) this.#stroke(part, `${this.colours.halo}c0`, width + 3, []);
    this.#stroke(path, colour, width, dash);
    this.#stroke(head, colour, width, []);
    this.ctx.restore();
  }

  /**
   * @param {Spot} spot
   * @param {{kind?: "party" | "believed" | "pin" | "disc", colour?: string, text?: string, size?: number, alpha?: number}} style
   *   `size` is its height in pixels.
   */
  token(spot, { kind = "party", colour = this.colours.party, text, size, alpha = 1 } = {}) {
    const { ctx } = this;
    const { art } = this.view;
    const height = size ?? clamp(this.radius * 0.95, 22, 58 * magnification());
    const usual = height / (kind === "disc" ? 70 : 80);
    const isParty = kind === "party" || kind === "believed";
    const [x, y, scale] = isParty ? this.#clearOfPlaces(spot, usual) : [...this.at(spot), usual];
    ctx.save();
    ctx.globalAlpha *= alpha;
    art.stamp(ctx, kind, [x, y], scale, { ...art.json.signs.open, tint: colour });
    if (text && kind === "disc") {
      const ink = art.json.signs.open[isDeep(colour) ? "rim" : "ink"];
      const type = { size: height * (text.length > 2 ? 0.38 : 0.52), bold: true, colour: ink };
      write(ctx, text, [x, y], type, "transparent");
    } else if (text) {
      this.text(text, spot, { bold: true, dy: (kind === "pin" ? 0 : height / 2) + 10 });
    }
    ctx.restore();
  }

  /** Whether a box on the screen would hide a name or a place. @param {Point} middle @param {number} width @param {number} height */
  isLettered(middle, width, height) {
    return this.#lettering.isUnder(this.#camera.toMap(middle), width, height);
  }

  /**
   * Where in a hex a mark hides no name or place, or else the hex itself.
   * @param {Hex} hex @param {number} size In pixels. @returns {Spot}
   */
  roomIn(hex, size) {
    const [left, top] = this.at(hex);
    const free = STANDS.map(
      ([across, down]) =>
        /** @type {Point} */ ([left + across * this.radius, top + down * this.radius]),
    ).find((point) => !this.isLettered(point, size, size));
    if (!free) return hex;
    const [x, y] = this.#camera.toMap(free);
    return { x, y };
  }

  /**
   * A token steps aside as it nears a place, and off any name where it comes to rest.
   * @param {Spot & {resting?: boolean}} spot @param {number} usual Its scale.
   */
  #clearOfPlaces(spot, usual) {
    const { land } = this.view;
    const [x, y] = this.at(spot);
    const hex = "x" in spot ? land.grid.hexAt(spot.x, spot.y, this.depth) : spot;
    if (Number.isNaN(x)) return [x, y, usual];
    const [centreX, centreY] = this.at(hex);
    const away = Math.hypot(x - centreX, y - centreY);
    if ("x" in spot && spot.resting && away > 1) {
      const { shift, scale } = this.#lettering.clearOfNames([spot.x, spot.y], usual);
      return [x + shift[0], y + shift[1], scale];
    }
    const near = Math.max(1 - away / (0.85 * this.radius), 0);
    const { shift, scale } = land.settled(hex)
      ? this.#lettering.besidePlace(land.grid.centre(hex), usual)
      : this.#lettering.clearOfNames(land.grid.centre(hex), usual);
    return [x + near * shift[0], y + near * shift[1], usual + near * (scale - usual)];
  }

  /** @param {string} symbol A place's. @param {Spot} spot @param {{size?: number, secret?: boolean}} style */
  symbol(
    symbol,
    spot,
    { size = clamp(this.radius * 0.8, 18, 60 * magnification()), secret = false } = {},
  ) {
    this.view.art.sign(this.ctx, symbol, this.at(spot), size / 76, secret);
  }

  /** @param {string} text @param {Spot} spot @param {{colour?: string, size?: number, bold?: boolean, italic?: boolean, dy?: number}} style */
  text(
    text,
    spot,
    { colour = this.colours.ink, size = 14 * magnification(), dy = 0, ...traits } = {},
  ) {
    const [x, y] = this.at(spot);
    this.ctx.save();
    write(this.ctx, text, [x, y + dy], { size, colour, ...traits }, this.colours.halo);
    this.ctx.restore();
  }

  /**
   * Words on a plate at the top of a hex, or at its foot if they would hide a name there.
   * @param {string} text @param {Hex} hex @param {string} colour
   */
  tag(text, hex, colour) {
    const { ctx } = this;
    const size = clamp(this.radius * 0.34, 14, 36);
    ctx.save();
    ctx.font = font(size, { bold: true });
    const [width, height] = [ctx.measureText(text).width + 0.8 * size, 1.3 * size];
    const [x, middle] = this.at(hex);
    const edges = [-0.87, 0.87].map((side) => middle + side * this.radius);
    const y = edges.find((edge) => !this.isLettered([x, edge], width, height)) ?? edges[0];
    ctx.fillStyle = colour;
    ctx.fillRect(x - width / 2, y - height / 2, width, height);
    write(ctx, text, [x, y], { size, bold: true, colour: this.colours.halo }, "transparent");
    ctx.restore();
  }

  /** Those in no other of them, since a hole inside a hole would be filled. @param {Iterable<Hex>} hexes */
  #outermost(hexes) {
    const shown = [...hexes].filter((hex) => this.sees(hex));
    const names = new Set(shown.some((hex) => hex[2]) ? shown.map(key) : []);
    return shown.filter(
      (hex) => ![0, 1, 2, 3].some((depth) => depth < hex[2] && names.has(key(at(hex, depth)))),
    );
  }

  /** @param {Path2D} path @param {string} colour @param {Shading} shading @param {CanvasFillRule} rule */
  #fill(path, colour, { alpha = 0.35, pattern }, rule) {
    const { ctx } = this;
    const { density } = this.#camera;
    ctx.save();
    ctx.globalAlpha *= alpha;
    ctx.fillStyle = colour;
    if (pattern) {
      // Fixed to the map, so that it does not crawl under a pan.
      const side = Math.round(WEAVE * density);
      const [x, y] = this.point([0, 0]).map((part) => Math.round(part * density) % side);
      const cloth = weave(pattern, colour, density);
      cloth.setTransform(new DOMMatrix().scale(1 / density).translate(x, y));
      ctx.fillStyle = cloth;
    }
    ctx.fill(path, rule);
    ctx.restore();
  }

  /** @param {Path2D} path @param {string} colour @param {number} width @param {number[]} dash */
  #stroke(path, colour, width, dash) {
    const { ctx } = this;
    ctx.strokeStyle = colour;
    ctx.lineWidth = width;
    ctx.lineJoin = "round";
    ctx.setLineDash(dash);
    ctx.stroke(path);
  }
}
