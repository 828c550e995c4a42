/** The map as something to point at: what a click, a hover and a drag do on it. */

import { button, iconButton } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { effect, live, memo, signal } from "../kit/signals.js";
import { units } from "../kit/units.js";
import { dark } from "../kit/theme.js";
import { magnification } from "../map/camera.js";
import { directionTo, same, within } from "../map/hexes.js";
import { TABS } from "./app.js";
import { brush } from "./brush.js";
import { DOUBLE_CLICK_MS, once } from "./clicks.js";
import { hoverCard } from "./hover.js";
import { isTyping } from "./keys.js";

/** @typedef {import("./app.js").App} App */
/** @typedef {import("./app.js").Hex} Hex */
/** @typedef {import("./app.js").Hit} Hit */

const ZOOM_STEP = 1.4;
const OPENING_RADIUS = 40;
const MAP_KEYS = /^(Arrow.+|Home|[-+=])$/;
const TAKES_ARROWS = "[tabindex], [type=radio], [type=range]";

/** @param {App} app */
export function board(app) {
  const { view } = app;
  const travelling = memo(
    () => !app.tool.value && Boolean(TABS.find(({ id }) => id === app.tab.value)?.travels),
  );
  effect(() => (view.dark = dark.value));
  effect(() => {
    units.value = app.part("rules").units;
    view.scale = scaleOf(app);
  });
  listen(app, travelling);
  holdTools(app);
  app.layer((pen) => highlight(app, pen, travelling.value), { order: 5 });

  const findParty = () => view.centreOn(app.position, { animate: true });
  app.key("f", "Find the party", findParty);
  view.cursorStart = () => (!travelling.peek() && app.selected.peek()) || app.believed;
  addEventListener("keydown", (event) => sendToMap(app, event), true);
  const zoom = h(
    "div.board-zoom.float",
    { "data-repeats": true },
    iconButton("plus", "Zoom in", () => view.zoomBy(ZOOM_STEP), { key: "+" }),
    iconButton("minus", "Zoom out", () => view.zoomBy(1 / ZOOM_STEP), { key: "−" }),
    iconButton("target", "Find the party", findParty, { key: "F" }),
    iconButton("map", "Show the whole map", () => view.fit(undefined, { animate: true })),
  );
  const corner = app.added.corner.map(({ render }) => live(render, h("div.float")));
  const top = h("div.board-top", corner, toolStrip(app));
  return h("main.board", app.mapElement, top, zoom, hoverCard(app, travelling));
}

/**
 * The map's own keys take the focus to it, from anything that has no use for them.
 * @param {App} app
 * @param {KeyboardEvent} event
 */
function sendToMap({ mapElement }, event) {
  const { target, key, ctrlKey, metaKey, altKey } = event;
  const isWanted = isTyping(event) || (target instanceof Element && target.matches(TAKES_ARROWS));
  if (target === mapElement || isWanted || ctrlKey || metaKey || altKey) return;
  if (!MAP_KEYS.test(key)) return;
  event.preventDefault();
  mapElement.focus({ focusVisible: false });
  mapElement.dispatchEvent(new KeyboardEvent("keydown", event));
}

/**
 * Start close enough to play, and from then on keep the party in sight.
 * @param {App} app
 */
export function openingView(app) {
  const here = memo(() => app.position, same);
  const believed = memo(() => app.believed, same);
  app.mapElement.focus({ focusVisible: false });
  app.view.depth = here.value[2];
  app.view.fit([here.value]); // This has the view measure the room that it has just been given.
  app.view.centreOn(here.value, { radius: OPENING_RADIUS * magnification() });
  if (!app.view.depth) fillWindow(app);
  effect(() => {
    // If both do not fit, the one that orders are given from wins.
    const tokens = [here.value, believed.value].filter((hex) => hex[2] === app.view.depth);
    for (const hex of tokens) app.view.reveal(hex);
  });
}

/**
 * With the party near an edge, slide the map so that less of the window is blank.
 * @param {App} app
 */
function fillWindow({ view, land, mapElement }) {
  const corners = land.extent().map((hex) => view.toScreen(hex));
  const margin = 4 * view.radius;
  /** @type {(axis: number, room: number) => number} */
  const slide = (axis, room) => {
    const places = corners.map((corner) => corner[axis]);
    const [before, after] = [Math.min(...places) - margin, room - Math.max(...places) - margin];
    return before + after > 0 ? (after - before) / 2 : Math.max(after, 0) - Math.max(before, 0);
  };
  const middle = [mapElement.clientWidth, mapElement.clientHeight].map(
    (room, axis) => room / 2 - slide(axis, room),
  );
  view.centreOn(view.hexAt(middle[0], middle[1]));
}

/** @param {Event} event */
function isTouch(event) {
  return event instanceof PointerEvent && event.pointerType === "touch";
}

/** @param {App} app */
function scaleOf(app) {
  const rules = app.part("rules");
  const [own] = app.part("campaign").tiers;
  if (!own || !rules.tiers) return { miles: rules.hex_miles };
  return { metres: rules.tiers[own].metres, leagueMetres: rules.league_metres };
}

