/** The card that tells what a hex is, and what going there would take. */

import { h } from "../kit/dom.js";
import { effect, live, memo } from "../kit/signals.js";
import { capital } from "../kit/words.js";
import { clamp } from "../map/camera.js";
import { directionTo, same } from "../map/hexes.js";
import { groundWords } from "../map/ground-words.js";
import { previewOf, previewsAround, showPreview } from "./previews.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {import("./app.js").Hex} Hex */

const MARGIN = 8;
/** How much worse it is to hide the hex itself than the way to it. */
const HEX_WORTH = 50;

/**
 * @param {App} app
 * @param {{value: boolean}} travelling
 */
export function hoverCard(app, travelling) {
  const card = h("div.hover-card.float", { role: "tooltip", "aria-label": "About this hex" });
  const pointed = memo(() => {
    const hex = app.hovered.value;
    const isBusy = app.tool.value || !app.pointsAtHexes.value || app.status.question;
    // The pointer rests on the party after each step, where a card would hide the next.
    const isUnderfoot = travelling.value && same(hex, app.believed);
    return hex && !isBusy && !isUnderfoot && app.land.has(hex) ? hex : null;
  });
  const isFar = memo(() => {
    const [hex, from] = [pointed.value, app.believed];
    if (!hex || !travelling.value || hex[2] !== from[2]) return false;
    return !same(hex, from) && directionTo(from, hex) === null;
  });
  effect(() => isFar.value || app.farHex?.leave?.());

  /** @param {Hex} hex */
  async function cost(hex) {
    if (isFar.value && app.farHex) return app.farHex.hover(hex);
    const direction = travelling.value ? directionTo(app.believed, hex) : null;
    if (direction === null && !isFar.value) return null;
    const preview = await (direction === null
      ? previewOf(app, hex)
      : previewsAround(app).then((previews) => previews.at(direction)));
    if (!preview) return null;
    const really = `Really leads to ${preview.true_hex} (${preview.terrain ?? "no terrain"})`;
    const goes = direction !== null && !preview.refusal;
    return [
      preview.true_hex !== preview.hex && h("p.secret", really),
      showPreview(preview),
      goes && h("p.muted.small.touch-only", "Tap it again to go."),
    ];
  }

  /** @type {Hex | null} */
  let shown = null;
  const place = () => shown && placeBeside(app, card, shown);
  app.view.on("camera", place);
  new MutationObserver(place).observe(card, { childList: true, subtree: true });
  return live(async () => {
    const hex = pointed.value;
    if (!hex) return null;
    const notes = app.added.hoverNotes.map((note) => note(hex));
    const content = [heading(app, hex), await cost(hex), notes];
    if (hex === pointed.peek()) shown = hex;
    return content;
  }, card);
}

/**
 * @param {App} app
 * @param {Hex} hex
 */
function heading(app, hex) {
  const names = app.land.places(hex).map(({ name }) => name);
  const finer = placesBeneath(app, hex).map(({ name }) => name);
  const ground = groundOf(app, hex);
  const title = names.length ? names.join(", ") : capital(ground);
  return h(
    "div",
    h("h4", title),
    h("p.muted.small", app.name(hex), names.length > 0 && ` · ${ground}`),
    finer.length > 0 && h("p.small", `On finer tiers: ${finer.join(", ")}`),
  );
}

/**
 * The GM's own places in a hex's sub-hexes.
 * @param {App} app
 * @param {Hex} hex
 */
export function placesBeneath(app, hex) {
  return (app.rows("detail").get(hex) ?? []).flatMap((sub) =>
    app.land.places(sub).flatMap(({ name, find }) => (find ? [] : [{ sub, name }])),
  );
}

/**
 * A hex's terrain in words.
 * @param {App} app
 * @param {Hex} hex
 */
export function groundOf(app, hex) {
  const { name, terrain } = app.land.source(hex) ?? { name: "", terrain: "off the map" };
  if (terrain) return groundWords(app.land, hex, terrain);
  return name ? `“${name}”, not assigned` : "no terrain yet";
}

/**
 * On whichever side of the hex it hides least of the way there from the party.
 * @param {App} app
 * @param {HTMLElement} card
 * @param {Hex} hex
 */
function placeBeside({ view, believed, mapElement }, card, hex) {
  const [[x, y], [fromX, fromY]] = [view.toScreen(hex), view.toScreen(believed)];
  const { offsetWidth: width, offsetHeight: height } = card;
  const gap = Math.min(view.radius, 120) + MARGIN;
  const sides = [
    [x + gap, y - height / 2],
    [x - gap - width, y - height / 2],
    [x - width / 2, y - gap - height],
    [x - width / 2, y + gap],
  ].map(([left, top]) => [
    clamp(left, MARGIN, mapElement.clientWidth - width - MARGIN),
    clamp(top, MARGIN, mapElement.clientHeight - height - MARGIN),
  ]);
  /** @type {(start: number, size: number, a: number, b: number) => number} */
  const shared = (start, size, a, b) =>
    Math.max(
      0,
      Math.min(start + size, Math.max(a, b) + gap) - Math.max(start, Math.min(a, b) - gap),
    );
  /** @param {number[]} corner */
  const hides = ([left, top]) =>
    Math.round(shared(left, width, x, fromX) * shared(top, height, y, fromY)) +
    Math.round(HEX_WORTH * shared(left, width, x, x) * shared(top, height, y, y));
  const [left, top] = sides.reduce((best, side) => (hides(side) < hides(best) ? side : best));
  card.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
}
