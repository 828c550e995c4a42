/** The party's map: its token and its step, and news of what has just changed on it. */

import { h } from "../kit/dom.js";
import { effect, live, memo, signal } from "../kit/signals.js";
import { clamp, magnification } from "../map/camera.js";
import { Glide } from "../map/glide.js";
import { at, liesIn, same } from "../map/hexes.js";
import { card } from "./card.js";
import { controls, drawKnowledge, setUpMap } from "./chart.js";
import { Slide } from "./slide.js";
import { followSteps } from "./steps.js";
import { Unroll } from "./unroll.js";

/** @typedef {import("./screen.js").Screen} Screen */
/** @typedef {import("./screen.js").Hex} Hex */
/** @typedef {import("../map/pen.js").Pen} Pen */

const NEWS_MS = 7000;

/** @param {Screen} screen */
export function board(screen) {
  const { view } = screen;
  setUpMap(screen);
  screen.layer((pen) => drawKnowledge(screen, pen), { order: -10 });
  screen.layer((pen) => drawLeg(screen, pen), { order: 12 });
  const slide = new Slide(screen, { blank: true });
  followParty(screen, slide);
  new Unroll(screen);
  const findParty = () =>
    view.centreOn(screen.believed, { radius: comfortableRadius(), animate: true });
  const showAll = () => view.fit(undefined, { animate: true });
  keepNoticesOver(screen.mapElement);
  return h(
    "main.board",
    screen.mapElement,
    controls(screen, { findParty, showAll }),
    lostNews(screen, slide),
    gainNews(screen),
    card(screen),
  );
}

/** Toasts and warnings lie over the map, to leave the clock clear. @param {Element} map */
function keepNoticesOver(map) {
  new ResizeObserver(() => {
    const { top, width } = map.getBoundingClientRect();
    document.body.style.setProperty("--map-top", `${top}px`);
    document.body.style.setProperty("--map-width", `${width}px`);
  }).observe(map);
}

/** Big enough to read across a room, and small enough to show the country around. */
function comfortableRadius() {
  return clamp(Math.min(innerWidth, innerHeight) / 15, 38, 140);
}

/**
 * The token walks each step that the journal has just told of, and the camera keeps it in sight.
 * An encounter has tokens of its own, and takes the camera until it ends.
 * @param {Screen} screen
 * @param {Slide} slide
 */
function followParty(screen, slide) {
  const closeIfPassed = closingOncePassed(screen);
  const { view } = screen;
  const glide = new Glide();
  const here = memo(() => screen.believed, same);
  const newSteps = followSteps(screen);
  /** @type {Hex | null} */
  let before = null;
  let party = screen.party;
  let stood = screen.part("token").point;
  effect(() => {
    const hex = screen.believed;
    const steps = newSteps();
    const { point } = screen.part("token");
    const path = [stood, ...steps.map((step) => at(step, hex[2])), point];
    const sameTier = before?.[2] === hex[2];
    if (!sameTier || party !== screen.party || slide.moves.peek()) glide.along([point]);
    else if (!same(stood, point)) glide.along(path.filter((one, i) => !same(path[i - 1], one)));
    if (before) closeIfPassed(before, [...steps, hex], hex);
    before = hex;
    party = screen.party;
    stood = point;
  });
  view.depth = here.value[2];
  view.centreOn(here.value, { radius: comfortableRadius() });
  const inEncounter = memo(() => Boolean(screen.part("encounter")));
  let hasCamera = true;
  let followed = screen.party;
  effect(() => {
    const hex = here.value;
    // A map that is unrolling moves the camera for itself.
    if (followed !== screen.party && !screen.gained.peek()) hasCamera = false;
    followed = screen.party;
    if (!inEncounter.value && (hex[2] !== view.depth || !hasCamera)) {
      view.depth = hex[2];
      view.centreOn(hex, { radius: comfortableRadius(), animate: true });
      screen.selected.value = null;
    } else if (!inEncounter.value && view.camera.width && !slide.moves.peek()) view.reveal(hex);
    hasCamera = !inEncounter.value;
  });
  const drawToken = (/** @type {Pen} */ pen) => {
    if (!here.value || inEncounter.value) return;
    const hasMovedOn = !same(slide.moves.value?.[0][1] ?? null, here.value);
    pen.token((hasMovedOn ? null : slide.party(pen)) ?? glide.at(pen), {
      size: clamp(pen.radius * 0.95, 24, 130 * magnification()),
    });
  };
  screen.layer(drawToken, { order: 20 });
}

/**
 * A hex that was tapped as somewhere to go would, once passed, only offer the way back.
 * One that the party already stood in stays open, since somebody may be reading it.
 * @param {Screen} screen
 * @returns {(start: Hex, trodden: Hex[], here: Hex) => void}
 */
function closingOncePassed({ selected }) {
  /** @type {Hex | null} */
  let reached = null;
  return (start, trodden, here) => {
    const tapped = selected.peek();
    if (!tapped) return;
    if (!liesIn(start, tapped) && trodden.some((hex) => liesIn(hex, tapped))) reached = tapped;
    if (reached === tapped && !liesIn(here, tapped)) selected.value = null;
  };
}

/**
 * @param {Screen} screen
 * @param {Pen} pen
 */
function drawLeg(screen, pen) {
  const leg = screen.part("leg");
  if (!leg) return;
  const width = clamp(pen.radius / 14, 2.5, 6);
  const dash = [2 * width, 2.5 * width];
  if (leg.exploring) pen.outline([leg.to], pen.colours.party, { width, dash });
  else
    pen.line([screen.part("token").point, leg.to], pen.colours.party, { width, dash, arrow: true });
}

/**
 * @param {Screen} screen
 * @param {Slide} slide
 */
function lostNews(screen, slide) {
  const told = whileNew(() => slide.mistake.value);
  const render = () => {
    if (!told.value) return null;
    const [thought, really] = told.value.map((hex) => screen.name(hex));
    const here = screen.name(screen.believed);
    const mistake =
      here === really
        ? `This is ${really}, not ${thought}.`
        : `What you took for ${thought} was ${really}. This is ${here}.`;
    const where = thought === really ? "The map is put right." : mistake;
    return h("div.board-news", h("h2", "You were lost!"), h("p", where));
  };
  return live(render, h("div", { role: "status" }));
}

/** @param {Screen} screen */
function gainNews(screen) {
  const told = whileNew(() => screen.gained.value?.told);
  const render = () => told.value && h("div.board-news", h("p", told.value));
  return live(render, h("div", { "aria-live": "polite" }));
}

/**
 * A signal that holds each piece of news for a few seconds.
 * @template T
 * @param {() => T} latest
 */
function whileNew(latest) {
  const told = signal(/** @type {T | null} */ (null));
  let timer = 0;
  effect(() => {
    told.value = latest();
    clearTimeout(timer);
    timer = setTimeout(() => (told.value = null), NEWS_MS);
  });
  return told;
}
