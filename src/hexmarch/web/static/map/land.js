/** What a map shows: the GM's true land, or what the party knows of it. */

import { Detail } from "./detail.js";
import { Grid, boxRound } from "./grid.js";
import { STEPS, at, distance, key, parent } from "./hexes.js";

/** @typedef {import("./hexes.js").Hex} Hex */
/** @typedef {import("./grid.js").Box} Box */
/** @typedef {import("./art.js").Kind} Kind */
/** @typedef {{name: string, symbol?: string, found?: string, find?: boolean}} Place */
/** @typedef {{text: string, secret?: boolean}} Label */
/** @typedef {[roads: number, rivers: number]} Ways */
/** @typedef {{hex: Hex, ways?: Ways, places?: Place[], finds?: Place[], surface?: [string, number], label?: Label, painted?: number, beneath?: number}} Features */
/** @typedef {{across: number, down: number, ground: Uint16Array, features: Map<string | number, Features>}} Patch */
/** @typedef {(hexes: Hex[] | null) => void} Watcher Told which hexes look different; null is all. */

/** Columns and rows in a patch, as in `world/ground.py`. */
export const PATCH = 32;
/** @type {Ways} */
const NO_WAYS = [0, 0];
/** @type {Kind} */
const UNASSIGNED = { symbol: "unassigned" };
/** Past this many changed hexes in a patch, the whole map is redrawn. */
const FEW = 64;
/** Made-up terrain may be in no line of the legend, so it has numbers of its own, from here up. */
const MADE_UP = 0x10000;

/** @type {(across: number, down: number) => number} */
const patchId = (across, down) => across * 0x4000 + down;
/** @type {(column: number, row: number) => number} */
const indexIn = (column, row) => (row & (PATCH - 1)) * PATCH + (column & (PATCH - 1));

/** A hex's key within its patch. Numbers are quicker, and most hexes can have one. @param {Hex} hex */
const slot = (hex) => (hex[2] ? key(hex) : ((hex[0] & 0xff) << 8) | (hex[1] & 0xff));

export class Land {
  grid = new Grid();
  /** @type {Set<Watcher>} */
  watchers = new Set();
  /** @type {Record<string, Kind>} */
  #terrains = {};
  /** @type {Map<number, Server.Source>} */
  #legend = new Map();
  /** @type {Map<number, Patch>} */
  #patches = new Map();
  #detail = new Detail();
  /** @type {string[]} */
  #madeUp = [];
  /** Filled hex by hex, so a sub-hex may be known though its parent is not. */
  #piecemeal = false;

