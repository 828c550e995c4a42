/** A map that is not yet a campaign, with the hex that the party would start in. */

import { api } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { effect, signal, tracked } from "../kit/signals.js";
import { dark } from "../kit/theme.js";
import { Land } from "../map/land.js";
import { MapView } from "../map/view.js";

/** @typedef {import("../map/hexes.js").Hex} Hex */
/** @typedef {{draft: string, guesses?: Record<string, string>, picture?: import("../map/view.js").Picture}} Offer */
/** @typedef {Server.DraftShown & {id: string}} Draft */
/** @typedef {{title: string, number: string, halves: number[]} | null} ChosenStart Where the GM has put the party. */

const FRONTISPIECE_RADIUS = 46;

export class Preview {
  element = h("div.start-map");
  land = new Land();
  draft = signal(/** @type {Draft | null} */ (null));
  start = signal(/** @type {Hex | null} */ (null));
  /** The terrain names whose meaning is a guess. @type {string[]} */
  guessed = [];
  #wanted = "";
  #chosenStart;

  /**
   * @param {import("../map/art.js").Art} art
   * @param {import("../kit/signals.js").Signal<ChosenStart>} chosenStart
   */
  constructor(art, chosenStart = signal(/** @type {ChosenStart} */ (null))) {
    this.#chosenStart = chosenStart;
    this.art = art;
    this.view = new MapView(this.element, this.land, art, { blankGrid: true });
    effect(() => (this.view.dark = dark.value));
    /** @param {import("../map/pen.js").Pen} pen */
    const drawParty = (pen) => this.start.value && pen.token(this.start.value, { kind: "party" });
    this.view.addLayer(tracked(drawParty, () => this.view.redraw()));
  }

  /**
   * Show a draft that the server holds, unless another is asked for meanwhile.
   * @param {Offer} offer
   */
  async show({ draft: id, picture, guesses = {} }) {
    this.#wanted = id;
    /** @type {Draft} */
    const draft = { ...(await api.get("/api/start/draft", { draft: id })), id };
    if (id !== this.#wanted) return;
    this.land.clear();
    this.land.setRow("map", "", draft.map);
    for (const [book, rows] of Object.entries(draft.rows)) {
      for (const [key, value] of rows) this.land.setRow(book, key, value);
    }
    this.view.picture = picture ?? null;
    this.guessed = Object.keys(guesses);
    this.draft.value = draft;
    this.start.value = this.#keptStart(draft) ?? draft.start;
    this.view.fit();
  }

  /** @param {Hex} hex */
  startIn(hex) {
    this.start.value = hex;
    const { grid } = this.land;
    const title = this.draft.peek()?.map.title ?? "";
    this.#chosenStart.value = { title, number: grid.name(hex), halves: grid.offset(hex) };
  }

  /**
   * The same map, read again in another layout or for other rules, keeps the number chosen.
   * @param {Draft} draft
   */
  #keptStart(draft) {
    const chosen = this.#chosenStart.peek();
    if (!chosen || chosen.title !== (draft.map.title ?? "")) return null;
    const { grid } = this.land;
    const [a, b] = chosen.halves;
    const either = [grid.hex(a, b), grid.hex(b, a)];
    return either.find((hex) => this.land.has(hex) && grid.name(hex) === chosen.number);
  }

  clear() {
    this.#chosenStart.value = null;
    this.#wanted = "";
    this.draft.value = this.start.value = this.view.picture = null;
    this.land.clear();
  }

  /**
   * The demo's country, with none of its secrets.
   * @param {Record<string, Server.Terrain>} terrain
   */
  async showDemo(terrain) {
    this.land.setTerrains(terrain);
    await this.show(await api.post("/api/start/demo-map"));
    for (const [hex, places] of [...this.land.placed()]) {
      this.land.setPlaces(
        hex,
        places.filter(({ found }) => found !== "exploring"),
      );
    }
    this.view.numbers = false;
    if (this.start.value) this.view.centreOn(this.start.value, { radius: FRONTISPIECE_RADIUS });
  }
}
