/** The Travel tab: where the party is, the six ways on, and what else it can do with its day. */

import { button, toggle } from "../../kit/controls.js";
import { badge, progress } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { effect, live, memo } from "../../kit/signals.js";
import { briefly, capital, duration } from "../../kit/words.js";
import { groundOf } from "../hover.js";
import { addActions, explore, marking } from "./actions.js";
import { addDirectionKeys, rose } from "./rose.js";
import { addTokens } from "./tokens.js";

/** @typedef {import("../app.js").App} App */

/** @type {Record<string, string | undefined>} */
const FATES = {
  delay: "It will make no progress.",
  blocked: "The way is impassable, though the party does not know it.",
  stray: "It will get lost.",
};

/** @param {App} app */
export function addTravelTab(app) {
  addDirectionKeys(app);
  addActions(app);
  addTokens(app);
  app.travelOption({ name: "push", label: "Push on", key: "p" });
  app.travelOption({ name: "off_road", label: "Off road", key: "o" });
  // Going past the day's hours is decided afresh each day (C5).
  const day = memo(() => app.status.day);
  effect(() => day.value && app.setTravelOption("push", false));

  app.corner({ order: 90, render: () => lostNotice(app.status) });
  app.section({ tab: "travel", order: 10, render: () => whereabouts(app) });
  // What comes and goes lies under the rose, so that its hexes never move from under the pointer.
  const ways = () =>
    h(
      "div.travel-ways",
      rose(app),
      live(() => options(app), h("div.stack.tight")),
    );
  const doings = () =>
    h(
      "div.stack",
      live(() => standing(app)),
      live(() => actions(app), h("div.travel-actions")),
    );
  app.section({ tab: "travel", order: 20, render: () => h("div.travel-orders", ways(), doings()) });
}

/** @param {Server.Status} status */
function lostNotice({ lost, here, believed_here: believed }) {
  const where = ["In ", h("b", here), ", believing ", h("b", believed)];
  return lost && h("p.row.travel-lost", badge("Lost", "secret"), h("span", where));
}

/** @param {App} app */
function whereabouts(app) {
  const { here, here_hex: hex, tier } = app.status;
  const place = app.rows("places").get(hex)?.[0];
  const ground = groundOf(app, hex);
  const details = [`Hex ${here}`, place && ground, hex[2] > 0 && tier].filter(Boolean);
  const title = place?.name ?? capital(ground);
  return h(
    "div.travel-here",
    h("h3", { title }, title),
    h("span.muted.small", details.join(" · ")),
  );
}

/** @param {App} app */
function standing(app) {
  const { lost, believed_here: believed } = app.status;
  const belief = `Lost: give orders from ${believed}, where they believe they are.`;
  return [lost && h("p.secret.small", belief), partPaid(app)];
}

/** @param {App} app */
function partPaid(app) {
  const { leg, day_left_s: hoursLeft, question } = app.status;
  if (question) return null;
  const spent = !hoursLeft && !app.travelOptions.value.push;
  const advice = spent && h("p.warn", "The day’s hours are used. Camp, or push on.");
  if (!leg) return advice;
  const doing = leg.exploring ? `Exploring ${leg.to}` : `On the way to ${leg.to}`;
  const goOn = () => {
    app.setTravelOption("off_road", leg.off_road);
    return leg.exploring ? explore(app) : app.travel(leg.to_hex);
  };
  const times = `${duration(leg.spent_s)} paid, ${duration(leg.left_s)} to go`;
  return h(
    "div.card",
    h(
      "div.row",
      h("div.grow", h("b", doing), h("small.hint", times)),
      button("Go on", goOn, { kind: "primary", disabled: spent }),
    ),
    progress(leg.spent_s / (leg.spent_s + leg.left_s), doing),
    FATES[leg.fate] && h("p.secret.small", FATES[leg.fate]),
    advice,
  );
}

/** @param {App} app */
function options(app) {
  const canMark =
    app.part("rules").navigation &&
    app.status.party.some(({ traits }) => traits.includes("ranger") || traits.includes("warden"));
  const marks = toggle("Blaze trail", marking.value, (on) => (marking.value = on));
  marks.title = "A Ranger marks the way while exploring";
  const dice = toggle("Real dice", app.asksForDice.value, (on) => (app.asksForDice.value = on));
  dice.title = "Stop and ask for each die, or for your ruling";
  const switches = app.added.travelOptions
    .filter(({ when }) => !when || when())
    .map(({ name, label, key }) => {
      const isOn = Boolean(app.travelOptions.value[name]);
      const control = toggle(label, isOn, (on) => app.setTravelOption(name, on));
      if (key) control.title = `${label} (${key.toUpperCase()})`;
      return control;
    });
  return [switches, canMark && marks, dice];
}

/** @param {App} app */
function actions(app) {
  const spent = !app.status.day_left_s && !app.travelOptions.value.push;
  return app.added.actions
    .filter(({ when }) => !when || when())
    .map(({ label, run, icon, key, preview }) => {
      const { cost, title } = costOf(preview?.());
      const kind = spent && label === "Camp" ? "primary" : undefined;
      // The cost is in the title too, so it is left out of the button's name.
      const small = cost && h("small.hint", { "aria-hidden": true }, cost);
      return button([label, small], run, { icon, key, kind, title });
    });
}

/** In brief, and with its reasons. @param {Server.Preview | null} [preview] */
function costOf(preview) {
  if (!preview) return {};
  const { refusal, seconds, left_s: left, dc, reasons, dc_reasons: why } = preview;
  if (refusal || seconds === null) return { title: refusal ?? undefined };
  const cost = `${briefly(left ?? seconds)}${dc === null ? "" : ` · DC ${dc}`}`;
  return { cost, title: [cost, ...[...reasons, ...why].map(({ text }) => text)].join("\n") };
}
