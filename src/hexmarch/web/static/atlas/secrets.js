/** What the GM's atlas has and the players' lacks: her notes, her picture, and every party. */

import { badge } from "../kit/display.js";
import { h } from "../kit/dom.js";
import { at, same } from "../map/hexes.js";
import { fetchImage, fitThrough, placement } from "../picture/fit.js";
import { textOf } from "../player/note.js";
import { drawFlags, drawSign, inView } from "../player/tokens.js";

/** @typedef {import("./screen.js").AtlasScreen} AtlasScreen */
/** @typedef {import("../map/pen.js").Pen} Pen */

/**
 * @param {AtlasScreen} screen
 * @param {Server.TrueLand} land
 * @param {import("./replay.js").Replay} replay
 */
export function addSecrets(screen, { others, backdrop }, replay) {
  /** @param {Server.KeyedHex | Server.KeyedPlace | undefined} keyed */
  const notesOf = (keyed) =>
    keyed?.notes && h("div.gm-notes", textOf(screen, { note: keyed.notes }));
  screen.hexNote({ order: -5, render: (hex) => notesOf(screen.rows("hexes").get(hex)) });
  screen.aboutPlace = (/** @type {Server.KeyedPlace} */ place) => [
    place.found === "exploring" && h("p", badge("Hidden", "secret")),
    notesOf(place),
  ];
  screen.layer((pen) => drawMarks(screen, pen), { order: -10 });
  /** Parties in one hex share a shield, whose label tells of them all. @param {Pen} pen */
  const drawOthers = (pen) => {
    const replayed = at(replay.stops[replay.index.value].hex, pen.depth);
    const hexes = others.map(([, hex]) => at(hex, pen.depth));
    hexes.forEach((hex, index) => {
      if (hexes.findIndex((one) => same(one, hex)) < index) return;
      const names = others.filter((_, i) => same(hexes[i], hex)).map(([name]) => name);
      const text = `${same(hex, replayed) ? "With " : ""}${names.join(", ")}`;
      pen.token(hex, { colour: pen.colours.accent, text });
    });
  };
  screen.layer(drawOthers, { order: 19 });
  if (backdrop) layUnder(screen, backdrop);
}

/** @param {AtlasScreen} screen @param {Pen} pen */
function drawMarks(screen, pen) {
  const key = screen.rows("hexes");
  for (const hex of inView(pen, key)) {
    const { flags = [], signs } = key.get(hex) ?? {};
    drawFlags(pen, [[hex, flags]]);
    if (signs) drawSign(pen, hex, signs[signs.length - 1].symbol, true);
  }
}

/** @param {AtlasScreen} screen @param {Server.Backdrop} backdrop */
async function layUnder({ view, land, deepest }, backdrop) {
  const where = placement(fitThrough(land.grid, backdrop.anchors), backdrop);
  const image = await fetchImage(backdrop.address);
  view.picture = { image, ...where, closeTerrain: deepest ? 1 : 0 };
}
