/** Keyboard shortcuts, and the list of them. */

import { dialog } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { TEXT_FIELDS } from "../kit/drafts.js";

/**
 * @typedef {object} Shortcut
 * @property {string} key As `KeyboardEvent.key` has it, with `Ctrl+` before it if need be.
 * @property {string} label Shortcuts with the same label are listed together.
 * @property {() => unknown} run
 * @property {() => unknown} [when]
 * @property {number} [order] In the list.
 */

const POINTING = [
  ["Arrows", "Point at a hex (finely, with Shift)"],
  ["Click, Enter", "Travel to a hex, or select it on the other tabs"],
  ["Space", "Begin a drag where the arrows point, or end it"],
  ["Right click", "Look at a hex (or press and hold)"],
  ["Drag", "Move the map"],
  ["Wheel, + −", "Zoom (or pinch)"],
  ["Home", "Show the whole map"],
];
/** Out of a form, a list acts at once, so a letter must not pick from it. */
const LONE_LIST = "select:not(form *, dialog *)";
/** Of `pass`, `fail`, `lost` and `auto`, which a die's field takes in place of a face. */
const FIRST_LETTERS = /^[pfla]$/i;
/** All but the player screen's two, so that a mistyped word undoes nothing and gives no order. */
const IDLE_IN_A_DIE = /^(?![hv])\p{L}$/iu;

/**
 * Whether a key belongs to a field or a dialog, and so is no shortcut.
 * @param {KeyboardEvent} event It may come from a page in a frame.
 */
export function isTyping(event) {
  const target = /** @type {Element} */ (event.target);
  const inDialog = (target.ownerDocument ?? document).querySelector("dialog[open]") !== null;
  const inField = target.matches?.(`${TEXT_FIELDS}, select`) && !isStray(event);
  return inField || inDialog;
}

/** A key that its field has no use for. @param {KeyboardEvent} event */
const isStray = (event) => isLetterInList(event) || isLetterForDie(event);

/**
 * A die takes the focus by itself, so a letter is only typed there as part of a word.
 * @param {KeyboardEvent} event
 */
function isLetterForDie({ target, key, ctrlKey, metaKey }) {
  if (!(target instanceof HTMLInputElement && target.matches("[data-die]"))) return false;
  const before = target.value.slice(0, target.selectionStart ?? 0);
  const isInWord = FIRST_LETTERS.test(key) || /\p{L}|\d[\s,]/u.test(before);
  return /^[^\d\s,]$/.test(key) && !ctrlKey && !metaKey && !isInWord;
}

/** @param {KeyboardEvent} event */
function isLetterInList({ target, key }) {
  const isForList = /^(Arrow.+|Page.+|Home|End|Enter|Tab|F\d+| )$/.test(key);
  return target instanceof Element && target.matches(LONE_LIST) && !isForList;
}

/**
 * Esc hands the keys back from a field in the panel.
 * @param {KeyboardEvent} event
 */
function leaveField({ key, target }) {
  if (key === "Escape" && target instanceof HTMLElement && !target.closest("dialog")) target.blur();
}

export class Keys {
  /** @type {Shortcut[]} */
  shortcuts = [];

  constructor() {
    this.listenIn(window);
  }

  /** @param {Window} page This one, or one in a frame, which takes the keys once it is clicked. */
  listenIn(page) {
    page.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.defaultPrevented) return;
    if (isTyping(event)) return leaveField(event);
    if (isLetterForDie(event) && IDLE_IN_A_DIE.test(event.key)) return event.preventDefault();
    // AltGr, which some keyboards need for [ and ], arrives as Ctrl and Alt together.
    if (event.altKey && !event.ctrlKey) return;
    const control = (event.ctrlKey && !event.altKey) || event.metaKey;
    const pressed = control ? `Ctrl+${event.shiftKey ? "Shift+" : ""}${event.key}` : event.key;
    const shortcut = this.#available().findLast(
      ({ key }) => key.toLowerCase() === pressed.toLowerCase(),
    );
    if (shortcut || (isStray(event) && !control)) event.preventDefault();
    if (!event.repeat) shortcut?.run();
  }

  #available() {
    return this.shortcuts.filter(({ when }) => !when || when());
  }

  showList() {
    /** @type {Map<string, string[]>} */
    const byLabel = new Map();
    for (const { key, label } of this.#available()) {
      byLabel.set(label, [...(byLabel.get(label) ?? []), key]);
    }
    /** @type {(how: import("../kit/dom.js").Content, what: string) => HTMLElement} */
    const line = (how, what) => h("li", h("span.grow", what), h("span.row.muted", how));
    /** @param {string[]} keys */
    const caps = (keys) => keys.map((key) => h("kbd", key));
    const lines = [
      ...[...byLabel].map(([label, keys]) => line(caps(keys), label)),
      ...POINTING.map(([how, what]) => line(how, what)),
    ];
    return dialog("Shortcuts", () => h("ul.shortcuts", { tabindex: 0 }, lines), { wide: true });
  }
}
