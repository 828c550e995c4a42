/** The date and the moons, and the GM's own calendar. */

import { api } from "../../kit/api.js";
import { button } from "../../kit/controls.js";
import { askForm } from "../../kit/dialogs.js";
import { facts, row } from "../../kit/display.js";
import { h, ifAny } from "../../kit/dom.js";
import { moonDisc } from "../../kit/moon.js";
import { capital } from "../../kit/words.js";

/** @typedef {import("../app.js").App} App */

/** @type {[name: keyof Server.Lists, label: string, hint: string][]} */
const LISTS = [
  ["months", "Months", "Name, days and season: Thaw 30 spring"],
  ["weekdays", "Weekdays", "One to a line, or none"],
  [
    "seasons",
    "Seasons",
    "Name, dawn, dusk; then harder 2 (foraging), barren (no grazing) or like spring (weather)",
  ],
  ["moons", "Moons", "Name and cycle in days: Luna 29.5 full on day 3"],
];

/** @param {App} app */
export default function (app) {
  const today = () => app.part("expedition").calendar;
  app.bar({ order: 15, render: () => ifAny(today(), gauge) });
  const render = () => ifAny(today(), (date) => details(app, date));
  app.section({ tab: "world", order: 12, title: "Calendar", when: today, render });
}

/** @param {Server.DateReport} today */
function gauge({ text, weekday, day, month, season, moons }) {
  return h(
    "div.gauge.calendar-date",
    { title: `${text}, in ${season}` },
    h("b", `${day} ${month}`),
    h("small", weekday ?? capital(season), moons.map(moonDisc)),
  );
}

/**
 * @param {App} app
 * @param {Server.DateReport} today
 */
function details(app, today) {
  const { text, season, dawn, dusk, moons } = today;
  return [
    facts([
      ["Today", text],
      [capital(season), `Dawn ${dawn}, dusk ${dusk}`],
      ...moons.map((moon) => [capital(moon.name), [moonDisc(moon), " ", capital(moon.phase)]]),
    ]),
    row(
      button("Set the date", () => askForDate(app, today), { icon: "calendar" }),
      button("Edit the calendar", () => askForLists(app), { icon: "pencil" }),
    ),
  ];
}

/**
 * @param {App} app
 * @param {Server.DateReport} today
 */
function askForDate(app, { day, month, year }) {
  const months = app.part("rules").expedition.calendar.months;
  const options = months.map(({ name }) => name);
  const figure = { type: "number", half: true, required: true };
  const fields = [
    { ...figure, name: "day", label: "Day", value: day, min: 1 },
    { name: "month", label: "Month", type: "select", options, value: month, half: true },
    { ...figure, name: "year", label: "Year", value: year },
  ];
  return askForm(
    "Set the date",
    fields,
    (date) => app.order({ type: "set-date", date: `${date.day} ${date.month} ${date.year}` }),
    { text: "No time passes: today just has another name." },
  );
}

/** @param {App} app */
async function askForLists(app) {
  const lists = await api.get("/api/calendar");
  const fields = LISTS.map(([name, label, hint], place) => {
    const rows = place < 2 ? 12 : 4;
    return { name, label, hint, rows, type: "textarea", half: true, value: lists[name] };
  });
  return askForm("Your calendar", fields, (lists) => app.order({ type: "edit-calendar", lists }), {
    wide: true,
  });
}
