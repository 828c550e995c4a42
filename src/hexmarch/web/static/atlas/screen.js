/** The player screen's workings, filled once from an atlas and never from a server. */

import { signal } from "../kit/signals.js";
import { SPAN, at } from "../map/hexes.js";
import { USUAL_RADIUS, showTier } from "../map/ladder.js";
import { Feed } from "../player/feed.js";
import { Screen } from "../player/screen.js";

/** @typedef {import("../map/hexes.js").Hex} Hex */

/** In CSS pixels. A map whose hexes would be any smaller opens on the party, and not whole. */
const SMALLEST_AT_FIRST = 13;

export class AtlasScreen extends Screen {
  /** What is typed in the search box. */
  sought = signal("");
  /** On a phone, whether the journal is pulled up over the map. */
  isDrawerOpen = signal(/** @type {boolean} */ (false));

  /**
   * @param {Server.Atlas} atlas
   * @param {import("../map/art.js").Art} art
   */
  constructor(atlas, art) {
    const feed = filled(atlas);
    super(feed, art);
    this.feed = feed;
    this.atlas = atlas;
    /** All that it holds, however far back the home map's slider takes the rows. */
    this.known = this.rows("hexes").entries();
    const depths = [...this.known, ...(atlas.land?.painted ?? [])]
      .map(([hex]) => hex[2])
      .concat((atlas.land?.detail ?? []).map(([[depth]]) => depth));
    /** The finest tier of which anything is known. */
    this.deepest = depths.reduce((a, b) => Math.max(a, b), 0);
  }

  get believed() {
    return this.atlas.here;
  }

  /** @type {Screen["handoutAddress"]} */
  handoutAddress(_, handout) {
    return this.atlas.handouts[handout] ?? null;
  }

  showAll() {
    const { view } = this;
    view.fit();
    if (view.radius < SMALLEST_AT_FIRST) view.centreOn(at(this.believed, 0), { radius: 24 });
  }

  /** Opens a hex's card, and brings the hex into view on its own tier. @param {Hex} hex */
  visit(hex) {
    const { view } = this;
    this.selected.value = hex;
    this.isDrawerOpen.value = false;
    const isLegible = view.camera.goal.scale / SPAN ** hex[2] > USUAL_RADIUS / 2;
    if (hex[2] === view.depth && isLegible) view.reveal(hex);
    else this.look(hex);
  }

  /** @param {Hex} hex */
  look(hex) {
    showTier(this.view, hex[2], hex);
  }
}

/** @param {Server.Atlas} atlas */
function filled({ sheet, factions, chart, pins, territory, land }) {
  const feed = new Feed();
  feed.takeIn({ parts: { map: sheet, factions }, rows: { hexes: chart, pins, territory } }, true);
  if (!land) return feed;
  const { legend, ground, painted, ways, labels } = land;
  feed.land.setTerrains(land.terrains);
  for (const [book, rows] of Object.entries({ legend, ground, painted, ways, labels })) {
    for (const [key, value] of rows) feed.land.setRow(book, key, value);
  }
  for (const [hex, { places }] of land.key) if (places) feed.land.setPlaces(hex, places);
  for (const [where, patch] of land.detail) feed.land.setDetail(where, patch);
  feed.rows("hexes").write([...land.key, ...land.finds]);
  return feed;
}
