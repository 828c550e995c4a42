/** What the party sees and knows, laid over the GM's map, and the flags of the Hex tab. */

import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { entriesOf } from "../../kit/records.js";
import { memo } from "../../kit/signals.js";
import { capital } from "../../kit/words.js";
import { Area } from "../../map/area.js";
import { clamp } from "../../map/camera.js";
import { at, directions, neighbour, same } from "../../map/hexes.js";
import { Slide } from "../../player/slide.js";
import { FLAGS, drawFlags, drawSign } from "../../player/tokens.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../app.js").Hex} Hex */
/** @typedef {import("../../map/pen.js").Pen} Pen */

const UNVEILED_TABS = ["map", "encounter"];
const INSETS_FROM = 20;

/** @param {App} app */
export function addOverlay(app) {
  const everSeen = memo(() => seenByTier(app));
  app.layer((pen) => drawKnown(app, pen, everSeen.value), { order: -10 });
  app.layer((pen) => drawProvisional(app, pen), { order: -5 });
  app.layer((pen) => drawMarks(app, pen), { order: -3 });
  app.layer((pen) => drawDetail(app, pen), { order: -4, tabs: ["players", "hex"] });
  app.layer((pen) => drawUntruePlaces(app, pen), { order: 2, tabs: ["players", "hex"] });
  app.layer((pen) => drawUntrueRoads(app, pen), { order: -2, tabs: ["players", "hex"] });
  new Slide(app);
  app.hoverNote((hex) => app.tab.value === "players" && h("p.muted", asCharted(app, hex)));
  app.section({
    tab: "hex",
    order: 38,
    title: "What the party knows",
    render: () => app.selected.value && flags(app, app.selected.value),
  });
}

/** @type {(app: App, hex: Hex) => string[]} */
const deedsIn = (app, hex) => app.rows("deeds").get(hex) ?? [];

/** @param {App} app */
function seenByTier(app) {
  const rows = app.rows("deeds").entries();
  /** @type {(depth: number) => Hex[]} */
  const seenOn = (depth) =>
    rows.filter(([hex, deeds]) => hex[2] === depth && deeds.includes("seen")).map(([hex]) => hex);
  return [0, 1, 2, 3, 4].map((depth) => new Area(() => seenOn(depth)));
}

/**
 * The unseen is washed pale, most of all on the Players tab. A dashed line rings what is in sight.
 * @param {App} app
 * @param {Pen} pen
 * @param {Area[]} everSeen
 */
function drawKnown(app, pen, everSeen) {
  if (UNVEILED_TABS.includes(app.tab.value) || app.part("encounter")) return;
  const depth = Math.min(pen.depth, app.position[2]);
  const seen =
    depth === pen.depth && pen.radius >= INSETS_FROM
      ? pen.visible().filter((hex) => deedsIn(app, hex).includes("seen"))
      : everSeen[depth];
  pen.veil(seen, pen.colours.paper, { alpha: app.tab.value === "players" ? 0.5 : 0.28 });
  pen.outline(seen, `${pen.colours.ink}90`, { width: 1.5 });
  pen.outline(app.part("sight"), pen.colours.halo, { width: 4.5 });
  pen.outline(app.part("sight"), pen.colours.warn, { width: 2.5, dash: [7, 5] });
}

/**
 * Where a lost party has drawn things that belong elsewhere.
 * @param {App} app
 * @param {Pen} pen
 */
function drawProvisional(app, pen) {
  const drawn = app.rows("overdrawn").entries();
  const astray = drawn.filter(([hex, { really }]) => hex[2] === pen.depth && !same(hex, really));
  const hexes = astray.map(([hex]) => hex);
  pen.shade(hexes, pen.colours.secret, { alpha: 0.3, pattern: "hatch" });
  pen.outline(hexes, pen.colours.secret, { width: 1.5, dash: [3, 4] });
}

/**
 * @param {App} app
 * @param {Pen} pen
 */
function drawMarks(app, pen) {
  const marked = app.rows("warden marks").entries();
  for (const [hex, sign] of marked) if (pen.sees(hex)) drawSign(pen, hex, sign, true);
}

/**
 * Roads that the players have where none runs, dashed in red. True ones that a lost party has
 * drawn in the wrong place are left to the hatching.
 * @param {App} app
 * @param {Pen} pen
 */
