/** The choices made for a new campaign, kept in the page's history so that a reload loses none. */

import { effect, signal } from "../kit/signals.js";

/** @type {Record<string, any>} */
const choices = { ...history.state };
const save = () => history.replaceState(choices, "");

addEventListener("hashchange", save);

/**
 * @template T
 * @param {string} name
 * @param {T} usual
 */
export function keptChoice(name, usual) {
  const choice = signal(/** @type {T} */ (name in choices ? choices[name] : usual));
  effect(() => {
    choices[name] = choice.value;
    save();
  });
  return choice;
}
