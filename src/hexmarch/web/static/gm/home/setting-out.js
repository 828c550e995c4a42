/** Making tonight's party: from those at home, or from a sheet. */

import { api } from "../../kit/api.js";
import { button } from "../../kit/controls.js";
import { askForm, dialog } from "../../kit/dialogs.js";
import { empty } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { form } from "../../kit/forms.js";
import { readSheet } from "../../kit/party-sheets.js";
import { freeName } from "../parties/splitting.js";
import { showRoster } from "./roster.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {Server.RosterLine} Line */

/** @param {App} app */
function nameField(app) {
  const today = new Date().toLocaleDateString("en", { weekday: "long" });
  return { name: "name", label: "The party’s name", value: freeName(app, today), required: true };
}

/** @param {string} placeholder What an empty day means. */
const whenFields = (placeholder) => [
  { name: "day", label: "Sets out on day", type: "number", min: 1, half: true, placeholder },
  { name: "time", label: "Time of day", half: true, placeholder: "Dawn" },
];

/** @param {Record<string, any>} values */
const nameAndTime = ({ name, day, time }) => ({ name, day, time: time.trim() || null });

/** @param {App} app */
const playTheNewest = (app) => app.play(app.part("parties").slice(-1)[0].number);

/**
 * @param {App} app
 * @param {File} file
 */
export async function askForNewParty(app, file) {
  const { members, remarks } = await readSheet(file, app.part("rules"));
  const placeholder = app.part("home").hex ? "Home" : "Where the campaign began";
  const start = { name: "start", label: "Starting hex", placeholder };
  /** @param {Record<string, any>} values */
  async function make(values) {
    const where = values.start.trim() || null;
    await app.order({ type: "new-party", members, start: where, ...nameAndTime(values) });
    await playTheNewest(app);
  }
  const fields = [nameField(app), start, ...whenFields("Now")];
  void askForm("A new party", fields, make, { submit: "Set out", text: remarks.join(" ") });
}

/** @param {Line} line */
function tick({ name, kind, member, date, condition_when_ready: condition }) {
  const notes = [
    member ? `From day ${date.day}` : kind,
    member?.rides && `rides ${member.rides}`,
    condition,
  ];
  const hint = notes.filter(Boolean).join(" · ");
  return { name: `${name} goes`, label: name, type: "checkbox", half: true, hint };
}

/** When these set out, unless the GM says otherwise. @param {Line[]} going */
function soonest(going) {
  const dates = going.flatMap(({ ready }) => ready ?? []);
  const [last] = dates.sort((a, b) => b.elapsed_s - a.elapsed_s);
  return last ? `${last.day}, when all are ready` : "When all are ready";
}

/** @param {App} app */
export async function askWhoGoes(app) {
  const atHome = (await api.get("/api/roster")).filter(({ where }) => where === "home");
  const everyone = atHome.sort((a, b) => Number(!a.member) - Number(!b.member));

  /** @param {() => void} close */
  function render(close) {
    if (!everyone.some(({ member }) => member)) {
      const advice = "Nobody waits at home. Disband a party there, or add people to the roster.";
      return empty(
        advice,
        button("Roster", () => (close(), void showRoster(app))),
      );
    }
    /** @param {Record<string, any>} values */
    async function setOut(values) {
      const members = everyone.map(({ name }) => name).filter((name) => values[`${name} goes`]);
      await app.order({ type: "set-out", members, ...nameAndTime(values) });
      close();
      await playTheNewest(app);
    }
    const fields = [nameField(app), ...whenFields(soonest([])), ...everyone.map(tick)];
    const element = form(fields, setOut, { submit: "Set out", cancel: close });
    element.addEventListener("change", () => {
      const ticked = new FormData(/** @type {HTMLFormElement} */ (element));
      const going = everyone.filter(({ name }) => ticked.has(`${name} goes`));
      element.querySelector("[name=day]")?.setAttribute("placeholder", soonest(going));
    });
    return h("div.home-who-goes", element);
  }
  void dialog("Make a party", render);
}
