/** Values that know who read them, so that a screen redraws only what has changed. */

import { h } from "./dom.js";
import { refill, whenHandsOff } from "./refill.js";

/** @type {Effect | null} */
let running = null;
/** @type {Set<Effect>} */
const due = new Set();
let births = 0;

/** @template T */
export class Signal {
  /** @type {Set<Effect>} */
  #readers = new Set();
  #value;

  /** @param {T} value */
  constructor(value) {
    this.#value = value;
  }

  get value() {
    running?.read(this.#readers);
    return this.#value;
  }

  set value(value) {
    if (Object.is(value, this.#value)) return;
    this.#value = value;
    if (!due.size) queueMicrotask(runDue);
    for (const reader of this.#readers) due.add(reader);
  }

  /** The value, without subscribing to it. */
  peek() {
    return this.#value;
  }
}

class Effect {
  /** @type {Set<Effect>[]} */
  #sources = [];
  /** @type {Effect[]} Effects made during a run end with it. */
  #children = [];
  #work;
  born = ++births;
  stopped = false;

  /** @param {() => unknown} work */
  constructor(work) {
    this.#work = work;
    if (running) running.#children.push(this);
  }

  /** @param {Set<Effect>} readers */
  read(readers) {
    if (!readers.has(this)) this.#sources.push(readers.add(this));
  }

  run() {
    this.#release();
    try {
      under(this, this.#work);
    } catch (error) {
      reportError(error);
    }
  }

  stop() {
    this.stopped = true;
    this.#release();
  }

  #release() {
    due.delete(this);
    for (const readers of this.#sources.splice(0)) readers.delete(this);
    for (const child of this.#children.splice(0)) child.stop();
  }
}

/** Oldest first, so that an effect ends its children before they see the change. */
function runDue() {
  while (due.size) [...due].reduce((a, b) => (a.born < b.born ? a : b)).run();
}

/**
 * @template T
 * @param {Effect | null} effect
 * @param {() => T} work
 */
function under(effect, work) {
  const outer = running;
  running = effect;
  try {
    return work();
  } finally {
    running = outer;
  }
}

/**
 * @template T
 * @param {T} value
 */
export function signal(value) {
  return new Signal(value);
}

/**
 * Run `work` now, and again whenever a signal that it read changes. Returns a way to stop.
 * @param {() => unknown} work
 */
export function effect(work) {
  const made = new Effect(work);
  made.run();
  return () => made.stop();
}

/**
 * A signal worked out from others, which wakes its readers only when the result differs.
 * @template T
 * @param {() => T} compute
 * @param {(a: T, b: T) => boolean} [isSame]
 */
export function memo(compute, isSame = Object.is) {
  const result = signal(/** @type {T} */ (undefined));
  let first = true;
  effect(() => {
    const value = compute();
    if (first || !isSame(value, result.peek())) result.value = value;
    first = false;
  });
  return result;
}

/**
 * Wrap work that somebody else schedules, such as a canvas layer: `stale` is called when a signal
 * that its last run read has changed.
 * @template {unknown[]} A
 * @param {(...args: A) => void} work
 * @param {() => void} stale
 * @returns {(...args: A) => void}
 */
export function tracked(work, stale) {
  const watcher = new Effect(stale);
  return (...args) => under(watcher, () => work(...args));
}

/** @template T @param {HTMLElement} element @param {Promise<T>} work */
function busyWith(element, work) {
  element.setAttribute("aria-busy", "true");
  return work.finally(() => element.removeAttribute("aria-busy"));
}

/**
 * An element that renders again whenever a signal that `render` read changes. While an async
 * render is under way the old content stays, and the newest render wins.
 * @param {() => import("./dom.js").Content | Promise<import("./dom.js").Content>} render
 * @param {HTMLElement} [element]
 */
export function live(render, element = h("div.live")) {
  let renders = 0;
  const made = new Effect(async () => {
    const mine = ++renders;
    const rendered = render();
    const content = rendered instanceof Promise ? await busyWith(element, rendered) : rendered;
    whenHandsOff(element, () => {
      if (mine === renders && !made.stopped) refill(element, content);
    });
  });
  made.run();
  return element;
}
