/** The date and the moons, and the GM's own calendar. */

import { button, filePicker } from "../../kit/controls.js";
import { askForm } from "../../kit/dialogs.js";
import { facts, row } from "../../kit/display.js";
import { h, ifAny } from "../../kit/dom.js";
import { moonDisc } from "../../kit/moon.js";
import { capital } from "../../kit/words.js";
import { editCalendar, loadCalendar } from "./editing.js";

/** @typedef {import("../app.js").App} App */

/** @param {App} app */
export default function (app) {
  const today = () => app.part("expedition").calendar;
  app.bar({ order: 15, render: () => ifAny(today(), gauge) });
  const render = () => ifAny(today(), (date) => details(app, date));
  app.section({ tab: "world", order: 12, title: "Calendar", when: today, render });
}

/** @param {Server.DateReport} today */
function gauge({ text, weekday, in_year: inYear, season, moons }) {
  return h(
    "div.gauge.calendar-date",
    { title: `${text}, in ${season}` },
    h("b", inYear),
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
      button("Edit the calendar", () => editCalendar(app), { icon: "pencil" }),
      filePicker("Load a calendar", (file) => loadCalendar(app, file), { accept: ".json" }),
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
