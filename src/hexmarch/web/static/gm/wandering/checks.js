/** Wandering encounters: the one that waits for the GM, and how often they are checked for. */

import { button, choice, iconButton, select } from "../../kit/controls.js";
import { askForm } from "../../kit/dialogs.js";
import { badge, empty, reasons, row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { capital, percent } from "../../kit/words.js";

/** @typedef {import("../app.js").App} App */

const EVERY = [
  ["watch", "Each Watch"],
  ["hex", "Each hex"],
];

/** @type {(app: App, table?: string) => Promise<unknown>} */
const roll = (app, table) => app.order({ type: "roll-encounter", table });
/** @param {App} app */
const keep = (app) => app.order({ type: "keep-encounter" });
/** @param {App} app */
const dismiss = (app) => app.order({ type: "dismiss-encounter" });

/** @param {App} app */
export function addWandering(app) {
  const checks = () => app.part("expedition").encounters;
  const waiting = () => checks()?.waiting;
  app.card({
    order: 10,
    render() {
      const meeting = waiting();
      return meeting && card(app, meeting);
    },
  });
  app.key("k", "Keep the rolled encounter", () => keep(app), { when: waiting });
  app.key("Delete", "Dismiss the rolled encounter", () => dismiss(app), { when: waiting });
  app.section({
    tab: "encounter",
    order: 70,
    title: "Wandering encounters",
    render() {
      const state = checks();
      const turnOn = () => app.order({ type: "set-parts", on: ["encounters"] });
      return state
        ? settings(app, state)
        : empty("No checks are being made.", button("Check for encounters", turnOn));
    },
  });
}

/**
 * @param {App} app
 * @param {Server.EncountersReport} checks
 */
function settings(app, { every, reason }) {
  return [
    every &&
      choice("Check", EVERY, every, (every) => app.order({ type: "check-encounters", every })),
    reasons([reason]),
    button("Roll one now", () => roll(app), { icon: "dice" }),
  ];
}

/**
 * @param {App} app
 * @param {Server.MeetingReport} meeting
 */
function card(app, meeting) {
  const { kind, text, table, where, details, for_players: told, has_tokens: tokens } = meeting;
  const names = Object.keys(app.part("rules").expedition.tables).sort();
  const tables = table ? names : [[null, "No table"], ...names];
  const open = () => app.order({ type: "open-encounter" });
  return h(
    "div.card.secret.expedition-meeting",
    { role: "group", "aria-label": "Rolled encounter" },
    h(
      "div.row.spread",
      h("h3", kind === "creatures" ? "Encounter" : capital(kind)),
      badge("Only you see this", "secret"),
    ),
    h("p.prose", capital(text)),
    h("p", `${capital(details.join("; "))}.`),
    reasons([{ text: capital(where) }, ...meeting.reasons]),
    row(
      button("Reroll", () => roll(app, table ?? undefined), { icon: "dice", small: true }),
      h("span.muted.small", "on"),
      select("Table to roll on", tables, table, (table) => roll(app, table)),
    ),
    row(
      h("small.hint.grow", `If kept, the players read: ${told}`),
      iconButton("pencil", "Keep it, in your own words", () => reword(app, told), { small: true }),
    ),
    row(
      button("Keep", () => keep(app), { kind: "primary", key: "K" }),
      tokens &&
        button("Play it out", open, { icon: "swords", title: "Keep it, and play it with tokens" }),
      meeting.slip && slipButton(app, meeting.slip),
      button("Dismiss", () => dismiss(app), { title: "Dismiss (Delete)" }),
    ),
  );
}

/**
 * @param {App} app
 * @param {Server.SlipReport} slip
 */
function slipButton(app, { who, dc, chance, reasons: why }) {
  const title = [`${who} rolls: ${percent(chance)} to succeed`, ...why.map(({ text }) => text)];
  const slip = () => app.order({ type: "slip-past" });
  return button(`Slip past · DC ${dc}`, slip, { icon: "eye-off", title: title.join("\n") });
}

/** @type {(app: App, value: string) => Promise<unknown>} */
const reword = (app, value) =>
  askForm(
    "Keep the encounter",
    [
      {
        name: "told",
        label: "What the players read",
        type: "textarea",
        value,
        hint: "Leave it blank to tell them nothing.",
      },
    ],
    ({ told }) => app.order({ type: "keep-encounter", told }),
    { submit: "Keep", about: value },
  );