function drawUntrueRoads(app, pen) {
  const style = { width: clamp(pen.radius / 12, 2, 4), dash: [6, 6] };
  /** @param {Hex} hex */
  const roadsIn = (hex) => {
    const overdrawn = app.rows("overdrawn").get(hex);
    return (overdrawn ? overdrawn.was : app.rows("chart").get(hex))?.ways?.[0] ?? 0;
  };
  for (const [hex] of app.rows("chart").entries()) {
    if (hex[2] || !pen.sees(hex)) continue;
    for (const direction of directions(roadsIn(hex) & ~app.land.ways(hex)[0])) {
      const next = neighbour(hex, direction);
      const isDrawnBack = roadsIn(next) & (1 << ((direction + 3) % 6));
      if (direction < 3 || !isDrawnBack) pen.line([hex, next], pen.colours.danger, style);
    }
  }
}

/**
 * Each hex's flags; and, inset, the terrain that the players have there if it is not the true one
 * or they have it only from a map.
 * @param {App} app
 * @param {Pen} pen
 */
function drawDetail(app, pen) {
  const hexes = pen.radius < INSETS_FROM ? [] : pen.visible();
  drawFlags(
    pen,
    hexes.map((hex) => [hex, deedsIn(app, hex)]),
  );
  const kinds = app.part("rules").terrain;
  const size = clamp(pen.radius * 0.62, 16, 44);
  /** @type {Map<string, HTMLCanvasElement>} */
  const icons = new Map();
  for (const hex of hexes) {
    const { terrain, flags = [] } = app.rows("chart").get(hex) ?? {};
    const isTrue = terrain === app.land.source(hex)?.terrain;
    if (!terrain || !kinds[terrain] || (isTrue && flags.includes("seen"))) continue;
    const { symbol, colour } = kinds[terrain];
    const icon =
      icons.get(terrain) ?? app.art.terrainIcon(symbol, { colour, size, dark: app.view.dark });
    icons.set(terrain, icon);
    const [x, y] = pen.at(hex).map((part, axis) => part + pen.radius * (axis ? -0.3 : 0.42));
    pen.ctx.beginPath();
    pen.ctx.arc(x, y, size * 0.56, 0, 2 * Math.PI);
    pen.ctx.fillStyle = isTrue ? pen.colours.halo : pen.colours.danger;
    pen.ctx.fill();
    pen.ctx.drawImage(icon, x - size / 2, y - size / 2, size, size);
  }
}

/**
 * Places that the players have where there is no such place, named in red.
 * @param {App} app
 * @param {Pen} pen
 */
function drawUntruePlaces(app, pen) {
  for (const hex of pen.radius < INSETS_FROM ? [] : pen.visible()) {
    const charted = app.rows("chart").get(hex)?.places ?? [];
    const isReal = (/** @type {string} */ name) =>
      app.land.places(hex).some((x) => x.name === name);
    const [untrue] = charted.filter(({ name }) => !isReal(name));
    const style = { colour: pen.colours.danger, italic: true, dy: pen.radius * 0.2 };
    if (untrue) pen.text(`“${untrue.name}”`, hex, style);
  }
}

/**
 * @param {App} app
 * @param {Hex} hex
 */
function asCharted(app, hex) {
  const charted = app.rows("chart").get(hex);
  if (!charted?.terrain) return "The players’ map shows no terrain here.";
  const really = app.rows("overdrawn").get(hex)?.really ?? hex;
  const how = charted.flags?.includes("seen") ? "" : ", by hearsay";
  const astray = !same(really, hex) && h("span.secret", ` That is really ${app.name(really)}.`);
  return [`The players’ map has ${charted.terrain} here${how}.`, astray];
}

/**
 * @param {App} app
 * @param {Hex} hex
 */
function flags(app, hex) {
  const done = deedsIn(app, hex);
  const switches = entriesOf(FLAGS).map(([flag, [icon, title]]) => {
    const pressed = done.includes(flag);
    const flip = () => app.order({ type: "set-flag", hexes: [hex], flag, on: !pressed });
    return button(capital(flag), flip, { icon, title, pressed, small: true });
  });
  const place = () => app.order({ type: "place-party", hex });
  const isHere = same(at(app.position, hex[2]), hex);
  return [
    h("div.knowledge-flags", switches),
    h(
      "div.row",
      h("p.muted.small.grow", asCharted(app, hex)),
      !isHere && button("Put the party here", place, { small: true }),
    ),
  ];
}
