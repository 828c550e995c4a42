/** Choices that belong to this browser, and not to the campaign. */

import { effect, signal } from "./signals.js";

/**
 * A signal that outlasts the page.
 * @template T
 * @param {string} name
 * @param {T} usual
 * @param {Storage} [storage] With `sessionStorage`, it lasts only as long as the browser's tab.
 */
export function remembered(name, usual, storage = localStorage) {
  const saved = storage.getItem(name);
  const choice = signal(/** @type {T} */ (saved === null ? usual : JSON.parse(saved)));
  effect(() => {
    if (choice.value === usual) storage.removeItem(name);
    else storage.setItem(name, JSON.stringify(choice.value));
  });
  return choice;
}
