/** What any map of the players' has: a hex to choose, how well each is known, and its buttons. */

import { iconButton } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { effect } from "../kit/signals.js";
import { dark, themeButton } from "../kit/theme.js";
import { units } from "../kit/units.js";
import { same } from "../map/hexes.js";
import { drawFlags, drawSign, inView } from "./tokens.js";

/** @typedef {import("./screen.js").Screen} Screen */
/** @typedef {import("./screen.js").Hex} Hex */
/** @typedef {import("../map/pen.js").Pen} Pen */

const ZOOM_STEP = 1.4;

/** @param {Screen} screen */
export function setUpMap(screen) {
  const { view, selected, hovered } = screen;
  effect(() => (view.dark = dark.value));
  effect(() => {
    const { metres, league_metres: leagueMetres, miles, units: unit } = screen.part("map").scale;
    units.value = unit ?? "metres";
    view.scale = metres ? { metres, leagueMetres } : miles ? { miles } : null;
  });
  view.on("click", ({ hex }) => (selected.value = same(selected.peek(), hex) ? null : hex));
  view.on("hover", ({ hex }) => same(hovered.peek(), hex) || (hovered.value = hex));
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !document.querySelector("dialog[open]")) selected.value = null;
  });
  view.cursorStart = () => selected.peek() ?? screen.believed;

  /** @param {Pen} pen */
  const outline = (pen) =>
    selected.value && pen.outline([selected.value], pen.colours.accent, { width: 3 });
  screen.layer(outline, { order: -1 });
}

/**
 * Hearsay is pale and hatched, what was only seen is a little pale, and what was trodden is bold.
 * @param {Screen} screen
 * @param {Pen} pen
 */
export function drawKnowledge(screen, pen) {
  if (screen.part("encounter")) return;
  const chart = screen.rows("hexes");
  /** @type {Record<"hearsay" | "seen", Hex[]>} */
  const { hearsay, seen } = { hearsay: [], seen: [] };
  /** @type {[Hex, string[]][]} */
  const flagged = [];
  /** @type {[Hex, string][]} */
  const signed = [];
  for (const hex of inView(pen, chart)) {
    const { flags = [], signs } = chart.get(hex) ?? {};
    if (signs) signed.push([hex, signs[signs.length - 1].symbol]);
    if (flags.length) flagged.push([hex, flags]);
    if (!screen.land.has(hex)) continue;
    if (!flags.includes("seen")) hearsay.push(hex);
    else if (!flags.includes("visited")) seen.push(hex);
  }
  pen.shade(seen, pen.colours.paper, { alpha: 0.2 });
  pen.shade(hearsay, pen.colours.paper, { alpha: 0.42 });
  pen.shade(hearsay, pen.colours.paper, { alpha: 0.6, pattern: "hatch" });
  drawFlags(pen, flagged);
  for (const [hex, symbol] of signed) drawSign(pen, hex, symbol);
}

/**
 * @param {Screen} screen
 * @param {{findParty: () => void, showAll: () => void, whom?: string}} moves
 */
export function controls({ view }, { findParty, showAll, whom = "the party" }) {
  return h(
    "div.board-controls",
    { "data-repeats": true },
    iconButton("plus", "Zoom in", () => view.zoomBy(ZOOM_STEP)),
    iconButton("minus", "Zoom out", () => view.zoomBy(1 / ZOOM_STEP)),
    iconButton("target", `Find ${whom}`, findParty),
    iconButton("map", "Show all that we know", showAll),
    themeButton(),
  );
}