  /** @param {import("./grid.js").GridJson} json */
  setGrid(json) {
    const grid = new Grid(json);
    if (JSON.stringify(grid) === JSON.stringify(this.grid)) return;
    const features = [...this.#features()];
    this.grid = grid;
    for (const patch of this.#patches.values()) patch.features.clear();
    for (const found of features) this.#open(found.hex).features.set(slot(found.hex), found);
    this.#changed(null);
  }

  /** @param {Record<string, Kind>} terrains */
  setTerrains(terrains) {
    if (JSON.stringify(terrains) === JSON.stringify(this.#terrains)) return;
    this.#terrains = terrains;
    this.#changed(null);
  }

  /** Local detail stays, with its finds, since it does not come again with the rest. */
  clear() {
    const kept = [...this.#features()].filter(({ finds }) => finds);
    this.#legend.clear();
    this.#patches.clear();
    for (const { hex, finds } of kept) this.#featuresOf(hex).finds = finds;
    this.#changed(null);
  }

  /** Takes a row of one of the world's ledgers. @param {string} book @param {any} rowKey @param {any} value */
  setRow(book, rowKey, value) {
    if (book === "map") this.setGrid(value?.grid ?? {});
    else if (book === "legend") this.#setSource(rowKey, value);
    else if (book === "ground") this.#setGround(rowKey, value);
    else if (book === "painted") this.#set(rowKey, "painted", value, true);
    else if (book === "ways") this.setWays(rowKey, value);
    else if (book === "places") this.setPlaces(rowKey, value);
    else if (book === "labels") this.setLabel(rowKey, value);
  }

  /** @param {Hex} hex @param {string | null} terrain Null if it is unassigned. */
  setTerrain(hex, terrain) {
    this.#piecemeal = true;
    let number = 1;
    while (this.#legend.has(number) && this.#legend.get(number)?.terrain !== terrain) number++;
    this.#legend.set(number, { name: terrain ?? "unassigned", terrain });
    this.#setNumber(hex, number);
  }

  /** Makes a hex unknown again. @param {Hex} hex */
  forget(hex) {
    this.#setNumber(hex, 0);
    this.setWays(hex, null);
    this.setSurface(hex, null);
    this.setPlaces(hex, null);
    this.setLabel(hex, null);
  }

  /** @param {Hex} hex @param {number[] | null} ways */
  setWays(hex, ways) {
    this.#set(hex, "ways", ways?.some(Boolean) ? [ways[0], ways[1] ?? 0] : null);
  }

  /** @param {Hex} hex @param {Place[] | null} places */
  setPlaces(hex, places) {
    this.#set(hex, "places", places?.length ? places : null, true);
  }

  /** @param {Hex} hex @param {Label | null} label */
  setLabel(hex, label) {
    this.#set(hex, "label", label);
  }

  /** What the party has seen of a sub-hex's detail. @param {Hex} hex @param {[cover: string, streams: number] | null} surface */
  setSurface(hex, surface) {
    this.#set(hex, "surface", surface);
  }

  /** For the GM, a whole patch of it. @param {import("./detail.js").PatchAt} at @param {Server.DetailPatch | null} patch */
  setDetail(at, patch) {
    const old = this.#detail.patch(at);
    const changed = this.#detail.set(at, patch);
    if (JSON.stringify(old?.finds) !== JSON.stringify(patch?.finds)) {
      for (const [hex] of old?.finds ?? []) this.#featuresOf(hex).finds = undefined;
      for (const [hex, finds] of patch?.finds ?? []) {
        this.#featuresOf(hex).finds = finds.map((place) => ({ ...place, find: true }));
      }
      changed.push(...[...(old?.finds ?? []), ...(patch?.finds ?? [])].map(([hex]) => hex));
    }
    if (changed.length) this.#changed(changed);
  }

  /** A hex's legend number, or 0. A sub-hex has its parent's, unless painted or made up. @param {Hex} hex */
  number(hex) {
    const [column, row] = this.grid.offset(at(hex, 0));
    const patch = this.patch(column >> 5, row >> 5);
    if (!patch) return 0;
    const number = patch.ground[indexIn(column, row)];
    if (!number && !this.#piecemeal) return 0;
    for (let sub = hex; sub[2]; sub = parent(sub)) {
      const painted = patch.features.size && patch.features.get(key(sub))?.painted;
      if (painted) return painted;
      const terrain = this.#detail.terrain(sub);
      if (terrain)
        return MADE_UP + (this.#madeUp.indexOf(terrain) + 1 || this.#madeUp.push(terrain));
    }
    return number;
  }

  /** A patch of kindred ground, or ground to fight on. Null is the usual for its terrain. @param {Hex} hex */
  cover(hex) {
    const features = this.#find(hex);
    if (features?.surface) return features.surface[0] || null;
    return features?.painted ? null : this.#detail.cover(hex);
  }

  /** A bit for each direction in which a stream leaves a sub-hex. @param {Hex} hex */
  streams(hex) {
    return this.#piecemeal ? (this.#find(hex)?.surface?.[1] ?? 0) : this.#detail.streams(hex);
  }

  /** @param {number} number @returns {Server.Source | undefined} */
  #line(number) {
    const terrain = number > MADE_UP && this.#madeUp[number - MADE_UP - 1];
    return terrain ? { name: terrain, terrain } : this.#legend.get(number);
  }

  /** @param {Hex} hex */
  has(hex) {
    return this.number(hex) !== 0;
  }

  /** @param {Hex} hex */
  source(hex) {
    return this.#line(this.number(hex)) ?? null;
  }

  /** How a line of the legend is drawn. @param {number} number @returns {Kind} */
  kind(number) {
    const { name, terrain } = this.#line(number) ?? {};
    if (terrain && Object.hasOwn(this.#terrains, terrain)) return this.#terrains[terrain];
    return name && name !== UNASSIGNED.symbol ? { ...UNASSIGNED, line: number } : UNASSIGNED;
  }

  /** How the hexes that the map calls this are drawn. @param {string} name */
  kindCalled(name) {
    return this.kind([...this.#legend].find(([, source]) => source.name === name)?.[0] ?? 0);
  }

  /** On a finer tier, they run through the sub-hexes between two centres (B2). @param {Hex} hex @returns {Ways} */
  ways(hex) {
    const own = this.#find(hex)?.ways;
    if (own || !hex[2]) return own ?? NO_WAYS;
    const whole = at(hex, 0);
    const ways = this.ways(whole);
    const centre = at(whole, hex[2]);
    const steps = distance(centre, hex);
    if (!steps || ways === NO_WAYS) return ways;
    const d = STEPS.findIndex(
      ([q, r]) => hex[0] - centre[0] === q * steps && hex[1] - centre[1] === r * steps,
    );
    if (d < 0) return NO_WAYS;
    const both = (1 << d) | (1 << ((d + 3) % 6));
    return [both * ((ways[0] >> d) & 1), both * ((ways[1] >> d) & 1)];
  }

  /** The GM's own, and then any finds. @param {Hex} hex */
  places(hex) {
    const { places = [], finds } = this.#find(hex) ?? {};
    return finds ? [...places, ...finds] : places;
  }

  /** @param {Hex} hex */
  label(hex) {
    return this.#find(hex)?.label ?? null;
  }

  /** Whether a place is drawn here: the hex's own, or that of a coarser one centred on it. @param {Hex} hex @returns {boolean} */
  settled(hex) {
    const { places, finds } = this.#find(hex) ?? {};
    if (places || finds) return true;
    return hex[2] > 0 && !((hex[0] | hex[1]) & 3) && this.settled(parent(hex));
  }

  /** @returns {Generator<[Hex, Place[]]>} */
  *placed() {
    for (const { hex, places } of this.#features()) if (places) yield [hex, places];
  }

  /** Hexes at the corners of all that is on the map; none if it is empty. */
  extent() {
    const patches = [...this.#patches.values()].filter(({ ground }) => ground.some(Boolean));
    const rim = boxRound(patches.map(({ across, down }) => [across, down]));
    /** @type {[number, number][]} */
    const offsets = [];
    for (const { across, down, ground } of patches) {
      if (across > rim.left && across < rim.right && down > rim.top && down < rim.bottom) continue;
      ground.forEach((number, i) => {
        if (number) offsets.push([across * PATCH + (i % PATCH), down * PATCH + (i >> 5)]);
      });
    }
    if (!offsets.length) return [];
    const { left, top, right, bottom } = boxRound(offsets);
    const columns = [left, Math.min(left + 1, right), right];
    const rows = [top, Math.min(top + 1, bottom), bottom];
    return columns.flatMap((column) => rows.map((row) => this.grid.hex(column, row)));
  }

  /** @param {number} across @param {number} down */
  patch(across, down) {
    return this.#patches.get(patchId(across, down));
  }

  /** @param {Hex} hex */
  patchOf(hex) {
    const [column, row] = this.grid.offset(at(hex, 0));
    return this.patch(column >> 5, row >> 5);
  }

  /** The patches under a box of map units. @param {Box} box */
  patchesIn(box) {
    const { left, top, right, bottom } = this.grid.span(box);
    const found = [];
    for (let down = (top - 1) >> 5; down <= (bottom + 1) >> 5; down++) {
      for (let across = (left - 1) >> 5; across <= (right + 1) >> 5; across++) {
        const patch = this.patch(across, down);
        if (patch) found.push(patch);
      }
    }
    return found;
  }

  *#features() {
    for (const patch of this.#patches.values()) yield* patch.features.values();
  }

  /** @param {Hex} hex */
  #find(hex) {
    const features = this.patchOf(hex)?.features;
    return features?.size ? features.get(slot(hex)) : undefined;
  }

  /** The patch that holds a hex, made if need be. @param {Hex} hex */
  #open(hex) {
    const [column, row] = this.grid.offset(at(hex, 0));
    const across = column >> 5;
    const down = row >> 5;
    let patch = this.patch(across, down);
    if (!patch) {
      patch = { across, down, ground: new Uint16Array(PATCH * PATCH), features: new Map() };
      this.#patches.set(patchId(across, down), patch);
    }
    return patch;
  }

  /** @param {Hex} hex */
  #featuresOf(hex) {
    const { features } = this.#open(hex);
    const found = features.get(slot(hex)) ?? { hex };
    features.set(slot(hex), found);
    return found;
  }

  /**
   * @template {"ways" | "places" | "label" | "painted" | "surface"} Field
   * @param {Hex} hex @param {Field} field @param {Features[Field] | null} value
   * @param {boolean} detail Whether coarser tiers should show that something lies beneath.
   */
  #set(hex, field, value, detail = false) {
    const before = this.#find(hex)?.[field];
    if (before ? JSON.stringify(before) === JSON.stringify(value) : !value) return;
    this.#featuresOf(hex)[field] = value ?? undefined;
    for (let depth = 0; detail && depth < hex[2]; depth++) {
      const above = this.#featuresOf(at(hex, depth));
      above.beneath = (above.beneath ?? 0) + Number(Boolean(value)) - Number(Boolean(before));
    }
    this.#changed([hex]);
  }

  /** @param {Hex} hex @param {number} number */
  #setNumber(hex, number) {
    if (hex[2]) return this.#set(hex, "painted", number || null);
    const { ground } = this.#open(hex);
    const index = indexIn(...this.grid.offset(hex));
    if (ground[index] === number) return;
    ground[index] = number;
    this.#changed([hex]);
  }

  /** @param {number} number @param {Server.Source | null} source */
  #setSource(number, source) {
    if (source) this.#legend.set(number, source);
    else this.#legend.delete(number);
    this.#changed(null);
  }

  /** @param {[number, number]} where @param {string | null} base64 */
  #setGround([across, down], base64) {
    /** @type {(index: number) => Hex} */
    const hexOf = (index) =>
      this.grid.hex(across * PATCH + (index % PATCH), down * PATCH + (index >> 5));
    const { ground } = this.#open(hexOf(0));
    const bytes = atob(base64 ?? "");
    const changed = [];
    for (let i = 0; i < ground.length; i++) {
      const number = bytes ? bytes.charCodeAt(2 * i) | (bytes.charCodeAt(2 * i + 1) << 8) : 0;
      if (ground[i] !== number && changed.length <= FEW) changed.push(i);
      ground[i] = number;
    }
    if (changed.length) this.#changed(changed.length > FEW ? null : changed.map(hexOf));
  }

  /** @param {Hex[] | null} hexes */
  #changed(hexes) {
    for (const watcher of this.watchers) watcher(hexes);
  }
}
