/** The screen's copy of the campaign, kept up to date by the server's stream. */

import { stream } from "../kit/api.js";
import { Signal, signal } from "../kit/signals.js";
import { Land } from "../map/land.js";

/**
 * @typedef {object} Update
 * @property {number} revision
 * @property {boolean} [whole]
 * @property {Record<string, any>} [parts]
 * @property {Record<string, [any, any][]>} [rows]
 * @property {string} [trouble] Sent alone, when the campaign cannot be read.
 */

const PATIENCE_MS = 3000;
const LINES = {
  live: null,
  dropped: "Hexmarch is not answering. Trying again…",
  refused: "Hexmarch has been started again. Open the new link that it gave.",
};

/** A mirrored ledger. Reading it subscribes. */
export class Rows {
  /** @type {Map<string, [any, any]>} */
  #rows = new Map();
  #edition = signal(0);

  get #subscribed() {
    void this.#edition.value;
    return this.#rows;
  }

  /** @param {unknown} key */
  get(key) {
    return this.#subscribed.get(JSON.stringify(key))?.[1];
  }

  entries() {
    return [...this.#subscribed.values()];
  }

  /**
   * @param {[any, any][]} changes
   * @param {boolean} [afresh]
   */
  write(changes, afresh) {
    if (afresh) this.#rows.clear();
    for (const row of changes) {
      if (row[1] === null) this.#rows.delete(JSON.stringify(row[0]));
      else this.#rows.set(JSON.stringify(row[0]), row);
    }
    this.#edition.value = this.#edition.peek() + 1;
  }
}

export class Mirror {
  land = new Land();
  revision = signal(0);
  /** @type {Signal<string | null>} Why the screen may be out of date. */
  trouble = new Signal(/** @type {string | null} */ (null));
  /** @type {Map<string, Signal<any>>} */
  #parts = new Map();
  /** @type {Map<string, Rows>} */
  #rows = new Map();
  /** @type {Set<() => void>} */
  #waiting = new Set();

  /** @param {string} name */
  part(name) {
    if (!this.#parts.has(name)) this.#parts.set(name, signal(undefined));
    return /** @type {Signal<any>} */ (this.#parts.get(name));
  }

  /** @param {string} name */
  rows(name) {
    if (!this.#rows.has(name)) this.#rows.set(name, new Rows());
    return /** @type {Rows} */ (this.#rows.get(name));
  }

  /** Resolves when the whole campaign has first arrived. */
  connect() {
    stream(
      "/api/events",
      (update) => this.#take(update),
      (line) => (this.trouble.value = LINES[line]),
    );
    return this.#when(() => this.revision.peek() > 0);
  }

  /**
   * Resolves when the screen shows `revision`, or has waited long enough for it.
   * @param {number} revision
   */
  reaches(revision) {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    return Promise.race([this.#when(() => this.revision.peek() >= revision), patience]);
  }

  /** @param {() => boolean} holds */
  #when(holds) {
    return new Promise((resolve) => {
      const check = () => {
        if (holds()) resolve(this.#waiting.delete(check));
      };
      this.#waiting.add(check);
      check();
    });
  }

  /** @param {Update} update */
  #take({ revision, whole, parts = {}, rows = {}, trouble }) {
    this.trouble.value = trouble ?? null;
    if (trouble) return;
    const file = this.part("campaign").peek()?.file;
    if (file && parts.campaign && parts.campaign.file !== file) return location.reload();
    if (whole) {
      this.land.clear();
      for (const mirrored of this.#rows.values()) mirrored.write([], true);
    }
    for (const [name, value] of Object.entries(parts)) this.part(name).value = value;
    if (parts.map) this.land.setRow("map", "", parts.map);
    if (parts.rules) this.land.setTerrains(parts.rules.terrain);
    for (const [name, changes] of Object.entries(rows)) {
      this.rows(name).write(changes);
      for (const [key, value] of changes) this.land.setRow(name, key, value);
    }
    this.revision.value = revision;
    for (const check of this.#waiting) check();
  }
}
