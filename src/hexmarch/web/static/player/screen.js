/** All that a part of the player page can see and do. Each subject's `index.js` is given it. */

import { address } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { remembered } from "../kit/remembered.js";
import { signal, tracked } from "../kit/signals.js";
import { insert } from "../kit/store.js";
import { MapView } from "../map/view.js";

/** @typedef {import("../map/hexes.js").Hex} Hex */
/** @typedef {import("../kit/dom.js").Content} Content */
/** @typedef {{order?: number, render: () => Content | Promise<Content>}} Piece */
/** @typedef {{order?: number, render: (hex: Hex) => Content | Promise<Content>}} HexNote */

export class Screen {
  /** The hex that was last tapped, whose card is open. */
  selected = remembered("players' hex", /** @type {Hex | null} */ (null), sessionStorage);
  hovered = signal(/** @type {Hex | null} */ (null));
  mapElement = h("div.board-map");
  added = {
    /** @type {Piece[]} */ facts: [],
    /** @type {(Piece & {title?: string, folded?: boolean})[]} */ sections: [],
    /** @type {HexNote[]} */ hexNotes: [],
    /** @type {Piece[]} */ overlays: [],
  };
  /** More about a place, beneath its text. @type {(place: Server.ShownPlace) => Content} */
  aboutPlace = () => null;

  #feed;

  /**
   * @param {import("./feed.js").Feed} feed
   * @param {import("../map/art.js").Art} art
   */
  constructor(feed, art) {
    this.#feed = feed;
    this.art = art;
    this.land = feed.land;
    this.gained = feed.gained;
    this.view = new MapView(this.mapElement, this.land, art, { blankGrid: true });
  }

  // What the party knows. Reading any of it subscribes.

  /**
   * @template {keyof Server.PlayerValues} Name
   * @param {Name} name
   * @returns {Server.PlayerValues[Name]}
   */
  part(name) {
    return this.#feed.part(name).value;
  }

  /**
   * @template {keyof Server.PlayerRows} Name
   * @param {Name} name
   * @returns {import("../kit/store.js").Rows<Server.PlayerRows[Name][0], Server.PlayerRows[Name][1]>}
   */
  rows(name) {
    return this.#feed.rows(name);
  }

  /** Rises with each update. */
  get revision() {
    return this.#feed.revision.value;
  }

  /** Changes whenever the screen passes to another party. */
  get party() {
    return this.#feed.party.value;
  }

  /** What this player alone is shown. A shared link has none. */
  get seat() {
    return this.#feed.seat.value;
  }

  /** @returns {Hex} Where the party believes it is, on the tier being travelled. */
  get believed() {
    return this.part("token").hex;
  }

  /** @param {Hex} hex */
  name(hex) {
    return this.land.grid.name(hex);
  }

  /**
   * @param {Hex} hex
   * @param {string} handout
   * @returns {string | null} Null if it cannot be had.
   */
  handoutAddress(hex, handout) {
    return address("/play/handout", { hex: this.name(hex), handout }).href;
  }

  /** Opens a hex's card, and brings it into view. @param {Hex} hex */
  visit(hex) {
    this.selected.value = hex;
    this.view.reveal(hex);
  }

  // Places on the page.

  /** @param {Piece} fact One short line under the clock. */
  fact(fact) {
    insert(this.added.facts, fact);
  }

  /** @param {Piece & {title?: string, folded?: boolean}} section It hides if it renders nothing. */
  section(section) {
    insert(this.added.sections, section);
  }

  /** @param {HexNote} note In the card of the hex that was tapped. Below 0 is above its places. */
  hexNote(note) {
    insert(this.added.hexNotes, note);
  }

  /** @param {Piece} overlay It places itself, over all the rest. */
  overlay(overlay) {
    insert(this.added.overlays, overlay);
  }

  /**
   * Draw on the map, and again whenever anything that `draw` read changes.
   * @param {(pen: import("../map/pen.js").Pen) => void} draw
   * @param {{order?: number}} [options]
   */
  layer(draw, options) {
    const watched = tracked(draw, () => layer.redraw());
    const layer = this.view.addLayer(watched, options);
    return layer;
  }
}
