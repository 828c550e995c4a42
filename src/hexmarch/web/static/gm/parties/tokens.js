/** A shield on the map for each of several parties. None hides another, or a name. */

import { onMap, tokenSize } from "../../encounter/field.js";
import { clamp, magnification } from "../../map/camera.js";
import { write } from "../../map/lettering.js";
import { colourOf, inkOf, lettersOf } from "./marks.js";
import { areSeveral } from "./switching.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../../map/pen.js").Pen} Pen */
/** @typedef {import("../../map/pen.js").Spot} Spot */
/** @typedef {Server.PartyShown} Party */
/** @typedef {{party: Party, isBelief: boolean, spot: Spot & {resting?: boolean}}} Token */
/** @typedef {{x: number, y: number, scale: number}} Room What a shield takes up, in pixels. */
/** @typedef {Token & Room & {from: number[]}} Placed */

/** A shield with its rim, in the units of the art. */
const [WIDE, TALL] = [70, 88];
/** Only the party being played has a full-sized shield, and only where there is room for it. */
const SMALLER = 0.74;
/** Steps aside, in quarters of a shield, the shortest first. */
const SHIFTS = Array.from({ length: 41 * 41 }, (_, at) => [
  (at % 41) - 20,
  Math.floor(at / 41) - 20,
])
  .map(([across, down]) => [(across * WIDE) / 4, (down * TALL) / 4])
  .sort((a, b) => a[0] ** 2 + a[1] ** 2 - b[0] ** 2 - b[1] ** 2);

export class PartyTokens {
  #app;
  /** As they were last drawn. @type {Placed[]} */
  #placed = [];

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.tokenAt = ({ x, y }) => {
      const { party } = this.#placed.find((one) => covers(one, x, y, 0)) ?? {};
      if (!party || !areSeveral(app)) return null;
      // Even that of the party being played takes the click, since it may stand over the next hex.
      return {
        label: party.playing ? party.name : `Play ${party.name}`,
        click: () => party.playing || app.play(party.number),
      };
    };
  }

  /**
   * @param {Pen} pen
   * @param {{real: Spot, believed: Spot}} walking Where the party being played is in this frame.
   */
  draw(pen, walking) {
    const parties = this.#app.part("parties");
    // An encounter gives each traveller a token of their own.
    const shown = parties.filter(({ playing }) => !(playing && this.#app.part("encounter")));
    const tokens = shown.flatMap((party) => tokensOf(party, walking));
    this.#placed = [];
    const taken = roomTaken(pen, this.#app.part("encounter"));
    for (const token of tokens.sort((a, b) => rank(a) - rank(b))) this.#place(pen, token, taken);
    for (const party of shown) drawStep(pen, party);
    for (const token of this.#placed) drawLeader(pen, token);
    const letters = lettersOf(parties);
    for (const token of [...this.#placed].reverse()) {
      drawShield(pen, token, letters.get(token.party.name) ?? "");
    }
  }

  /** @type {(pen: Pen, token: Token, taken: Room[]) => void} */
  #place(pen, token, taken) {
    const from = pen.at(token.spot);
    const { width, height } = pen.view.camera;
    const usual = clamp(pen.radius * 0.85, 30, 54 * magnification()) / 80;
    const hasRoom = token.party.playing && !pen.isLettered(from, WIDE * usual, TALL * usual);
    const scale = hasRoom ? usual : usual * SMALLER;
    if (!(Math.min(...from, width - from[0], height - from[1]) > -TALL * scale)) return;
    /** @param {number[]} shift */
    const isFree = ([across, down]) => {
      const [x, y] = [from[0] + across * scale, from[1] + down * scale];
      if (taken.some((other) => covers(other, x, y, scale))) return false;
      return !pen.isLettered([x, y], WIDE * scale, TALL * scale);
    };
    const [across, down] = (token.spot.resting !== false && SHIFTS.find(isFree)) || [0, 0];
    const [x, y] = [from[0] + across * scale, from[1] + down * scale];
    taken.push({ x, y, scale });
    this.#placed.push({ ...token, from, x, y, scale });
  }
}

/** @type {(party: Party, walking: {real: Spot, believed: Spot}) => Token[]} */
function tokensOf(party, walking) {
  const { playing, point, believed_point: thought } = party;
  const real = { party, isBelief: false, spot: playing ? walking.real : point };
  if (!thought) return [real];
  return [real, { party, isBelief: true, spot: playing ? walking.believed : thought }];
}

/**
 * By an encounter's tokens, which fan out where they stand together.
 * @type {(pen: Pen, field: Server.EncounterView | null) => Room[]}
 */
function roomTaken(pen, field) {
  const scale = (2.5 * tokenSize(pen.view)) / WIDE;
  const points = field?.tokens.map(({ at }) => pen.at(onMap(pen.view, field, at))) ?? [];
  return points.map(([x, y]) => ({ x, y, scale }));
}

/** The lower has the first pick of where to stand. @param {Token} token */
const rank = ({ party, isBelief }) => (party.playing ? 0 : 2) + Number(isBelief);

/**
 * Whether a shield overlaps one of this `scale` at `x`, `y`. A point has a scale of 0.
 * @type {(token: Room, x: number, y: number, scale: number) => boolean}
 */
function covers(token, x, y, scale) {
  const reach = (token.scale + scale) / 2 - 0.001;
  return Math.abs(token.x - x) < WIDE * reach && Math.abs(token.y - y) < TALL * reach;
}

/** @type {(pen: Pen, party: Party) => void} */
function drawStep(pen, party) {
  const { point, believed_point: thought, heading, playing } = party;
  const style = { dash: [5, 5], arrow: true, width: playing ? 3 : 2 };
  if (heading) pen.line([thought ?? point, heading], inkOf(pen, party), style);
}

/** A shield that has had to stand aside is tied to where the party is. @type {(pen: Pen, token: Placed) => void} */
function drawLeader(pen, { party, from, x, y, scale }) {
  if (Math.hypot(x - from[0], y - from[1]) < (TALL * scale) / 2) return;
  const { ctx } = pen;
  ctx.save();
  ctx.strokeStyle = inkOf(pen, party);
  ctx.lineWidth = 1.5;
  ctx.stroke(new Path2D(`M${from}L${[x, y]}`));
  ctx.restore();
}

/** @type {(pen: Pen, token: Placed, letters: string) => void} */
function drawShield({ ctx, view: { art } }, { party, isBelief, x, y, scale }, letters) {
  /** @type {Record<string, string>} */
  const tones = { ...art.json.signs.open, tint: colourOf(party) };
  const rim = party.playing ? tones.gold : tones.rim;
  art.stamp(
    ctx,
    isBelief ? "believed shield" : "shield",
    [x, y],
    scale,
    isBelief ? tones : { ...tones, rim },
  );
  const text = isBelief ? `${letters}?` : letters;
  const size = scale * [46, 36, 26][[...text].length - 1];
  const type = { size, bold: true, colour: isBelief ? tones.tint : tones.rim };
  ctx.save();
  write(ctx, text, [x, y - 3 * scale], type, "transparent");
  ctx.restore();
}
