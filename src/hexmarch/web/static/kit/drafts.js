/**
 * Typed text is never thrown away. What is typed in any field is a draft, kept in this browser until
 * it has been accepted or discarded, and put back whenever that field is drawn again.
 *
 * A field is known by its name, and by the `data-key` of each element around it.
 */

import { Refusal } from "./api.js";
import { h } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Input */
/** @typedef {{value: string, refused?: boolean}} Draft */

export const TEXT_FIELDS =
  "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file])";
/** A tick or a choice acts at once, unless it is part of a form. */
const DRAFTED = `${TEXT_FIELDS}, form select, form input:not([type=file], [type=radio])`;

/** @type {WeakMap<Input, {key: string, drawn: string}>} Each field, and the value it was drawn with. */
const known = new WeakMap();
/** @type {Map<string, Draft>} */
const drafts = new Map();
/** @type {Set<string>} Drafts on their way to the server. */
const underWay = new Set();
/** @type {WeakMap<Input, {local: boolean, save: () => unknown}>} Fields that act on being left. */
const lone = new WeakMap();

new MutationObserver((changes) => {
  for (const { addedNodes } of changes) {
    for (const node of addedNodes) if (node instanceof Element) restoreDrafts(node);
  }
}).observe(document.body, { childList: true, subtree: true });

addEventListener("input", ({ target }) => note(/** @type {Input} */ (target)), true);
addEventListener("change", ({ target }) => {
  // Nothing can refuse what is typed in a search box, or the like.
  const field = /** @type {Input} */ (target);
  if (known.has(field) && !field.form && !lone.has(field)) keep(keyOf(field), null);
});

/**
 * Put back what was typed in the fields that have just been drawn in `root`.
 * @param {Element} root
 */
export function restoreDrafts(root) {
  if (!root.isConnected) return;
  for (const field of fieldsIn(root).filter((one) => !known.has(one))) {
    const key = nameOf(field);
    known.set(field, { key, drawn: read(field) });
    const draft = draftAt(key);
    if (!draft) continue;
    if (draft.value !== read(field)) putBack(field, draft);
    else if (!lone.get(field)?.local) keep(key, null);
  }
}

/**
 * Drop the drafts in `root`, and show its fields as they were drawn.
 * @param {Element} root
 */
export function discardDrafts(root) {
  for (const field of fieldsIn(root)) {
    const key = keyOf(field);
    if (!draftAt(key)) continue;
    write(field, known.get(field)?.drawn ?? "");
    keep(key, null);
    mark(field);
  }
}

/**
 * Send what is typed in `root`. It stays a draft unless `send` succeeds.
 * @param {Element} root A form, or one field.
 * @param {() => unknown} send
 * @param {(refusal: Refusal) => Input | undefined} [blame] The field that a refusal is about.
 */
export async function sendDrafts(root, send, blame) {
  const sent = fieldsIn(root).map((field) => ({ field, key: keyOf(field), value: read(field) }));
  for (const { field, key } of sent) {
    underWay.add(key);
    mark(field);
  }
  try {
    await send();
    for (const { field, key, value } of sent) accept(field, key, value);
  } catch (error) {
    const blamed = error instanceof Refusal && error.status > 0 && !error.stale && blame?.(error);
    for (const { field, key, value } of sent) {
      const refused = field === blamed;
      if (refused || draftAt(key)) keep(key, { value: draftAt(key)?.value ?? value, refused });
    }
    throw error;
  } finally {
    for (const { key } of sent) underWay.delete(key);
    for (const { key } of sent) fieldsCalled(key).forEach(mark);
  }
}

/**
 * Have a field that is in no form act when it is left, or on Enter.
 * @param {Input} field
 * @param {() => unknown} act
 * @param {{local?: boolean}} [options] A `local` value is held by the page alone: its draft lasts,
 *   and it acts again whenever that is put back.
 */
export function actOnChange(field, act, { local = false } = {}) {
  const save = local ? act : () => sendDrafts(field, act, () => field);
  lone.set(field, { local, save });
  field.addEventListener("change", save);
  // The browser sends no change for a value that it did not see typed.
  const saveDraft = () => {
    if (field.isConnected && isUnsaved(field)) save();
  };
  field.addEventListener("blur", () => queueMicrotask(saveDraft));
  field.addEventListener("keydown", (event) => {
    const { key } = /** @type {KeyboardEvent} */ (event);
    if (field.tagName !== "INPUT") return;
    if (key === "Enter") setTimeout(saveDraft);
    if (key === "Escape" && isRefused(field)) discardDrafts(field);
  });
}