/**
 * @param {App} app
 * @param {{peek(): boolean}} travelling
 */
function listen(app, travelling) {
  /** @param {Hex | null} hex */
  const hover = (hex) => {
    const old = app.hovered.peek();
    if (!(hex && old && same(hex, old))) app.hovered.value = hex;
  };
  /** @param {Hex} hex */
  const select = (hex) => (app.selected.value = app.land.has(hex) ? hex : null);
  /** @type {Hex | null} */
  let tapped = null;
  let tokenClickedAt = -Infinity;

  /** A switch of party has moved the map from under this click. @param {Hit} hit */
  const isOvertaken = ({ event }) =>
    app.playing.meant !== app.party || event.timeStamp - tokenClickedAt < DOUBLE_CLICK_MS;
  /** @type {(token: {click: () => unknown}, hit: Hit) => unknown} */
  const clickToken = (token, { event }) => {
    tokenClickedAt = event.timeStamp;
    return token.click();
  };

  /** @param {Hit} hit */
  function travelTo(hit) {
    const { hex, event } = hit;
    // A finger cannot hover, so its first tap shows the cost and its second gives the order.
    const firstTap = isTouch(event) && !(tapped && same(tapped, hex));
    const isNext = directionTo(app.believed, hex) !== null;
    // A far hex stays tapped: one more tap keeps its route, and the next sets out.
    tapped = isTouch(event) && (firstTap || !isNext) ? hex : null;
    hover(isTouch(event) ? tapped : hex);
    if (!firstTap) once(hit, () => (isNext ? app.travel(hex) : chooseFar(hex)));
  }

  /** @param {Hex} hex */
  function chooseFar(hex) {
    const isFar = hex[2] === app.believed[2] && !same(hex, app.believed) && app.land.has(hex);
    return isFar && app.farHex ? app.farHex.click(hex) : select(hex);
  }

  app.view.on("hover", ({ hex, ...hit }) => {
    const token = hex && !app.tool.peek() ? app.tokenAt(hit) : null;
    app.mapElement.title = token?.label ?? "";
    // A finger that lifts has not left the hex that it tapped.
    if (!isTouch(hit.event)) hover(token ? null : hex);
    if (hex) app.tool.peek()?.hover?.({ hex, ...hit });
  });
  app.view.on("click", (hit) => {
    const tool = app.tool.peek();
    const token = app.tokenAt(hit);
    if (tool) once(hit, () => tool.click?.(hit));
    else if (isOvertaken(hit)) return;
    else if (token) clickToken(token, hit);
    else if (!app.pointsAtHexes.peek()) return;
    else if (travelling.peek()) travelTo(hit);
    else select(hit.hex);
  });
  // What a finger last tapped is no longer pointed at once it has gone to another tab.
  effect(() => app.tab.value && (app.hovered.value = tapped = null));
  app.onSwitch(() => (app.hovered.value = tapped = null));
  app.view.on("context", ({ hex }) => {
    if (select(hex)) app.openTab("hex");
  });
}

/**
 * Hand the map's drags to whichever tool is held, and put it down on leaving its tab.
 * @param {App} app
 */
function holdTools(app) {
  const stroke = signal(/** @type {Hex[]} */ ([]));

  let held = { tool: app.tool.peek(), tab: app.tab.peek() };
  effect(() => {
    const [tool, tab] = [app.tool.value, app.tab.value];
    if (tab !== held.tab && tool === held.tool) app.tool.value = null;
    held = { tool, tab };
    app.view.tool = tool?.drag ?? (tool?.stroke ? brush(tool, stroke, app.land) : null);
    app.mapElement.classList.toggle("with-tool", Boolean(tool));
  });
  app.layer((pen) => pen.shade(stroke.value, pen.colours.accent, { alpha: 0.35 }), { order: 6 });
  const putDown = () => (app.tool.peek() ? (app.tool.value = null) : (app.selected.value = null));
  app.key("Escape", "Put the tool down, or select nothing", putDown);
}

/** @param {App} app */
function toolStrip(app) {
  return live(() => {
    const tool = app.tool.value;
    if (!tool) return null;
    const done = button("Done", () => (app.tool.value = null), { small: true, key: "Esc" });
    return [h("b", tool.label), h("span.muted", tool.hint), done];
  }, h("div.board-tool.float"));
}

/**
 * @param {App} app
 * @param {import("../map/pen.js").Pen} pen
 * @param {boolean} travelling
 */
function highlight(app, pen, travelling) {
  const [hovered, selected, tool] = [app.hovered.value, app.selected.value, app.tool.value];
  if (!app.pointsAtHexes.value && !tool) return;
  if (selected && !travelling) pen.outline([selected], pen.colours.accent, { width: 3 });
  if (!hovered || (tool && !tool.stroke && !tool.click)) return;
  if (tool || app.land.has(hovered)) {
    pen.outline(within(hovered, tool?.radius?.() ?? 0), pen.colours.ink, { width: 1.5 });
  }
}
