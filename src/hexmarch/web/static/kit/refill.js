/** Replacing part of a page without disturbing the person who is using it. */

import { nodes } from "./dom.js";

const CONTROLS = "button, input, select, textarea, summary, a[href], [tabindex]";

/** @type {Node | null} */
let pressed = null;
/** @type {(() => void)[]} */
const postponed = [];
/** @type {WeakSet<EventTarget>} Fields typed in since they were last committed. */
const drafts = new WeakSet();

addEventListener("pointerdown", ({ target }) => (pressed = /** @type {Node} */ (target)), true);
for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
  // The click comes after pointerup, and must still find its button.
  addEventListener(type, () => setTimeout(release));
}
addEventListener("input", ({ target }) => target && drafts.add(target), true);
addEventListener("change", ({ target }) => commit(/** @type {Element} */ (target)), true);

function release() {
  pressed = null;
  for (const work of postponed.splice(0)) work();
}

/** @param {Element} field */
function commit(field) {
  if (!field.closest("form")) drafts.delete(field);
}

/**
 * What was typed in a form has been sent, so a new render need not keep it.
 * @param {HTMLFormElement} form
 * @param {boolean} isSent
 */
export function markSent(form, isSent) {
  for (const field of form.elements) drafts[isSent ? "delete" : "add"](field);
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
  const after = controls(element);
  for (const [name, old] of before) {
    const heir = after.get(name) ?? (old === focused ? [...after.values()][place] : undefined);
    if (heir && heir !== old && after.has(name)) inherit(heir, old);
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
  if (heir === old || drafts.has(heir)) return;
  if (!(heir instanceof HTMLInputElement && old instanceof HTMLInputElement)) return;
  // A number's selection cannot be read.
  if (heir.selectionStart === null || old.selectionStart === null) heir.select();
  else heir.setSelectionRange(old.selectionStart, old.selectionEnd);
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
 * @param {any} heir
 * @param {any} old
 */
function inherit(heir, old) {
  if (old.tagName === "SUMMARY") heir.parentElement.open = old.parentElement.open;
  if (!drafts.has(old) || old.type === "file") return;
  drafts.add(heir);
  heir.value = old.value;
  heir.checked = old.checked;
  if (old.selectionStart != null) heir.setSelectionRange(old.selectionStart, old.selectionEnd);
  if (old.closest("form")) return;
  // The browser sends no change for a value that it did not see typed.
  const commitDraft = () => {
    if (drafts.has(heir) && heir.isConnected) heir.dispatchEvent(new Event("change"));
  };
  heir.addEventListener("blur", () => queueMicrotask(commitDraft));
  heir.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && heir.tagName === "INPUT") setTimeout(commitDraft);
  });
}
