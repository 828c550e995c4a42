/** A faction's territory on the map: a wash, a border and its name. */

import { mix } from "./art.js";
import { clamp } from "./camera.js";
import { SPAN, neighbours } from "./hexes.js";

/** @typedef {import("./hexes.js").Hex} Hex */
/** @typedef {{name: string, colour: string, secret?: boolean, hexes: Hex[]}} Realm */
/** @typedef {import("./pen.js").Pen} Pen */

/** Below this radius of a hex, in CSS pixels, a name would cover the land that it names. */
const NAMED_FROM = 12;
const CANDIDATES = 7;

/**
 * The hexes of each claimant, from rows of a hex and those that claim it.
 * @template T
 * @param {[Hex, T[]][]} rows
 */
export function landsOf(rows) {
  /** @type {Map<T, Hex[]>} */
  const lands = new Map();
  for (const [hex, claims] of rows) {
    for (const claim of claims) lands.get(claim)?.push(hex) ?? lands.set(claim, [hex]);
  }
  return lands;
}

/**
 * @param {Pen} pen
 * @param {Realm[]} realms
 */
export function drawTerritory(pen, realms) {
  const width = clamp(pen.radius * SPAN ** pen.depth * 0.08, 1.5, 4);
  for (const { colour, secret, hexes } of realms) {
    if (!pen.depth)
      pen.shade(hexes, colour, secret ? { pattern: "hatch", alpha: 0.3 } : { alpha: 0.16 });
    pen.outline(hexes, colour, { width, inset: true, dash: secret ? [9, 6] : [] });
  }
}

/**
 * Each name goes near the middle of the part that is in sight, clear of places if it can.
 * @param {Pen} pen
 * @param {Realm[]} realms
 */
export function nameTerritory(pen, realms) {
  if (pen.depth || pen.radius < NAMED_FROM) return;
  for (const { name, colour, secret, hexes } of realms) {
    const shown = hexes.filter((hex) => pen.sees(hex));
    if (!shown.length) continue;
    const [q, r] = [0, 1].map(
      (axis) => shown.reduce((sum, hex) => sum + hex[axis], 0) / shown.length,
    );
    /** @param {Hex} hex */
    const away = (hex) => Math.hypot(hex[0] - q, hex[1] - r);
    const central = shown.sort((a, b) => away(a) - away(b)).slice(0, CANDIDATES);
    /** @param {Hex} hex */
    const crowding = (hex) =>
      [hex, hex, ...neighbours(hex)].filter((near) => pen.view.land.places(near).length).length;
    const middle = central.reduce((best, hex) => (crowding(hex) < crowding(best) ? hex : best));
    const ink = mix(colour, pen.colours.ink, 0.35);
    const type = {
      colour: ink,
      size: clamp(pen.radius * 0.42, 13, 21),
      bold: !secret,
      italic: secret,
    };
    pen.text(name, middle, type);
  }
}
