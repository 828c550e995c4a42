/** What stands around the map: the clock above, and the party's affairs beside it or below. */

import { button } from "../kit/controls.js";
import { badge, progress } from "../kit/display.js";
import { h } from "../kit/dom.js";
import { icon, weatherIcon } from "../kit/icons.js";
import { bandOfLoad } from "../kit/loads.js";
import { live, signal } from "../kit/signals.js";
import { speed } from "../kit/units.js";
import { capital, duration } from "../kit/words.js";
import { ailments } from "./seats/sheet.js";
import { FLAGS } from "./tokens.js";
import { called } from "./viewer.js";

/** @typedef {import("./screen.js").Screen} Screen */

/** @param {Screen} screen */
export function heading(screen) {
  const facts = screen.added.facts.map(({ render }) => live(render, h("p.heading-fact")));
  return h(
    "header.heading",
    live(() => whose(screen), h("p.heading-whose")),
    live(() => clock(screen)),
    facts,
    live(() => day(screen)),
  );
}

/** @param {Screen} screen */
function whose(screen) {
  const name = screen.part("whose");
  return name && [h("b", name), h("small.muted", screen.seat?.player ?? called)];
}

/** @param {Screen} screen */
function clock(screen) {
  const { day, time, watch, night, weather } = screen.part("clock");
  return h(
    "div.heading-clock",
    h("h1", h("span", `Day ${day}`), " ", h("time", time)),
    h(
      "p.heading-sky",
      night && weather === "clear" ? icon("moon") : weatherIcon(weather),
      h("span", h("b", capital(weather)), h("small", `${night ? "Night, " : ""}Watch ${watch}`)),
    ),
  );
}

/** @param {Screen} screen */
function day(screen) {
  const { travelled_today_s: travelled, day_s: hours, must_rest: rests } = screen.part("clock");
  const { speed_kmh: kmh, gait, budget } = screen.part("party");
  const left = rests
    ? "A day of rest"
    : travelled < hours
      ? `${duration(hours - travelled)} of travel left`
      : "The day’s travel is done";
  const pace = gait ? `${capital(gait)} pace` : (budget ?? (kmh !== undefined && speed(kmh)));
  return h(
    "div.heading-day",
    h("p.row.spread", h("span", left), h("span.muted", pace)),
    progress(rests ? 0 : Math.max(0, 1 - travelled / hours), "Travel left today"),
    underWay(screen),
  );
}

/** @param {Screen} screen */
function underWay(screen) {
  const leg = screen.part("leg");
  const { number, tier } = screen.part("token");
  const scale = screen.believed[2] > 0 && `, on the ${tier} tier`;
  if (!leg) return h("p.muted", "In ", h("b", number), scale);
  const { to, exploring, spent_s: spent, expected_s: expected } = leg;
  const of = expected ? `, of about ${duration(expected)}` : "";
  const doing = exploring ? "Exploring " : "Bound for ";
  return h("p.muted", doing, h("b", screen.name(to)), `: ${duration(spent)} spent${of}`);
}

/**
 * On a phone it is a drawer, which shows the journal's last line until it is pulled up.
 * @param {Screen} screen
 */
export function margin(screen) {
  screen.section({ order: 30, title: "The party", render: () => company(screen) });
  screen.section({ order: 90, title: "Key", folded: true, render: key });
  const sections = screen.added.sections.map(({ title, folded, render }) => {
    const body = live(render, h("div.stack.margin-body"));
    return folded
      ? h("details.fold.margin-section", h("summary", h("h2", title)), body)
      : h("section.margin-section", { "aria-label": title }, title && h("h2", title), body);
  });
  const open = signal(/** @type {boolean} */ (false));
  const lastLine = () => {
    const entries = screen.rows("journal").entries();
    return entries.sort(([a], [b]) => b - a)[0]?.[1].text;
  };
  const handle = drawerHandle(open, lastLine, "The journal and the party");
  return h("aside.margin", handle, h("div.margin-sections", { tabindex: 0 }, sections));
}

/**
 * @param {import("../kit/signals.js").Signal<boolean>} open
 * @param {() => string} inside What it says while the drawer is shut.
 * @param {string} [title]
 */
export function drawerHandle(open, inside, title) {
  return live(() => {
    const label = h("span", open.value ? "Back to the map" : inside());
    const pull = button(label, () => (open.value = !open.value), {
      icon: open.value ? "down" : "up",
      kind: "quiet",
      title,
    });
    pull.ariaExpanded = String(open.value);
    return pull;
  }, h("div.margin-handle"));
}

/** @param {Screen} screen */
function company(screen) {
  if (screen.part("encounter")) return null; // It lists them itself.
  const { members, slowest } = screen.part("party");
  /** @param {Server.ShownMember} member */
  const line = ({ name, guide, load, rides, down, bearers = [], ...health }) =>
    h(
      "li",
      {
        title: [
          load && bandOfLoad(load),
          rides && `Rides ${rides}`,
          bearers.length > 0 && `Carried by ${bearers.join(", ")}`,
        ]
          .filter(Boolean)
          .join(". "),
      },
      h("b", name),
      down && badge(rides || bearers.length ? "Down, carried" : "Down", "danger"),
      guide && badge("Guide", "accent"),
      ailments(health),
    );
  return [h("ul.margin-company", members.map(line)), slowest && h("p.muted", slowest)];
}

export function key() {
  const { seen, ...flags } = FLAGS;
  const lines = Object.values(flags).map(([name, meaning]) => h("li", icon(name), meaning));
  return [
    h("ul.margin-key", lines),
    h("p.muted", `Pale hexes: ${seen[1].toLowerCase()}. Hatched: known only from maps and talk.`),
  ];
}
