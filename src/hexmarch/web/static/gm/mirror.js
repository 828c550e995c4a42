/** The screen's copy of the campaign, kept up to date by the server's stream. */

import { stream } from "../kit/api.js";
import { Signal, signal } from "../kit/signals.js";
import { Store } from "../kit/store.js";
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

export class Mirror extends Store {
  land = new Land();
  revision = signal(0);
  /** @type {Signal<string | null>} Why the screen may be out of date. */
  trouble = new Signal(/** @type {string | null} */ (null));
  /** @type {Set<() => void>} */
  #waiting = new Set();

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
      for (const mirrored of this.tables.values()) mirrored.write([], true);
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
