/** The scale bar, in the map's lower left corner. */

import { MILE, distance, roundDistance, units } from "../kit/units.js";
import { magnification } from "./camera.js";
import { ROOT3 } from "./grid.js";
import { write } from "./lettering.js";

/** @typedef {{metres?: number | null, leagueMetres?: number | null, miles?: number | null}} Scale The width of a hex of the map's own tier. */

const LONGEST = 150;
const MARGIN = 18;
const PARTS = 4;
/** Nobody thinks in finer parts of a League. */
const FINEST_SHARE = 32;
const FIGURES = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** @param {number} size @param {string} unit */
function counted(size, unit) {
  return `${FIGURES.format(size)} ${unit}${size === 1 ? "" : "s"}`;
}

/** @param {number} length @param {Scale} scale */
function caption(length, { leagueMetres }) {
  const worded = distance(length);
  if (!leagueMetres || units.value !== "metres") return worded;
  const share = leagueMetres / length;
  if (share > FINEST_SHARE) return worded;
  const isPart = share > 1 && Number.isInteger(share);
  return `${worded} · ${isPart ? `1/${share} League` : counted(length / leagueMetres, "League")}`;
}

/** @param {import("./pen.js").Pen} pen @param {Scale} scale */
export function drawScale({ ctx, colours, view: { camera } }, scale) {
  const hexWidth = scale.miles ? scale.miles * MILE : scale.metres;
  if (!hexWidth) return;
  const times = magnification();
  ctx.scale(times, times);
  const pixelsEach = (camera.scale * ROOT3) / hexWidth / times;
  const length = roundDistance(LONGEST / pixelsEach);
  const width = Math.round(length * pixelsEach);
  const top = camera.height / times - MARGIN - 5.5;
  ctx.fillStyle = colours.halo;
  ctx.fillRect(MARGIN - 1.5, top - 2, width + 4, 9);
  ctx.fillStyle = ctx.strokeStyle = colours.ink;
  ctx.lineWidth = 1;
  ctx.strokeRect(MARGIN + 0.5, top, width, 5);
  for (let part = 0; part < PARTS; part += 2) {
    ctx.fillRect(MARGIN + 0.5 + (part * width) / PARTS, top, width / PARTS, 5);
  }
  const type = { size: 14, colour: colours.ink };
  write(ctx, caption(length, scale), [MARGIN, top - 12], type, colours.halo, "left");
}
