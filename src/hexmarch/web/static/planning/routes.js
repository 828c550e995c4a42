/** Routes and reach, drawn and told in the same way on both screens. */

import { facts } from "../kit/display.js";
import { h } from "../kit/dom.js";
import { count, duration, percent } from "../kit/words.js";
import { clamp } from "../map/camera.js";
import { key } from "../map/hexes.js";

/** @typedef {import("../map/hexes.js").Hex} Hex */
/** @typedef {import("../map/pen.js").Pen} Pen */
/** @typedef {"time" | "safety"} By */

const HOUR = 3600;
const SHOWS_CAMPS_FROM = 9;

/** Never in days, which would be taken for days of travel. @param {number} seconds */
export function onTheMove(seconds) {
  if (seconds < 24 * HOUR) return duration(seconds);
  const minutes = Math.round(seconds / 60);
  return `${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${minutes % 60} min` : ""}`;
}

/** @param {Server.Route} route */
export function arrival({ arrival, days }) {
  return arrival ? `day ${arrival.day}, ${arrival.time}` : `in ${count(Math.ceil(days), "day")}`;
}

/** When it arrives, or where hunger or thirst would stop it. @param {Server.Route} route */
export function outcome(route) {
  const { stalls } = route;
  if (stalls) return `Starves to a halt in ${stalls.name} on day ${stalls.day}`;
  return `Arrives ${arrival(route)}`;
}

/** @param {Server.Route} route @param {boolean} [canBeLost] Whether the rules have navigation. */
export function routeFacts(route, canBeLost = true) {
  const camps = route.camps.length > 0 && `, after ${count(route.camps.length, "camp")}`;
  const hexes = count(route.hexes.length - 1, "hex", "hexes");
  return facts([
    route.stalls
      ? ["Never arrives", h("b.danger", outcome(route))]
      : ["Arrives", [h("b", arrival(route)), camps]],
    ["On the move", `${onTheMove(route.travel_s)}, ${hexes}`],
    canBeLost && ["Gets lost", h(`b.${riskTone(route.p_lost)}`, percent(route.p_lost))],
    route.tires !== null && ["Rest", h("span.warn", route.tires)],
  ]);
}

/** @param {number} chance */
export function riskTone(chance) {
  return chance < 0.1 ? "good" : chance < 0.5 ? "warn" : "danger";
}

/** @param {Server.Route} a @param {Server.Route} b */
export function costsTheSame(a, b) {
  return a.travel_s === b.travel_s && a.p_lost === b.p_lost;
}

/**
 * Its line, for a layer under the names of places. `drawCamps` is for one over them.
 * @param {Pen} pen
 * @param {Server.Route} route
 * @param {{colour?: string, width?: number, dash?: number[]}} [style]
 */
export function drawRoute(pen, { hexes, start, stalls }, style = {}) {
  const { colour = pen.colours.party, width = 4, dash } = style;
  pen.line([start, ...hexes.slice(1)], colour, { width, dash, arrow: true });
  if (stalls) pen.outline([stalls.hex], pen.colours.danger, { width: 4 });
}

/** A disc for each night, with its day. @param {Pen} pen @param {Server.Route} route @param {string} [colour] */
export function drawCamps(pen, { camps }, colour) {
  if (pen.radius < SHOWS_CAMPS_FROM) return;
  const size = clamp(pen.radius * 0.65, 20, 30);
  // A hex that takes days to leave has one disc, for the last night spent there.
  for (const { hex, day } of new Map(camps.map((camp) => [key(camp.hex), camp])).values()) {
    if (!pen.sees(hex)) continue;
    pen.token(pen.roomIn(hex, 0.8 * size), { kind: "disc", colour, text: `${day}`, size });
  }
}

/** One that is only being pointed at. @param {Pen} pen @param {Server.Route} route */
export function drawPointedRoute(pen, route) {
  drawRoute(pen, route, { colour: pen.colours.ink, width: 2.5, dash: [7, 6] });
  drawCamps(pen, route, pen.colours.ink);
}

/**
 * Each is named at its goal, with all who propose the same.
 * @param {Pen} pen
 * @param {[string, Hex[]][]} proposals By player.
 */
export function drawProposals(pen, proposals) {
  const colour = pen.colours.accent;
  /** @type {Map<string, {goal: Hex, names: string[]}>} */
  const goals = new Map();
  for (const [player, route] of proposals) {
    const goal = route[route.length - 1];
    const names = [...(goals.get(key(goal))?.names ?? []), player.slice(0, 24)];
    goals.set(key(goal), { goal, names });
    pen.line(route, colour, { width: 3.5, dash: [9, 7], arrow: true });
  }
  for (const { goal, names } of goals.values()) {
    pen.outline([goal], colour, { width: clamp(pen.radius / 18, 2.5, 6) });
    pen.tag(names.join(", "), goal, colour);
  }
}

/** The way not chosen. @param {Pen} pen @param {Server.Route} route */
export function drawAlternative(pen, { hexes, start }) {
  pen.line([start, ...hexes.slice(1)], pen.colours.accent, { width: 3, dash: [1, 7] });
}

/** @param {Pen} pen @param {readonly Hex[]} via @param {readonly Hex[]} avoid */
export function drawCourse(pen, via, avoid) {
  pen.shade(avoid, pen.colours.danger, { alpha: 0.75, pattern: "cross" });
  for (const hex of via) pen.token(hex, { kind: "pin", colour: pen.colours.accent, size: 30 });
}

/**
 * Nearer bands are shaded deeper, and each is named at its northern edge.
 * @param {Pen} pen
 * @param {Server.Band[]} bands
 * @param {Hex} start
 */
export function drawReach(pen, bands, start) {
  const every = Math.ceil(bands.length / 8);
  let inside = [start];
  /** @type {[string, Hex][]} */
  const names = [];
  bands.forEach(({ label, hexes }, index) => {
    inside = inside.concat(hexes);
    pen.shade(hexes, pen.colours.accent, { alpha: 0.24 - (0.18 * index) / bands.length });
    if (!hexes.length || (bands.length - 1 - index) % every) return;
    pen.outline(inside, pen.colours.accent, { width: 2 });
    const [x, y] = pen.at(start);
    /** @param {Hex} hex */
    const lowness = (hex) => pen.at(hex)[1] - y + Math.abs(pen.at(hex)[0] - x) / 2;
    names.push([label, hexes.reduce((a, b) => (lowness(b) < lowness(a) ? b : a))]);
  });
  for (const [label, hex] of names) {
    pen.text(label, hex, { bold: true, colour: pen.colours.accent, dy: -0.45 * pen.radius });
  }
}
