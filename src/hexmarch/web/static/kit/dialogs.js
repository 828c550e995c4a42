/** Toasts and dialogs. Importing this also turns any uncaught refusal into a toast. */

import { Refusal } from "./api.js";
import { button, iconButton } from "./controls.js";
import { progress } from "./display.js";
import { h, newId } from "./dom.js";
import { discardDrafts } from "./drafts.js";
import { form } from "./forms.js";

/** @typedef {import("./dom.js").Content} Content */

const TOASTS_AT_MOST = 3;
const PATIENCE_MS = 300;

const tray = h("div.toasts", { role: "status" });
document.body.append(tray);

addEventListener("unhandledrejection", (event) => {
  const { reason } = event;
  if (reason instanceof Refusal) toast(reason.message, { kind: "danger", about: "refusal" });
  if (reason instanceof Refusal || reason?.name === "AbortError") event.preventDefault();
});

/** @param {HTMLElement} note */
function post(note) {
  // Nothing outside a modal dialog can be seen over it, or clicked.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(tray);
  for (const old of [...tray.children]) if (old.textContent === note.textContent) old.remove();
  tray.append(note);
  if (tray.children.length > TOASTS_AT_MOST) tray.firstChild?.remove();
}

/**
 * @param {string} text
 * @param {{kind?: string, action?: {label: string, run: () => unknown}, about?: string}} [options]
 *   One that is `about` something takes the place of the last about the same.
 */
export function toast(text, { kind = "", action, about = "" } = {}) {
  const note = h(`div.toast.${kind}`, h("span.grow", text));
  const dismiss = () => note.remove();
  if (about) dismissToast(about);
  note.dataset.about = about;
  if (action) note.append(button(action.label, () => (dismiss(), action.run()), { small: true }));
  note.append(iconButton("close", "Dismiss", dismiss, { small: true }));
  post(note);
  setTimeout(dismiss, (action ? 8000 : 3500) + 40 * text.length);
}

/** @param {string} about */
export function dismissToast(about) {
  tray.querySelector(`[data-about="${about}"]`)?.remove();
}

/**
 * Show that something is under way, if it takes long enough to notice.
 * @template T
 * @param {string} label
 * @param {Promise<T>} work
 */
export async function busy(label, work) {
  const note = h("div.toast", h("div.stack.grow", `${label}…`, progress(null, label)));
  const timer = setTimeout(() => post(note), PATIENCE_MS);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    note.remove();
  }
}

/**
 * Resolves, once it is closed, to whatever `close` was given. Closed in any other way, such as by
 * Esc, it keeps what was typed for the next dialog with its title and `about`.
 * @param {string} title
 * @param {(close: (result?: any) => void) => Content} render
 * @param {{wide?: boolean, about?: string}} [options]
 * @returns {Promise<any>}
 */
export function dialog(title, render, { wide = false, about = "" } = {}) {
  const heading = h("h2", { id: newId() }, title);
  const element = h(`dialog.dialog.${wide ? "wide" : ""}`, { "aria-labelledby": heading.id });
  element.dataset.key = `${title} ${about}`;
  /** @type {unknown} */
  let outcome;
  /** @param {unknown} [result] */
  const close = (result) => {
    if (!(result instanceof Event)) outcome = result;
    discardDrafts(element);
    element.close();
  };
  // The closing button comes last, so that the focus starts on the first field.
  const putAside = iconButton("close", "Close", () => element.close());
  element.append(heading, h("div.stack", render(close)), putAside);
  document.body.append(element);
  element.showModal();
  return new Promise((resolve) => {
    element.addEventListener("close", () => {
      if (element.contains(tray)) document.body.append(tray);
      element.remove();
      resolve(outcome);
    });
  });
}

/**
 * A form in a dialog, which stays open until `onsubmit` succeeds. Resolves to whether it did.
 * @template {string} Name
 * @param {string} title
 * @param {import("./forms.js").Field<Name>[]} fields
 * @param {(values: Record<Name, any>) => unknown} onsubmit
 * @param {{submit?: string, text?: Content, wide?: boolean, about?: string}} [options]
 */
export async function askForm(title, fields, onsubmit, { submit, text, ...options } = {}) {
  /** @param {(result?: boolean) => void} close */
  const render = (close) => {
    /** @param {Record<Name, any>} values */
    const send = async (values) => {
      await onsubmit(values);
      close(true);
    };
    return [text && h("p.muted", text), form(fields, send, { submit, cancel: close })];
  };
  return Boolean(await dialog(title, render, options));
}

/**
 * @param {string} title
 * @param {Content} text
 * @param {{yes?: string, danger?: boolean}} [options]
 */
export async function confirm(title, text, { yes = "Yes", danger = false } = {}) {
  const answer = await dialog(title, (close) => [
    h("p", text),
    h(
      "div.row.end",
      button("Cancel", close),
      button(yes, () => close(true), { kind: danger ? "danger" : "primary" }),
    ),
  ]);
  return Boolean(answer);
}
