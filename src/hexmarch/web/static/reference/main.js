/** The reference page: the calculators and the tables, all worked out by the engine. */

import { api } from "../kit/api.js";
import { select } from "../kit/controls.js";
import { house, table } from "../kit/display.js";
import { h } from "../kit/dom.js";
import { effect, live, signal } from "../kit/signals.js";
import { themeButton } from "../kit/theme.js";
import { distance, farUnit, fromKm, speedUnit, units } from "../kit/units.js";
import { capital, number, percent } from "../kit/words.js";
import { calculators, perRound } from "./calculators.js";

const chosen = signal(/** @type {string | null} */ (null));
const tables = signal(await api.get("/api/reference"));
effect(async () => {
  const rules = chosen.value;
  const answer = rules && (await api.get("/api/reference", { rules }));
  if (answer && rules === chosen.peek()) tables.value = answer;
});

const header = h(
  "header.row",
  h(
    "a",
    { href: "/", title: "Back to Hexmarch" },
    h("img", { src: "/static/kit/hexmarch.svg", alt: "Hexmarch" }),
  ),
  h("h1.grow", "Reference"),
  select("Rule set", tables.peek().offered, null, (name) => (chosen.value = name)),
  themeButton(),
);
effect(() => (units.value = tables.value.rules.units));
const body = live(() => {
  const { rules, tiers, loads } = tables.value;
  const bands = rules.tactics && sheet("Range bands", bandTable(rules.tactics));
  return [
    h("div.reference-cards", calculators(rules, chosen.peek()), bands),
    sheet("Load and pace", loadTable(loads)),
    sheet("Tiers", tierTable(tiers)),
  ];
});
document.body.append(h("main.reference.stack", header, body));

/** @type {(title: string, content: HTMLElement) => HTMLElement} */
function sheet(title, content) {
  return h(
    "section.card.reference-sheet",
    { tabindex: 0, "aria-label": title },
    h("h2", title),
    content,
  );
}

/** @param {Server.PaceRow[]} loads */
function loadTable(loads) {
  const headings = [
    "Load",
    "Slots filled",
    "Base",
    speedUnit(),
    `${farUnit()} a Watch`,
    `${farUnit()} a day`,
  ];
  const rows = loads.map((row) => [
    capital(row.load),
    row.at_risk ? "full: At Risk" : row.up_to < 1 ? `up to ${percent(row.up_to)}` : "not full",
    number(row.base_movement),
    ...[row.speed_kmh, row.watch_km, row.day_km].map(fromKm).map(number),
    ...[row.walk_m, row.run_m, row.combat_m].map(perRound),
  ]);
  return table([...headings, "Walk", "Run", "Combat"], rows);
}

/** @param {Server.TierRow[]} tiers */
function tierTable(tiers) {
  const rows = tiers.map(({ tier, metres, leagues, mode }) => [
    capital(tier),
    distance(metres),
    leagues && (leagues < 1 ? `1/${number(1 / leagues)}` : number(leagues)),
    mode ? `rounds (${mode})` : "trekking speed",
  ]);
  return table(["Tier", "Hex", "Leagues", "Timed by"], rows);
}

/** @param {Server.Tactics} tactics */
function bandTable(tactics) {
  const bands = Object.entries(tactics.bands).sort(([, a], [, b]) => a - b);
  const rows = bands.map(([name, metres]) => [
    capital(name),
    metres ? distance(metres) : "a character and their gear",
  ]);
  return table(
    ["Band", "Up to and including"],
    [...rows, ["Beyond", ["anything further ", house()]]],
  );
}
