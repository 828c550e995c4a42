/** Keyboard shortcuts, and the list of them. */

import { dialog } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";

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
const TYPING = "textarea, select, input:not([type=checkbox], [type=radio], [type=range])";

/**
 * Whether a key belongs to a field or a dialog, and so is no shortcut.
 * @param {KeyboardEvent} event
 */
export function isTyping({ target }) {
  const inField = target instanceof Element && target.matches(TYPING);
  return inField || document.querySelector("dialog[open]") !== null;
}

export class Keys {
  /** @type {Shortcut[]} */
  shortcuts = [];

  constructor() {
    addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (isTyping(event) || event.defaultPrevented) return;
    // AltGr, which some keyboards need for [ and ], arrives as Ctrl and Alt together.
    if (event.altKey && !event.ctrlKey) return;
    const control = (event.ctrlKey && !event.altKey) || event.metaKey;
    const pressed = control ? `Ctrl+${event.shiftKey ? "Shift+" : ""}${event.key}` : event.key;
    const shortcut = this.#available().findLast(
      ({ key }) => key.toLowerCase() === pressed.toLowerCase(),
    );
    if (!shortcut) return;
    event.preventDefault();
    if (!event.repeat) shortcut.run();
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
