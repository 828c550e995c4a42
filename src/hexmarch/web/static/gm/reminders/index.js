/** Reminders, which stop a journey when they fall due. */

import { button, iconButton } from "../../kit/controls.js";
import { askForm } from "../../kit/dialogs.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { effect } from "../../kit/signals.js";
import { capital, duration } from "../../kit/words.js";
import { areSeveral, played } from "../parties/switching.js";

/** @typedef {import("../app.js").App} App */

/** @param {App} app */
export default function (app) {
  const notedAt = app.rememberedByParty("reminders noted at", /** @type {number} */ (-1));
  // Once an undo has gone back before that moment, whatever rings at it is news again.
  effect(() => app.status.elapsed_s < notedAt.value && (notedAt.value = -1));
  app.card({
    order: 20,
    render() {
      const fallen = app.part("expedition").fallen_due;
      const now = app.status.elapsed_s;
      if (!fallen.length || notedAt.value === now) return null;
      const noted = button("Noted", () => (notedAt.value = now), { small: true });
      return h(
        "div.card.warn",
        { role: "group", "aria-label": "Reminder" },
        h("div.row.spread", h("h3.reminders-heading", icon("bell"), "Reminder"), noted),
        fallen.map((text) => h("p.prose", text)),
      );
    },
  });
  app.section({ tab: "world", order: 14, title: "Reminders", render: () => coming(app) });
}

/** @param {App} app */
function coming(app) {
  const reminders = app.part("reminders");
  const rows = reminders.map(({ number, text, when, at_s: at, repeats, owner }) => {
    const again = repeats ? `, then ${repeats}` : "";
    const soon = `${capital(when)}: in ${duration(at - app.status.elapsed_s)}${again}`;
    return h(
      "li.row",
      { "data-key": number },
      h("span.grow", text, h("small.hint", owner ? `${owner} · ${soon}` : soon)),
      iconButton("trash", `Drop ${text}`, () => app.order({ type: "drop-reminder", number })),
    );
  });
  return [
    rows.length ? h("ul.list", rows) : h("p.muted.small", "One stops the clock when it falls due."),
    button("Set a reminder", () => ask(app), { icon: "bell" }),
  ];
}

/** @param {App} app */
function ask(app) {
  const today = app.part("expedition").calendar;
  const date = today ? today.tomorrow : `day ${app.status.day + 3}`;
  /** @type {import("../../kit/forms.js").FieldsOf<Given.Remind>} */
  const fields = [
    { name: "text", label: "Remind me that", required: true, placeholder: "The ransom is due" },
    { name: "after", label: "After a delay", half: true, placeholder: "3 days, or 1d6 hours" },
    { name: "on", label: "Or on a date", half: true, placeholder: date },
    {
      name: "every",
      label: "Then every",
      half: true,
      placeholder: "week",
      hint: "Or month, year, full moon, 3 days…",
    },
    { name: "time", label: "At", type: "time", half: true, hint: "Dawn, if left blank." },
  ];
  if (areSeveral(app)) {
    const { name } = played(app);
    fields.push({
      name: "own",
      label: "Ring for",
      type: "select",
      options: [
        ["", `${name} after a delay, every party on a date`],
        ["own", `${name} alone`],
        ["every", "Every party, each by its own clock"],
      ],
    });
  }
  /** @param {Record<string, string>} values */
  const send = ({ own, ...values }) => {
    const given = Object.fromEntries(Object.entries(values).filter(([, value]) => value.trim()));
    const whose = own ? { own: own === "own" } : {};
    return app.order({ type: "remind", text: values.text, ...given, ...whose });
  };
  return askForm("Set a reminder", fields, send, { submit: "Set it" });
}
