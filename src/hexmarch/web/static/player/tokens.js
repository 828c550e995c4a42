/** Small things that stand on a map, alike for the players and the GM: flags, pins and pointing. */

import { icon } from "../kit/icons.js";
import { clamp } from "../map/camera.js";
import { key } from "../map/hexes.js";

/** @typedef {import("../map/hexes.js").Hex} Hex */
/** @typedef {import("../map/pen.js").Pen} Pen */

/** Each flag, with its icon and what it means. The first four are steps of one ladder. */
export const FLAGS = {
  seen: ["eye", "Seen from afar"],
  visited: ["boot", "The party has been there"],
  explored: ["search", "Its hidden places are found"],
  mapped: ["quill", "Charted: no navigation check"],
  marked: ["flag", "A Ranger’s marks give advantage"],
  familiar: ["home", "Home ground: no navigation check"],
};
const LADDER = ["mapped", "explored", "visited", "seen"];
const SHOWN_FROM = 24;

/** @type {Map<string, Path2D>} */
const glyphs = new Map(
  Object.entries(FLAGS).map(([flag, [name]]) => {
    return [flag, new Path2D(icon(name).firstElementChild?.getAttribute("d") ?? "")];
  }),
);

/**
 * The hexes on screen worth looking up in `rows`: all of them while they are few, or else its own.
 * @param {Pen} pen
 * @param {import("../kit/store.js").Rows<Hex, any>} rows
 * @returns {Hex[]}
 */
export function inView(pen, rows) {
  if (pen.radius >= SHOWN_FROM) return pen.visible();
  return rows.entries().flatMap(([hex]) => (hex[2] === pen.depth && pen.sees(hex) ? [hex] : []));
}

/**
 * The highest step of the ladder stands for those below it.
 * @param {string[]} flags
 */
export function foremost(flags) {
  const rung = LADDER.find((flag) => flags.includes(flag));
  return flags.filter((flag) => flag === rung || !LADDER.includes(flag));
}

/**
 * A Warden's mark or cache, small and unlettered, at the right of its hex.
 * @type {(pen: Pen, hex: Hex, symbol: string, secret?: boolean) => void}
 */
export function drawSign(pen, hex, symbol, secret = false) {
  const [x, y] = pen.view.land.grid.centre(hex);
  const size = clamp(pen.view.camera.scale * 0.45, 14, 60);
  if (pen.radius >= SHOWN_FROM) pen.symbol(symbol, { x: x + 0.56, y: y + 0.2 }, { size, secret });
}

/**
 * A column of roundels at the left of each hex, clear of its place, its number and the party.
 * @param {Pen} pen
 * @param {Iterable<[Hex, string[]]>} flagged
 */
export function drawFlags(pen, flagged) {
  if (pen.radius < SHOWN_FROM) return;
  const size = clamp(pen.radius * 0.15, 6, 16);
  for (const [hex, flags] of flagged) {
    const shown = foremost(flags).filter((flag) => flag !== "seen");
    const [x, y] = pen.at(hex);
    shown.forEach((flag, index) => {
      const down = (index - (shown.length - 1) / 2) * 2.1 * size;
      roundel(pen, flag, x - pen.radius * 0.66 + Math.abs(down) * 0.2, y + down, size);
    });
  }
}

/** @type {(pen: Pen, flag: string, x: number, y: number, radius: number) => void} */
function roundel({ ctx, colours }, flag, x, y, radius) {
  ctx.save();
  ctx.translate(x, y);
  ctx.scale(radius / 16, radius / 16);
  ctx.beginPath();
  ctx.arc(0, 0, 16, 0, 2 * Math.PI);
  ctx.fillStyle = `${colours.halo}dd`;
  ctx.fill();
  ctx.translate(-12, -12);
  Object.assign(ctx, {
    strokeStyle: colours.ink,
    lineWidth: 2.3,
    lineJoin: "round",
    lineCap: "round",
  });
  ctx.stroke(glyphs.get(flag) ?? new Path2D());
  ctx.restore();
}

/**
 * Pins stand to one side of a hex, clear of its place and the party. Far below their own tier they
 * would seem to mark a spot, so are left out.
 * @param {Pen} pen
 * @param {[number, Server.Pin][]} pins
 */
export function drawPins(pen, pins) {
  const hexes = new Map(pins.map(([, { hex }]) => [key(hex), hex]));
  const aside = (0.62 * pen.radius) / pen.view.camera.scale;
  const size = clamp(pen.radius * 0.55, 20, 64);
  for (const hex of hexes.values()) {
    const [x, y] = pen.view.land.grid.centre(hex);
    const spot = { x: x + aside, y: y - aside / 8 };
    if (pen.sees(hex) && pen.depth <= hex[2] + 1)
      pen.token(spot, { kind: "pin", colour: pen.colours.accent, size });
  }
}

/**
 * @param {Pen} pen
 * @param {[string, Hex][]} pointers
 */
export function drawPointers(pen, pointers) {
  /** @type {Map<string, {hex: Hex, names: string[]}>} */
  const wishes = new Map();
  for (const [who, hex] of pointers) {
    const names = [...(wishes.get(key(hex))?.names ?? []), who.slice(0, 24) || "Someone"];
    wishes.set(key(hex), { hex, names });
  }
  const size = clamp(pen.radius * 0.34, 14, 36);
  for (const { hex, names } of wishes.values()) {
    const colour = pen.colours.accent;
    pen.shade([hex], colour, { alpha: 0.16 });
    pen.outline([hex], colour, { width: size / 5, dash: [size / 2, size / 3] });
    pen.tag(names.join(", "), hex, colour);
  }
}

/**
 * One hex of a picture map. On a finer tier it is a blur, and would hide what has been found there.
 * @type {(pen: Pen, hex: Hex, image: CanvasImageSource) => void}
 */
export function drawTile(pen, hex, image) {
  if (pen.depth || !pen.sees(hex)) return;
  const [[x, y], radius] = [pen.at(hex), pen.radius + 0.5];
  pen.ctx.drawImage(image, x - radius, y - radius, 2 * radius, 2 * radius);
}
