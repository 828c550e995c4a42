/** A map on a canvas: the land, a camera on it, and the layers that others draw over it. */

import { sheet } from "./art.js";
import { Camera, clamp, magnification } from "./camera.js";
import { Gestures } from "./gestures.js";
import { boxRound, joined, widened } from "./grid.js";
import { SPAN } from "./hexes.js";
import { Levels } from "./levels.js";
import { Pen } from "./pen.js";
import { drawScale } from "./scale.js";
import { drawnDepth } from "./terrain.js";

/** @typedef {import("./hexes.js").Hex} Hex */
/** @typedef {import("./grid.js").Point} Point */
/** @typedef {import("./gestures.js").Tool} Tool */
/** @typedef {import("./terrain.js").Look} Look */
/** @typedef {import("./scale.js").Scale} Scale */
/** @typedef {{hex: Hex, point: Point, x: number, y: number, event: MouseEvent | KeyboardEvent}} Hit */
/** @typedef {{hover: Omit<Hit, "hex"> & {hex: Hex | null}, click: Hit, context: Hit, camera: void}} Events */
/** @typedef {{image: CanvasImageSource, x: number, y: number, width: number, height: number, terrain?: number, closeTerrain?: number}} Picture `terrain` is how opaque the drawn land is over it, and `closeTerrain` the least on a finer tier. */
/** @typedef {{animate?: boolean}} Motion */

/** A hex's radius in CSS pixels: the most that zooming gives, and that fitting does. */
const CLOSEST = 170;
const CLOSEST_FIT = 64;
/** The least, in CSS pixels to a map unit, on a map small enough to be seen whole at that. */
const WIDEST = 6;
/** Milliseconds of a frame for new tiles, while the camera moves and once it rests; then for names. */
const PAINTING = { moving: 2, resting: 70, lettering: 1 };
/** The camera is at rest after this long, and the map is then painted sharp. */
const SETTLE_MS = 110;
/** Milliseconds: of painting ahead at a stretch, between frames; and of rest before other tiers are begun. */
const AHEAD = { slice: 4, after: 40 };
/** The width of a hex, on a map that is given none. */
const USUAL_METRES = 8000;

