/** Which tokens the GM is giving orders to. */

import { signal } from "../../kit/signals.js";

const chosen = signal(/** @type {string[]} */ ([]));

/** @type {(app: import("../app.js").App) => Server.EncounterView | null} */
export const fieldOf = (app) => app.part("encounter");

/**
 * Never nobody: if those picked have left the field, it is the party.
 * @param {Server.EncounterView} field
 */
export function picked({ tokens }) {
  const found = tokens.filter(({ name }) => chosen.value.includes(name));
  return found.length ? found : tokens.filter(({ foe }) => !foe);
}

/**
 * With `also`, each is added to those picked, or taken from them.
 * @param {string[]} names
 * @param {{also?: boolean}} [options]
 */
export function pick(names, { also = false } = {}) {
  const old = also ? chosen.peek() : [];
  chosen.value = [...old, ...names].filter((name) => old.includes(name) !== names.includes(name));
}
