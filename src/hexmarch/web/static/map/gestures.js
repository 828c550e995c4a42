/** Mouse, touch and keys on the map: pans, zooms, clicks and brush strokes. */

import { isRepeatedPress } from "../kit/double-click.js";
import { Cursor } from "./cursor.js";
import { line, same } from "./hexes.js";

/** @typedef {import("./hexes.js").Hex} Hex */
/** @typedef {import("./grid.js").Point} Point */
/** @typedef {import("./view.js").Hit} Hit */
/**
 * @typedef {object} Tool Takes over dragging with one finger or the left button.
 * @property {(hit: Hit) => boolean} [grab] Whether to take this drag. If not, it pans.
 * @property {(hit: Hit) => void} [start]
 * @property {(hit: Hit) => void} [move]
 * @property {(hex: Hex) => void} [enter] Each hex of the stroke, every one a neighbour of the last.
 * @property {() => void} [end]
 * @property {() => void} [cancel]
 */

/** Pixels that a press may wander and still be a click. */
const SLACK = { mouse: 4, finger: 10 };
const LONG_PRESS_MS = 550;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

export class Gestures {
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** A press that may yet be a click. @type {{at: Point, timer?: number} | null} */
  #press = null;
  /** @type {{tool: Tool, hex: Hex} | null} */
  #stroke = null;
  #spaceHeld = false;
  #cursor;