/** @param {Input} field */
export function isUnsaved(field) {
  const key = keyOf(field);
  return draftAt(key) !== undefined && !underWay.has(key) && !lone.get(field)?.local;
}

/** @param {Input} field */
function note(field) {
  const { key, drawn } = known.get(field) ?? {};
  if (key === undefined || draftAt(key)?.value === read(field)) return;
  const isAsDrawn = read(field) === drawn && !lone.get(field)?.local;
  keep(key, isAsDrawn ? null : { value: read(field) });
  field.removeAttribute("aria-invalid");
  if (!draftAt(key)) mark(field);
}

/**
 * @param {Input} field
 * @param {Draft} draft
 */
function putBack(field, { value }) {
  write(field, value);
  if (lone.get(field)?.local) lone.get(field)?.save();
  else mark(field);
}

/**
 * Whatever has been typed since it was sent is still a draft.
 * @param {Input} field
 * @param {string} key
 * @param {string} value
 */
function accept(field, key, value) {
  known.set(field, { key, drawn: value });
  if (draftAt(key)?.value !== value) return;
  for (const heir of fieldsCalled(key)) discardDrafts(heir);
  keep(key, null);
}

/**
 * Show whether a field was refused, and say beside it if it holds what is not saved.
 * @param {Input} field
 */
function mark(field) {
  if (isUnsaved(field) && isRefused(field)) field.setAttribute("aria-invalid", "true");
  else field.removeAttribute("aria-invalid");
  const holder = field.closest("form.form") ?? field.closest(".field");
  if (!holder) return;
  holder.querySelector(".unsaved")?.remove();
  if (!fieldsIn(holder).some(isUnsaved)) return;
  const buttons = holder.querySelector(":scope > .row.end");
  holder.insertBefore(unsavedNote(holder, lone.get(field)?.save), buttons);
}

/**
 * @param {Element} holder
 * @param {() => unknown} [retry]
 */
function unsavedNote(holder, retry) {
  /** @type {(label: string, onclick: () => unknown) => HTMLElement} */
  const choice = (label, onclick) =>
    h("button.button.small.quiet", { type: "button", onclick }, label);
  // Leaving the field for one of these would send it.
  const keepFocus = (/** @type {Event} */ event) => event.preventDefault();
  return h(
    "div.unsaved.row",
    { onmousedown: keepFocus },
    h("small.grow", "What you typed is kept, but not saved."),
    retry && choice("Try again", retry),
    choice("Discard", () => discardDrafts(holder)),
  );
}

/** @param {Input} field */
const isRefused = (field) => Boolean(draftAt(keyOf(field))?.refused);
/** @param {Input} field */
const keyOf = (field) => known.get(field)?.key ?? nameOf(field);
/** @param {string} key */
const fieldsCalled = (key) => fieldsIn(document.body).filter((one) => keyOf(one) === key);

/** @param {Element} root */
function fieldsIn(root) {
  const fields = root.matches(DRAFTED) ? [root] : [...root.querySelectorAll(DRAFTED)];
  return /** @type {Input[]} */ (fields);
}

/** @param {Input} field */
function nameOf(field) {
  const names = [field.name || field.getAttribute("aria-label")];
  for (let around = field.parentElement; around; around = around.parentElement) {
    if (around.dataset.key) names.unshift(around.dataset.key);
  }
  return `draft ${JSON.stringify(names)}`;
}

/** @param {Input} field */
function read(field) {
  return "checked" in field && field.type === "checkbox" ? `${field.checked}` : field.value;
}

/**
 * Whatever follows the field, such as a preview, hears of it as if it were typed.
 * @param {Input} field
 * @param {string} value
 */
function write(field, value) {
  const isOffered = !("options" in field) || [...field.options].some((one) => one.value === value);
  if (value === read(field) || !isOffered) return;
  if ("checked" in field && field.type === "checkbox") field.checked = value === "true";
  else field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {string} key
 * @returns {Draft | undefined}
 */
function draftAt(key) {
  return drafts.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
}

/**
 * @param {string} key
 * @param {Draft | null} draft
 */
function keep(key, draft) {
  drafts.delete(key);
  localStorage.removeItem(key);
  if (!draft) return;
  try {
    localStorage.setItem(key, JSON.stringify(draft));
  } catch {
    drafts.set(key, draft); // The browser's store is full, so it lasts as long as the page.
  }
}
