/** What a screen has been sent, by name: small parts, and tables that change row by row. */

import { signal } from "./signals.js";

/** Reading it subscribes. */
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

export class Store {
  /** @type {Map<string, import("./signals.js").Signal<any>>} */
  parts = new Map();
  /** @type {Map<string, Rows>} */
  tables = new Map();

  /** @param {string} name */
  part(name) {
    const part = this.parts.get(name) ?? signal(undefined);
    this.parts.set(name, part);
    return part;
  }

  /** @param {string} name */
  rows(name) {
    const rows = this.tables.get(name) ?? new Rows();
    this.tables.set(name, rows);
    return rows;
  }
}

/**
 * Add a piece to a screen's list of them, in its order.
 * @template {{order?: number}} T
 * @param {T[]} list
 * @param {T} item
 */
export function insert(list, item) {
  list.push(item);
  list.sort((a, b) => (a.order ?? 50) - (b.order ?? 50));
}
