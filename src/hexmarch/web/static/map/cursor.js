/** The keyboard's pointer: a cross that the arrow keys move over the map. */

/** @typedef {import("./grid.js").Point} Point */

/** CSS pixels in a fine step. */
const FINE = 6;
const CROSS = "M-14 0h9m10 0h9M0-14v9m0 10v9";

export class Cursor {
  /** In map units; null while it is put away. @type {Point | null} */
  point = null;

  /** @param {import("./view.js").MapView} view */
  constructor(view) {
    this.view = view;
    view.addLayer((pen) => this.#draw(pen), { order: Infinity });
  }

  /**
   * To the next hex along a row or column, or by a few pixels. The map slides to keep it in sight.
   * @param {Point} way @param {boolean} fine
   */
  step([across, down], fine) {
    const { camera, depth, land } = this.view;
    const [x, y] = this.#inSight(this.point) ?? this.#start();
    const [column, row] = land.grid.offset(land.grid.hexAt(x, y, depth));
    this.point = fine
      ? [x + (across * FINE) / camera.scale, y + (down * FINE) / camera.scale]
      : land.grid.centre(land.grid.hex(column + across, row + down, depth));
    this.view.reveal(land.grid.hexAt(...this.point, depth));
    this.view.redraw();
  }

  putAway() {
    this.point = null;
    this.view.redraw();
  }

  /** @returns {Point} */
  #start() {
    const { camera, land } = this.view;
    const hex = this.view.cursorStart();
    return this.#inSight(hex && land.grid.centre(hex)) ?? [camera.goal.x, camera.goal.y];
  }

  /** The point, if it will be on screen once the camera lands. @param {Point | null} point */
  #inSight(point) {
    if (!point) return null;
    const { goal, width, height } = this.view.camera;
    const [across, down] = [point[0] - goal.x, point[1] - goal.y].map(Math.abs);
    return across * goal.scale < width / 2 && down * goal.scale < height / 2 ? point : null;
  }

  /** @param {import("./pen.js").Pen} pen */
  #draw(pen) {
    if (!this.point) return;
    const { ctx, colours } = pen;
    const cross = new Path2D(CROSS);
    ctx.translate(...pen.point(this.point));
    ctx.lineCap = "round";
    Object.assign(ctx, { strokeStyle: colours.paper, lineWidth: 6 }).stroke(cross);
    Object.assign(ctx, { strokeStyle: colours.ink, lineWidth: 2.5 }).stroke(cross);
  }
}