export class MapView {
  camera = new Camera();
  /** @type {Tool | null} */
  tool = null;
  /** Where the arrow keys set out from, if it is in sight. @type {() => Hex | null} */
  cursorStart = () => null;
  /** Where the view may be taken next, to be painted in spare moments. @type {() => {hex: Hex, radius: number}[]} */
  foreseen = () => [];
  /** Whether the last frame showed everything, sharp. */
  settled = false;
  #isWaiting = false;
  #settings = {
    depth: 0,
    dark: false,
    numbers: true,
    scale: /** @type {Scale | null} */ (null),
    picture: /** @type {Picture | null} */ (null),
  };
  #ctx = sheet(1, 1);
  #blankGrid;
  /** @type {{draw: (pen: Pen) => void, order: number}[]} */
  #layers = [];
  /** @type {Map<string, Set<(detail: any) => void>>} */
  #listeners = new Map();
  #levels;
  /** What the whole land covers, until it changes. @type {import("./grid.js").Box | null} */
  #extent = null;
  /** A move that was asked for before the host had a size. @type {(() => void) | null} */
  #whenSized = null;
  /** What has changed since the last frame; null is all. @type {import("./levels.js").Spoiled | null} */
  #spoiled = new Map();
  #movedAt = -Infinity;
  #frame = 0;
  #ahead = 0;
  #ending = new AbortController();

  /**
   * @param {HTMLElement} host @param {import("./land.js").Land} land @param {import("./art.js").Art} art
   * @param {{blankGrid?: boolean}} options `blankGrid` rules faint hexes where nothing is known.
   */
  constructor(host, land, art, { blankGrid = false } = {}) {
    this.host = host;
    this.land = land;
    this.art = art;
    this.canvas = this.#ctx.canvas;
    this.#blankGrid = blankGrid;
    this.#levels = new Levels(land, art);
    const style = { position: "absolute", inset: "0", width: "100%", height: "100%" };
    Object.assign(this.canvas.style, style, { touchAction: "none" });
    host.prepend(this.canvas);
    host.tabIndex = 0;
    host.role ??= "application";
    host.ariaLabel ??= "Map. Arrow keys point at a hex, Enter clicks it, and plus and minus zoom.";
    const { signal } = this.#ending;
    new Gestures(this, signal);
    const observer = new ResizeObserver(() => this.#measure() && this.paint());
    observer.observe(host);
    window.addEventListener("resize", () => this.redraw(), { signal });
    const watcher = this.#landChanged.bind(this);
    land.watchers.add(watcher);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      land.watchers.delete(watcher);
    });
    this.#measure();
  }

  get depth() {
    return this.#settings.depth;
  }

  /** The tier that is drawn, counted down from the map's own. */
  set depth(depth) {
    this.#change({ depth });
  }

  get dark() {
    return this.#settings.dark;
  }

  set dark(dark) {
    this.#change({ dark });
  }

  get numbers() {
    return this.#settings.numbers;
  }

  set numbers(numbers) {
    this.#change({ numbers });
  }

  get scale() {
    return this.#settings.scale;
  }

  set scale(scale) {
    this.#change({ scale });
  }

  get picture() {
    return this.#settings.picture;
  }

  set picture(picture) {
    this.#change({ picture });
  }

  /** From centre to corner of a hex at this depth, in CSS pixels. */
  get radius() {
    return this.camera.scale / SPAN ** this.depth;
  }

  /** @param {Hex} hex */
  toScreen(hex) {
    return this.camera.toScreen(this.land.grid.centre(hex));
  }

  /** @param {number} x @param {number} y */
  hexAt(x, y) {
    return this.land.grid.hexAt(...this.camera.toMap([x, y]), this.depth);
  }

  /** Whether the whole of a hex is on screen. @param {Hex} hex */
  showsWhole(hex) {
    const [[x, y], { width, height, scale }] = [this.toScreen(hex), this.camera];
    return Math.min(x, y, width - x, height - y) > scale / SPAN ** hex[2];
  }

  /** Shows all of these hexes, or all the land. @param {Iterable<Hex> | null} [hexes] @param {Motion} motion */
  fit(hexes, { animate = false } = {}) {
    const shown = hexes ? [...hexes] : this.land.extent();
    if (!shown.length || this.#putOff(() => this.fit(shown))) return;
    const box = this.#boxRound(shown);
    const scale = Math.min(
      this.#scaleToFit(box),
      CLOSEST_FIT * magnification() * SPAN ** this.depth,
    );
    this.#go({ x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2, scale }, animate);
  }

  /** @param {Hex} hex @param {Motion & {radius?: number}} options `radius` is the size to show it at. */
  centreOn(hex, { radius, animate = false } = {}) {
    const [x, y] = this.land.grid.centre(hex);
    const scale = radius ? radius * SPAN ** hex[2] : this.camera.goal.scale;
    this.#whenSized = null;
    this.#go({ x, y, scale }, animate);
  }

  /** Pans to a hex, but only if it is off the screen or near its edge. @param {Hex} hex @param {Motion} motion */
  reveal(hex, { animate = true } = {}) {
    if (this.#whenSized) return;
    const { goal, width, height } = this.camera;
    const [x, y] = this.land.grid.centre(hex);
    const margin = Math.min(2.6 * (goal.scale / SPAN ** hex[2]) + 20, width / 3, height / 3);
    const across = Math.abs(x - goal.x) * goal.scale > width / 2 - margin;
    const down = Math.abs(y - goal.y) * goal.scale > height / 2 - margin;
    if (across || down) this.centreOn(hex, { animate });
  }

  /** Slides the map by CSS pixels. @param {number} dx @param {number} dy @param {Motion} motion */
  panBy(dx, dy, { animate = false } = {}) {
    const { x, y, scale } = animate ? this.camera.goal : this.camera;
    this.#movedAt = performance.now();
    this.#go({ x: x - dx / scale, y: y - dy / scale, scale }, animate);
  }

  /** @param {number} factor @param {Motion & {about?: Point}} options `about` is the pixel that stays put. */
  zoomBy(factor, { about, animate = true } = {}) {
    const from = animate ? this.camera.goal : this.camera;
    this.#extent ??= this.#boxRound(this.land.extent());
    const whole = Number.isFinite(this.#extent.left) ? this.#scaleToFit(this.#extent) : WIDEST;
    const least = Math.min(WIDEST, 0.8 * whole, from.scale);
    const most = Math.max(CLOSEST * magnification() * SPAN ** this.depth, from.scale);
    const scale = clamp(from.scale * factor, least, most);
    const [x, y] = about ? this.camera.toMap(about) : [from.x, from.y];
    const kept = from.scale / scale;
    this.#movedAt = performance.now();
    this.#go({ x: x + (from.x - x) * kept, y: y + (from.y - y) * kept, scale }, animate);
  }

  /**
   * @template {keyof Events} Type
   * @param {Type} type @param {(detail: Events[Type]) => void} listener
   * @returns {() => void} Stops listening.
   */
  on(type, listener) {
    const listeners = this.#listeners.get(type) ?? new Set();
    this.#listeners.set(type, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  /** @template {keyof Events} Type @param {Type} type @param {Events[Type]} detail */
  emit(type, detail) {
    for (const listener of this.#listeners.get(type) ?? []) listener(detail);
  }

  /** @param {(pen: Pen) => void} draw @param {{order?: number}} options Below 0 is under the lettering. */
  addLayer(draw, { order = 0 } = {}) {
    const layer = { draw, order };
    this.#layers = [...this.#layers, layer].sort((a, b) => a.order - b.order);
    this.redraw();
    return {
      redraw: () => this.redraw(),
      remove: () => {
        this.#layers = this.#layers.filter((other) => other !== layer);
        this.redraw();
      },
    };
  }

  /** Asks for a frame. */
  redraw() {
    this.settled = false;
    if (!this.#ending.signal.aborted) this.#frame ||= requestAnimationFrame(() => this.paint());
  }

  /** Paints nothing until what it would show has come. @param {Promise<unknown>} coming */
  async waitFor(coming) {
    this.#isWaiting = true;
    await coming.finally(() => (this.#isWaiting = false));
    this.redraw();
  }

  destroy() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#ahead);
    this.#ending.abort();
    this.canvas.remove();
  }

  /** Draws a frame now. */
  paint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (this.camera.density !== devicePixelRatio) this.#measure();
    const { camera } = this;
    if (!camera.width || !camera.height || this.#isWaiting) return;
    const now = performance.now();
    if (camera.fly(now)) {
      this.#movedAt = now;
      this.emit("camera", undefined);
    }
    const moving = now - this.#movedAt < SETTLE_MS;
    const look = this.#look(camera.scale, this.depth);
    const { tiles, lettering } = this.#levels.showing(look, camera.goal.scale, moving);
    if (this.#spoiled?.size !== 0) this.#levels.spoil(this.#spoiled);
    this.#spoiled = new Map();
    const deadline = now + (moving ? PAINTING.moving : PAINTING.resting);
    const ready = tiles.prepare(camera, deadline);
    this.settled = true;
    const pen = new Pen(this.#ctx, this, now, lettering);
    this.#drawLand(pen, tiles);
    if (ready) this.#levels.dropStandIn();
    for (const { draw, order } of this.#layers) if (order < 0) this.#overlay(pen, draw);
    const lettered = lettering.draw(this.#ctx, camera, deadline + PAINTING.lettering);
    if (moving || !ready || !lettered) this.redraw();
    for (const { draw, order } of this.#layers) if (order >= 0) this.#overlay(pen, draw);
    const { scale } = this;
    if (scale) this.#overlay(pen, () => drawScale(pen, scale));
    clearTimeout(this.#ahead);
    // The tiles just off screen are painted between frames, so that a pan finds them ready.
    const surround = () => tiles.prepare(camera, performance.now() + AHEAD.slice, true);
    this.#ahead = moving ? setTimeout(surround) : setTimeout(() => this.#foresee(), AHEAD.after);
  }

  #foresee() {
    if (!this.settled) return;
    const { width, height, density } = this.camera;
    const sights = this.foreseen().map(({ hex, radius }) => {
      const [[x, y], scale] = [this.land.grid.centre(hex), radius * SPAN ** hex[2]];
      const camera = Object.assign(new Camera(), { x, y, scale, width, height, density });
      return /** @type {[Look, Camera]} */ ([this.#look(scale, hex[2]), camera]);
    });
    const isDone = this.#levels.foresee(sights, performance.now() + AHEAD.slice);
    if (!isDone) this.#ahead = setTimeout(() => this.#foresee());
  }

  /** @param {Pen} pen @param {import("./tiles.js").Tiles} tiles */
  #drawLand(pen, tiles) {
    const { ctx } = pen;
    const { camera, picture } = this;
    ctx.fillStyle = pen.colours.paper;
    ctx.fillRect(0, 0, this.canvas.width, this.canvas.height);
    if (picture) {
      const { image, x, y, width, height } = picture;
      const [left, top] = camera.toScreen([x, y]);
      this.#overlay(pen, () => {
        ctx.imageSmoothingQuality = "medium";
        ctx.drawImage(image, left, top, width * camera.scale, height * camera.scale);
      });
    }
    const gaps = tiles.draw(ctx, camera);
    // Shrunk much further, the old tiles would cover a mere speck of the gaps.
    const { standIn } = this.#levels;
    if (!gaps || !standIn || standIn.look.scale > 4 * camera.scale) return;
    ctx.save();
    ctx.clip(gaps);
    standIn.draw(ctx, camera);
    ctx.restore();
  }

  /** @param {Pen} pen @param {(pen: Pen) => void} draw */
  #overlay(pen, draw) {
    pen.ctx.save();
    pen.ctx.scale(this.camera.density, this.camera.density);
    try {
      draw(pen);
    } catch (error) {
      // One broken layer must not take the rest of the map with it.
      reportError(error);
    }
    pen.ctx.restore();
  }

  /** @param {number} scale @param {number} depth @returns {Look} */
  #look(scale, depth) {
    const { dark, numbers, picture } = this.#settings;
    const { density } = this.camera;
    const least = (drawnDepth(scale, depth) && picture?.closeTerrain) || 0;
    const cover = picture ? Math.max(picture.terrain ?? 0, least) : 1;
    const [blankGrid, magnified] = [this.#blankGrid, magnification()];
    const metres = this.scale?.metres ?? USUAL_METRES;
    return { scale, density, magnified, metres, depth, dark, numbers, cover, blankGrid };
  }

  /** @param {Hex[] | null} hexes */
  #landChanged(hexes) {
    if (!hexes) this.#spoiled = null;
    for (const hex of hexes ?? []) {
      const patch = this.land.patchOf(hex);
      if (!patch || !this.#spoiled) continue;
      const box = widened(boxRound([this.land.grid.centre(hex)]), 1.4 / SPAN ** hex[2]);
      // One box round all that has changed off screen could reach far onto it.
      const [q, r, depth] = hex;
      const block = depth ? `${q >> 2} ${r >> 2} ${depth}` : "";
      const boxes = this.#spoiled.get(patch) ?? new Map();
      boxes.set(block, { depth, box: joined(box, boxes.get(block)?.box ?? box) });
      this.#spoiled.set(patch, boxes);
    }
    if (!hexes || hexes.some((hex) => !hex[2])) this.#extent = null;
    this.redraw();
  }

  /** @param {Partial<Pick<MapView, "depth" | "dark" | "numbers" | "scale" | "picture">>} settings */
  #change(settings) {
    Object.assign(this.#settings, settings);
    this.redraw();
  }

  /** @param {import("./camera.js").Shot} shot @param {boolean} animate */
  #go(shot, animate) {
    this.camera.go(shot, animate);
    this.emit("camera", undefined);
    this.redraw();
  }

  /** @param {Hex[]} hexes */
  #boxRound(hexes) {
    const coarsest = hexes.reduce((depth, hex) => Math.min(depth, hex[2]), this.depth);
    return widened(
      boxRound(hexes.map((hex) => this.land.grid.centre(hex))),
      1.3 / SPAN ** coarsest,
    );
  }

  /** @param {import("./grid.js").Box} box */
  #scaleToFit({ left, top, right, bottom }) {
    return Math.min(this.camera.width / (right - left), this.camera.height / (bottom - top));
  }

  /** Keeps a move for later if the host has no size yet. @param {() => void} move */
  #putOff(move) {
    this.#measure();
    this.#whenSized = this.camera.width && this.camera.height ? null : move;
    return this.#whenSized !== null;
  }

  /** Sizes the canvas to its host. @returns {boolean} Whether anything changed. */
  #measure() {
    const { camera, canvas, host } = this;
    if (host.isConnected && getComputedStyle(host).position === "static") {
      host.style.position = "relative";
    }
    const size = { width: host.clientWidth, height: host.clientHeight, density: devicePixelRatio };
    if (
      camera.width === size.width &&
      camera.height === size.height &&
      camera.density === size.density
    ) {
      return false;
    }
    Object.assign(camera, size);
    canvas.width = Math.round(size.width * size.density);
    canvas.height = Math.round(size.height * size.density);
    const move = this.#whenSized;
    this.#whenSized = null;
    move?.();
    this.redraw();
    return true;
  }
}
