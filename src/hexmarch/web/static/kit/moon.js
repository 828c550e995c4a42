/** A moon, drawn in its phase. */

import { svg } from "./dom.js";

/** @param {Server.MoonReport} moon `waned` is the share of its cycle since it was full. */
export function moonDisc({ name, phase, waned }) {
  const bulge = Math.cos(2 * Math.PI * waned);
  const waxing = waned > 0.5;
  const limb = `A6 6 0 0 ${Number(waxing)} 7 13`;
  const terminator = `A${6 * Math.abs(bulge)} 6 0 0 ${Number(waxing === bulge > 0)} 7 1`;
  const label = `${name}: ${phase}`;
  return svg(
    "svg",
    {
      class: "moon",
      viewBox: "0 0 14 14",
      width: 14,
      height: 14,
      role: "img",
      "aria-label": label,
    },
    svg("title", {}, label),
    svg("circle", { cx: 7, cy: 7, r: 6, fill: "#3b4254", stroke: "#8a8f9c" }),
    svg("path", { d: `M7 1${limb}${terminator}`, fill: "#f6e7b0" }),
  );
}
