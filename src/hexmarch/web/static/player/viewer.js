/** Which screen this is. It says so with every request, so that it is answered for its party. */

import { addToEveryAddress } from "../kit/api.js";
import { remembered } from "../kit/remembered.js";

export const who = remembered("player's name", /** @type {string} */ (""));

/** A phone is one screen in any tab, while each window that the GM opens is a screen of its own. */
function secret() {
  const storage = location.hash === "#window" ? sessionStorage : localStorage;
  const kept = remembered("screen", /** @type {string} */ (""), storage);
  const bytes = [...crypto.getRandomValues(new Uint8Array(10))];
  kept.value = kept.peek() || bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return kept.peek();
}

function device() {
  if (!matchMedia("(pointer: coarse)").matches) return "Screen";
  return Math.min(window.screen.width, window.screen.height) < 600 ? "Phone" : "Tablet";
}

/** The frame over the GM's map always keeps to its link. */
const screen = window === top ? secret() : null;
const kind = who.peek() ? `${who.peek()}’s ${device().toLowerCase()}` : device();

/** What the GM knows it by. */
export const called = screen && `${kind} ${screen.slice(0, 2).toUpperCase()}`;

addToEveryAddress({ link: document.documentElement.dataset.link ?? 0, screen });
