/** Replacing part of a page without disturbing the person who is using it. */

import { nodes } from "./dom.js";
import { restoreDrafts } from "./drafts.js";

const CONTROLS = "button, input, select, textarea, summary, a[href], [tabindex]";

/** @type {Node | null} */
let pressed = null;
/** @type {(() => void)[]} */
const postponed = [];
/** @type {WeakSet<EventTarget>} Fields typed in since they were entered or last committed. */
const begun = new WeakSet();

addEventListener("pointerdown", ({ target }) => (pressed = /** @type {Node} */ (target)), true);
for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
  // The click comes after pointerup, and must still find its button.
  addEventListener(type, () => setTimeout(release));
}
addEventListener("input", ({ target }) => target && begun.add(target), true);
addEventListener("change", ({ target }) => target && begun.delete(target), true);

function release() {
  pressed = null;
  for (const work of postponed.splice(0)) work();
}

/**
 * Do `work` now, unless a click is half made inside `element`.
 * @param {Element} element
 * @param {() => void} work
 */
export function whenHandsOff(element, work) {
  if (element.contains(pressed) && !(pressed instanceof HTMLCanvasElement)) postponed.push(work);
  else work();
}

/**
 * Give `element` new children, keeping the focus, unsent typing and open folds.
 * @param {HTMLElement} element
 * @param {import("./dom.js").Content} content
 */
export function refill(element, content) {
  const fresh = nodes(content);
  if (!element.firstChild) return element.append(...fresh);
  const focused = document.activeElement;
  const before = controls(element);
  const place = [...before.values()].findIndex((control) => control === focused);
  // Chromium commits a focused field as it is removed, which would send half a word.
  addEventListener("change", swallow, true);
  element.replaceChildren(...fresh);
  removeEventListener("change", swallow, true);
  restoreDrafts(element);
  const after = controls(element);
  for (const [name, old] of before) {
    const heir = after.get(name) ?? (old === focused ? [...after.values()][place] : undefined);
    if (heir && old.tagName === "SUMMARY" && after.has(name)) keepFold(heir, old);
    if (heir && old === focused) refocus(heir, old);
  }
}

/**
 * A field that was tabbed into has its text selected, so that typing replaces it.
 * @param {HTMLElement} heir
 * @param {HTMLElement} old
 */
function refocus(heir, old) {
  heir.focus({ preventScroll: true });
  if (heir === old || !(isTextField(heir) && isTextField(old))) return;
  if (begun.has(old)) begun.add(heir);
  // A number's selection cannot be read.
  if (heir.selectionStart !== null && old.selectionStart !== null) {
    heir.setSelectionRange(old.selectionStart, old.selectionEnd);
  } else if (!begun.has(old)) heir.select();
}

/** @param {Element} element */
function isTextField(element) {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

/** @param {Event} event */
function swallow(event) {
  event.stopImmediatePropagation();
}

/**
 * Controls by what they are called, and which of that name they are.
 * @param {Element} element
 */
function controls(element) {
  /** @type {Map<string, HTMLElement>} */
  const found = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const control of element.querySelectorAll(CONTROLS)) {
    const owner = control.closest("[data-key]")?.getAttribute("data-key");
    const label = control.getAttribute("name") ?? control.ariaLabel ?? control.textContent;
    const name = `${owner} ${control.tagName} ${label}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    found.set(`${name} ${counts.get(name)}`, /** @type {HTMLElement} */ (control));
  }
  return found;
}

/**
 * @param {Element} heir
 * @param {Element} old
 */
function keepFold(heir, old) {
  heir.parentElement?.toggleAttribute("open", old.parentElement?.hasAttribute("open"));
}