  /** @param {import("./view.js").MapView} view @param {AbortSignal} signal Stops the listening. */
  constructor(view, signal) {
    this.view = view;
    this.#cursor = new Cursor(view);
    const { canvas, host } = view;
    canvas.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    canvas.addEventListener("pointermove", (event) => this.#move(event), { signal });
    canvas.addEventListener("pointerup", (event) => this.#up(event), { signal });
    canvas.addEventListener("pointercancel", (event) => this.#up(event), { signal });
    canvas.addEventListener("pointerleave", (event) => this.#leave(event), { signal });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { signal, passive: false });
    host.addEventListener("keydown", (event) => this.#key(event), { signal });
    for (const type of ["keyup", "blur"]) {
      host.addEventListener(type, () => (this.#spaceHeld = false), { signal });
    }
  }

  /** @param {MouseEvent} event @returns {Point} */
  #where(event) {
    const { left, top } = this.view.canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** @param {MouseEvent} event @returns {Hit} */
  #hit(event) {
    const [x, y] = this.#where(event);
    return { hex: this.view.hexAt(x, y), point: this.view.camera.toMap([x, y]), x, y, event };
  }

  /** Offers a press to the tool in hand. @param {Hit} hit @returns {boolean} Whether it took it. */
  #beginStroke(hit) {
    const { tool } = this.view;
    if (!tool || !(tool.grab?.(hit) ?? true)) return false;
    this.#stroke = { tool, hex: hit.hex };
    tool.start?.(hit);
    tool.enter?.(hit.hex);
    return true;
  }

  #endStroke() {
    const stroke = this.#stroke;
    this.#stroke = null;
    stroke?.tool.end?.();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const { view } = this;
    const hit = this.#hit(event);
    view.canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, [hit.x, hit.y]);
    this.#abandon();
    this.#cursor.putAway();
    if (this.#pointers.size > 1) return;
    if (event.button === 0 && !this.#spaceHeld && this.#beginStroke(hit)) return;
    this.#press = { at: [hit.x, hit.y] };
    if (event.pointerType === "mouse") return;
    this.#press.timer = window.setTimeout(() => {
      this.#press = null;
      view.emit("context", hit);
    }, LONG_PRESS_MS);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const hit = this.#hit(event);
    const last = this.#pointers.get(event.pointerId);
    if (!last || this.#stroke) this.view.emit("hover", hit);
    if (!last) return;
    if (this.#press) {
      const slack = event.pointerType === "mouse" ? SLACK.mouse : SLACK.finger;
      if (Math.hypot(hit.x - this.#press.at[0], hit.y - this.#press.at[1]) < slack) return;
      this.#abandon();
      this.#leave(event);
    }
    this.#pointers.set(event.pointerId, [hit.x, hit.y]);
    if (this.#stroke) return this.#extend(this.#stroke, hit);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return this.view.panBy(hit.x - last[0], hit.y - last[1]);
    /** @type {(point: Point) => number} */
    const apart = ([x, y]) => Math.max(1, Math.hypot(x - other[0], y - other[1]));
    this.view.panBy((hit.x - last[0]) / 2, (hit.y - last[1]) / 2);
    /** @type {Point} */
    const about = [(hit.x + other[0]) / 2, (hit.y + other[1]) / 2];
    this.view.zoomBy(apart([hit.x, hit.y]) / apart(last), { about, animate: false });
  }

  /** @param {{tool: Tool, hex: Hex}} stroke @param {Hit} hit */
  #extend(stroke, hit) {
    stroke.tool.move?.(hit);
    if (same(stroke.hex, hit.hex) || stroke.hex[2] !== hit.hex[2]) return;
    for (const hex of line(stroke.hex, hit.hex).slice(1)) stroke.tool.enter?.(hex);
    stroke.hex = hit.hex;
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#pointers.delete(event.pointerId);
    const press = this.#press;
    if (event.type === "pointercancel") return this.#abandon();
    this.#endStroke();
    this.#abandon();
    if (isRepeatedPress()) return;
    if (press && event.button === 0) this.view.emit("click", this.#hit(event));
    if (press && event.button === 2) this.view.emit("context", this.#hit(event));
  }

  /** Whatever was under way is not a click or a stroke after all. */
  #abandon() {
    clearTimeout(this.#press?.timer);
    this.#stroke?.tool.cancel?.();
    this.#press = this.#stroke = null;
  }

  /** @param {PointerEvent} event */
  #leave(event) {
    this.view.emit("hover", { ...this.#hit(event), hex: null });
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    // A pinch on a trackpad comes as small turns of the wheel with Ctrl held.
    const turn = Math.max(-0.5, Math.min(0.5, pixels * (event.ctrlKey ? 0.01 : 0.002)));
    this.view.zoomBy(Math.exp(-turn), { about: this.#where(event), animate: false });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { view } = this;
    if (event.target !== view.host || event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.#stroke && this.#stroke.tool !== view.tool) this.#abandon();
    if (event.key in ARROWS) this.#cursor.step(ARROWS[event.key], event.shiftKey);
    const hit = this.#underCursor(event);
    if (hit && event.key in ARROWS) {
      view.emit("hover", hit);
      if (this.#stroke) this.#extend(this.#stroke, hit);
    } else if (event.key in ZOOMS) view.zoomBy(ZOOMS[event.key], { about: hit && [hit.x, hit.y] });
    else if (event.key === "Home") view.fit(undefined, { animate: true });
    else if (hit && ["Enter", " "].includes(event.key)) this.#pressKey(hit, event);
    else if (event.key === " ") this.#spaceHeld = true;
    else if (event.key === "Escape" && this.#stroke) this.#abandon();
    else if (hit && event.key === "Escape") {
      // Escape goes on to do whatever else it does on this page.
      this.#cursor.putAway();
      return view.emit("hover", { ...hit, hex: null });
    } else return;
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event @returns {Hit | undefined} */
  #underCursor(event) {
    const { point } = this.#cursor;
    if (!point) return undefined;
    const [x, y] = this.view.camera.toScreen(point);
    return { hex: this.view.hexAt(x, y), point, x, y, event };
  }

  /** Enter is a click. Space begins a drag, and either ends it. @param {Hit} hit @param {KeyboardEvent} event */
  #pressKey(hit, { key, repeat }) {
    if (repeat) return;
    if (this.#stroke) this.#endStroke();
    else if (key === " ") this.#spaceHeld = !this.#beginStroke(hit);
    else if (this.#beginStroke(hit)) this.#endStroke();
    else this.view.emit("click", hit);
  }
}
