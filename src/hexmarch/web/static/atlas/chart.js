/** An atlas's map: the players' own, with a way down through the tiers. */

import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { live, signal } from "../kit/signals.js";
import { capital } from "../kit/words.js";
import { at, children } from "../map/hexes.js";
import { middleOf, tierForZoom } from "../map/ladder.js";
import { fetchImage } from "../picture/fit.js";
import { card } from "../player/card.js";
import { controls, drawKnowledge, setUpMap } from "../player/chart.js";
import { drawTile } from "../player/tokens.js";

/** @typedef {import("./screen.js").AtlasScreen} AtlasScreen */
/** @typedef {import("../map/hexes.js").Hex} Hex */

/** @param {AtlasScreen} screen */
export function chartOf(screen) {
  const { view, atlas } = screen;
  setUpMap(screen);
  if (!atlas.land) screen.layer((pen) => drawKnowledge(screen, pen), { order: -10 });
  addTiles(screen);
  const depth = signal(0);
  view.on("camera", () => {
    const suits = tierForZoom(view, 0, screen.deepest);
    if (suits !== view.depth) view.depth = suits;
    depth.value = suits;
  });
  screen.hexNote({ order: -20, render: (hex) => wayDown(screen, hex) });
  const tier = live(() => depth.value > 0 && wayUp(screen, depth.value));
  const showAll = () => {
    view.depth = 0;
    view.fit(undefined, { animate: true });
  };
  const whom = atlas.edition === "home" ? "home" : "the party";
  const moves = { findParty: () => screen.look(screen.believed), showAll, whom };
  return h("main.board", screen.mapElement, tier, controls(screen, moves), card(screen));
}

/** @param {AtlasScreen} screen @param {Hex} hex */
function wayDown(screen, hex) {
  const { atlas, land } = screen;
  const isKnown = (/** @type {Hex} */ sub) =>
    screen.rows("hexes").get(sub) || land.cover(sub) || land.number(sub) !== land.number(hex);
  if (hex[2] >= screen.deepest || !children(hex).some(isKnown)) return null;
  const descend = () => {
    screen.selected.value = null;
    screen.view.depth = hex[2] + 1;
    screen.view.centreOn(at(hex, hex[2] + 1), { radius: 48, animate: true });
  };
  const title = `On the ${capital(atlas.tiers[hex[2] + 1] ?? "next")} tier`;
  return h("div.row", button("Look closer", descend, { icon: "layers", title }));
}

/** @param {AtlasScreen} screen @param {number} depth */
function wayUp(screen, depth) {
  const climb = () => screen.look(at(middleOf(screen.view), depth - 1));
  const [own, above] = [depth, depth - 1].map((one) => capital(screen.atlas.tiers[one] ?? ""));
  return h("div.atlas-tier", button(`${own} tier`, climb, { icon: "up", title: `Up to ${above}` }));
}

/** @param {AtlasScreen} screen */
async function addTiles(screen) {
  const { tiles } = screen.atlas;
  const images = await Promise.all(tiles.map(([, address]) => fetchImage(address)));
  screen.layer((pen) => tiles.forEach(([hex], i) => drawTile(pen, hex, images[i])), { order: -20 });
}
