/** Small things that stand on a map, alike for the players and the GM: flags, pins and pointing. */

import { icon } from "../kit/icons.js";
import { clamp } from "../map/camera.js";
import { key } from "../map/hexes.js";

/** @typedef {import("../map/hexes.js").Hex} Hex */
/** @typedef {import("../map/pen.js").Pen} Pen */
/** @typedef {{hex: Hex, who: string, text: string}} Pin */

/** Each flag, with its icon and what it means. The first four are steps of one ladder. */
export const FLAGS = {
  seen: ["eye", "Seen from afar"],
  visited: ["boot", "The party has been there"],
  explored: ["search", "Its hidden places are found"],
  mapped: ["quill", "Charted: no navigation check"],
  marked: ["flag", "A Ranger’s marks give advantage"],
  familiar: ["home", "Home ground: no navigation check"],
};
const LADDER = ["mapped", "explored", "visited"];
const SHOWN_FROM = 24;

/** @type {Map<string, Path2D>} */
const glyphs = new Map(
  Object.entries(FLAGS).map(([flag, [name]]) => {
    return [flag, new Path2D(icon(name).firstElementChild?.getAttribute("d") ?? "")];
  }),
);

/**
 * A row of roundels at the foot of each hex.
 * @param {Pen} pen
 * @param {Iterable<[Hex, string[]]>} flagged
 */
export function drawFlags(pen, flagged) {
  if (pen.radius < SHOWN_FROM) return;
  const size = clamp(pen.radius * 0.15, 6, 16);
  for (const [hex, flags] of flagged) {
    const rung = LADDER.find((flag) => flags.includes(flag));
    const shown = [rung ?? "", "marked", "familiar"].filter((flag) => flags.includes(flag));
    const [x, y] = pen.at(hex);
    shown.forEach((flag, index) => {
      const across = (index - (shown.length - 1) / 2) * 2.15 * size;
      roundel(pen, flag, x + across, y + pen.radius * 0.82 - size, size);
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
 * Pins stand to one side of a hex, clear of its place and the party.
 * @param {Pen} pen
 * @param {[number, Pin][]} pins
 */
export function drawPins(pen, pins) {
  const hexes = new Map(pins.map(([, { hex }]) => [key(hex), hex]));
  const aside = (0.52 * pen.radius) / pen.view.camera.scale;
  const size = clamp(pen.radius * 0.55, 20, 64);
  for (const hex of hexes.values()) {
    const [x, y] = pen.view.land.grid.centre(hex);
    const spot = { x: x + aside, y: y - aside / 4 };
    if (pen.sees(hex)) pen.token(spot, { kind: "pin", colour: pen.colours.accent, size });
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
    pen.text(names.join(", "), hex, { colour, size, bold: true, dy: -pen.radius * 0.87 });
  }
}
