/** The card of the hex that was tapped. */

import { iconButton } from "../kit/controls.js";
import { badge } from "../kit/display.js";
import { h } from "../kit/dom.js";
import { live } from "../kit/signals.js";
import { dark } from "../kit/theme.js";
import { capital } from "../kit/words.js";
import { magnification } from "../map/camera.js";
import { groundWords } from "../map/ground-words.js";
import { liesIn, same } from "../map/hexes.js";
import { pictureOf, textOf } from "./note.js";
import { foremost } from "./tokens.js";

/** @typedef {import("./screen.js").Screen} Screen */
/** @typedef {import("./screen.js").Hex} Hex */

/** @param {Screen} screen */
export function card(screen) {
  const watcher = new ResizeObserver(([{ target }]) => keepClearOf(screen, target));
  return live(() => {
    const hex = screen.selected.value;
    watcher.disconnect();
    if (!hex) return null;
    /** @param {(order: number) => boolean} isHere */
    const notes = (isHere) =>
      screen.added.hexNotes
        .filter(({ order = 0 }) => isHere(order))
        .map(({ render }) => live(() => render(hex)));
    const element = h(
      "section.board-card",
      { "aria-label": `Hex ${screen.name(hex)}`, "data-key": screen.name(hex) },
      live(() => describe(screen, hex)),
      notes((order) => order < 0),
      live(() => placesIn(screen, hex)),
      notes((order) => order >= 0),
    );
    watcher.observe(element);
    return element;
  });
}

/**
 * Slide the tapped hex out from under its own card: up on a phone, and otherwise to the right.
 * @param {Screen} screen
 * @param {Element} card
 */
function keepClearOf({ view, selected, mapElement }, card) {
  const hex = selected.peek();
  if (!hex || !card.isConnected) return;
  const [map, box] = [mapElement.getBoundingClientRect(), card.getBoundingClientRect()];
  const { goal, width, height } = view.camera;
  const [across, down] = view.land.grid.centre(hex);
  const x = map.left + width / 2 + (across - goal.x) * goal.scale;
  const y = map.top + height / 2 + (down - goal.y) * goal.scale;
  const [right, up] = [box.right + view.radius - x, y + view.radius - box.top];
  if (box.left >= map.right - 1 || right < 0 || up < 0 || y - view.radius > box.bottom) return;
  if (box.width > width / 2) view.panBy(0, -up, { animate: true });
  else view.panBy(right, 0, { animate: true });
}

/**
 * @param {Screen} screen
 * @param {Hex} hex
 */
function describe(screen, hex) {
  const shown = screen.rows("hexes").get(hex);
  const terrain = screen.land.source(hex)?.terrain;
  const { flags = [] } = shown ?? {};
  const known = foremost(terrain && !flags.includes("seen") ? ["not yet seen", ...flags] : flags);
  const title = terrain
    ? capital(groundWords(screen.land, hex, terrain))
    : flags.includes("seen")
      ? "Strange country"
      : "Unknown";
  const close = () => (screen.selected.value = null);
  return [
    h(
      "header.row",
      h("h2.grow", title, " ", h("span.muted", screen.name(hex))),
      iconButton("close", "Close", close),
    ),
    shown?.label && h("p.prose", h("i", shown.label)),
    known.length > 0 && h("p.row", ...known.map((flag) => badge(flag))),
  ];
}

/**
 * The hex's own places and signs, and then those on its finer tiers.
 * @param {Screen} screen
 * @param {Hex} hex
 */
function placesIn(screen, hex) {
  /** @type {[Hex, Server.ShownHex][]} */
  const known = screen.rows("hexes").entries();
  const inside = known.filter(([one]) => liesIn(one, hex)).sort(([a], [b]) => a[2] - b[2]);
  return inside.flatMap(([one, { places = [], signs = [] }]) =>
    [...places, ...signs].map((place) => {
      const { name, symbol } = place;
      const where = !same(one, hex) && h("p.muted", `In ${screen.name(one)}`);
      const told = [textOf(screen, place), pictureOf(screen, one, place)];
      return h(
        "div.board-place",
        screen.art.placeIcon(symbol, { size: 34 * magnification(), dark: dark.value }),
        h("div", h("h3", name), where, told, screen.aboutPlace(place)),
      );
    }),
  );
}
