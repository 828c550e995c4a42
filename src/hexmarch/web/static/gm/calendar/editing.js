/** The GM's own calendar: typed as lists, or loaded from Simple Calendar. */

import { api } from "../../kit/api.js";
import { button, select, toggle } from "../../kit/controls.js";
import { askForm, busy, dialog } from "../../kit/dialogs.js";
import { facts } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { live, signal } from "../../kit/signals.js";
import { count } from "../../kit/words.js";

/** @typedef {import("../app.js").App} App */

/** @type {[name: keyof Server.Lists, label: string, rows: number, hint: string][]} */
const LISTS = [
  [
    "months",
    "Months",
    10,
    "Name, days and season: Thaw 30 winter. Add any of: then spring from 19, leap 31, outside the week. A name alone is a festival.",
  ],
  ["weekdays", "Weekdays", 10, "One to a line, or none"],
  [
    "seasons",
    "Seasons",
    4,
    "Name, dawn, dusk; then harder 2 (foraging), barren (no grazing) or like spring (weather)",
  ],
  ["moons", "Moons", 4, "Name and cycle in days: Luna 29.5 full on day 3"],
  ["years", "Years", 2, "Any of: leap every 4 years from 1372, leap gregorian, era DR"],
];

/** @param {App} app */
export async function editCalendar(app) {
  const lists = await api.get("/api/calendar");
  const fields = LISTS.map(([name, label, rows, hint]) => ({
    name,
    label,
    hint,
    rows,
    type: "textarea",
    half: name !== "years",
    value: lists[name],
  }));
  return askForm("Your calendar", fields, (lists) => app.order({ type: "edit-calendar", lists }), {
    wide: true,
  });
}

/** @param {App} app @param {File} file */
export async function loadCalendar(app, file) {
  /** @param {{calendar?: string}} query */
  const read = (query) =>
    busy(`Reading ${file.name}`, api.upload("/api/calendar/file", file, query));
  const reading = signal(await read({}));
  /** @param {string} calendar */
  const choose = async (calendar) => (reading.value = await read({ calendar }));
  const content = (/** @type {(loaded?: unknown) => void} */ close) =>
    live(() => preview(app, reading.value, choose, close), h("div.stack"));
  return dialog(`The calendar in ${file.name}`, content, { wide: true });
}

/**
 * @param {App} app
 * @param {Server.CalendarReading} reading
 * @param {(name: string) => unknown} choose
 * @param {(loaded?: unknown) => void} close
 */
function preview(app, { names, today, lists, remarks, calendar, notes }, choose, close) {
  let withNotes = false;
  const load = async () =>
    close(await app.order({ type: "load-calendar", calendar, reminders: withNotes ? notes : [] }));
  const lines = LISTS.map(([name, label]) => [label, shownList(name, lists[name] ?? "")]);
  const asReminders = `Make reminders of its ${count(notes.length, "note")}`;
  const replaced = app.part("expedition").calendar?.text;
  return [
    names.length > 1 && select("Calendar", names, names[0], choose),
    facts([["Today", h("b", today)], ...lines]),
    remarks.length > 0 &&
      h(
        "div.card.warn",
        remarks.map((sentence) => h("p", sentence)),
      ),
    notes.length > 0 &&
      toggle(asReminders, withNotes, (on) => (withNotes = on), {
        hint: "Each stops the clock on its day.",
      }),
    h("p.muted", `It takes the place of your calendar, in which today is ${replaced}.`),
    h(
      "div.row.end",
      button("Cancel", () => close()),
      button("Replace the calendar", load, { kind: "primary" }),
    ),
  ];
}

/** @param {string} name @param {string | null} text A line for each month, weekday or the like. */
function shownList(name, text) {
  if (!text) return "None";
  const lines = text.split("\n");
  if (name === "weekdays" || name === "years") return lines.join(", ");
  const items = lines.map((line) => h("li", line));
  return h("ul.calendar-list", items);
}
