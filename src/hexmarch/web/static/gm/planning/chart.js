/** The chart of arrival days. */

import { h } from "../../kit/dom.js";
import { percent } from "../../kit/words.js";

const MOST_BARS = 14;
/** The last few trials can straggle in for weeks, so they share a bar. */
const TAIL = 0.01;

/** @param {Server.Forecast} forecast */
export function arrivalChart({ by_day: days, p_unfinished: never, deadline }) {
  const bars = barsOf(days).map(({ first, last, share, open }) => ({
    label: open ? `${first}+` : `${first}`,
    told: first === last ? `Day ${first}` : `Days ${first} to ${last}`,
    tone: deadline !== null && first > deadline ? "warn" : "accent",
    share,
  }));
  if (never) bars.push({ label: "never", told: "Never", tone: "danger", share: never });
  const tallest = Math.max(...bars.map(({ share }) => share));
  const columns = bars.map(({ label, told, tone, share }) =>
    h(
      `div.plan-bar.${tone}`,
      { title: `${told}: ${percent(share)}` },
      (bars.length <= 8 || share === tallest) && h("small", percent(share)),
      h("i", { style: { height: `${(72 * share) / tallest}px` } }),
      h("small", label),
    ),
  );
  const inWords = bars.map(({ told, share }) => `${told}: ${percent(share)}`).join(". ");
  return h(
    "figure.plan-chart",
    h("div", { role: "img", "aria-label": `Arrivals. ${inWords}.` }, columns),
    h("figcaption.muted.small", "Day of arrival"),
  );
}

/** @param {[number, number][]} days */
function barsOf(days) {
  /** @param {[number, number][]} some */
  const total = (some) => some.reduce((sum, [, share]) => sum + share, 0);
  const tail = days.findIndex((_, index) => index > 0 && total(days.slice(index)) < TAIL);
  const body = tail < 0 ? days : days.slice(0, tail);
  const width = Math.ceil(body.length / (MOST_BARS - 1));
  const groups = [];
  for (let first = 0; first < body.length; first += width) {
    groups.push(body.slice(first, first + width));
  }
  return [...groups, ...(tail < 0 ? [] : [days.slice(tail)])].map((group, index) => ({
    first: group[0][0],
    last: group[group.length - 1][0],
    share: total(group),
    open: index === groups.length && group.length > 1,
  }));
}
