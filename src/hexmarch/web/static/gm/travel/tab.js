/** The Travel tab: where the party is, the six ways on, and what else it can do with its day. */

import { button, toggle } from "../../kit/controls.js";
import { badge } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { live } from "../../kit/signals.js";
import { capital } from "../../kit/words.js";
import { groundOf } from "../hover.js";
import { costOf } from "../previews.js";
import { addActions } from "./actions.js";
import { addDirectionKeys, rose } from "./rose.js";
import { addSecretDice } from "./secret-dice.js";
import { addTokens } from "./tokens.js";
import { allowsPushing, interruptedCard, isDaySpent, legCard } from "./unfinished.js";

/** @typedef {import("../app.js").App} App */

/** @param {App} app */
export function addTravelTab(app) {
  addDirectionKeys(app);
  const explore = addActions(app);
  addTokens(app);
  addSecretDice(app);
  app.travelOption({ name: "push", label: "Push on", key: "p", when: () => allowsPushing(app) });
  app.travelOption({ name: "off_road", label: "Off road", key: "o" });
  // Going past the day's hours is decided afresh each day (C5), but a journey decides it once.
  app.whenChanged(
    "day",
    () => app.status.day,
    () => app.status.journey?.push || app.setTravelOption("push", false),
  );

  app.card({ order: 50, render: () => interruptedCard(app) });
  app.corner({ order: 90, render: () => lostNotice(app.status) });
  // What comes and goes lies under the rose, so that its hexes never move from under the pointer.
  const ways = () =>
    h(
      "div.travel-ways",
      live(() => whereabouts(app), h("div.travel-here")),
      rose(app),
      live(() => options(app), h("div.stack.tight")),
    );
  const doings = () =>
    h(
      "div.stack.travel-doings",
      live(() => standing(app, explore)),
      live(() => actions(app), h("div.travel-actions")),
    );
  app.section({ tab: "travel", order: 20, render: () => h("div.travel-orders", ways(), doings()) });
}

/** So that `lost 1 in 6` goes to the next line whole. @type {(cost: string) => string} */
const unbroken = (cost) =>
  cost.replace(/lost \d+ in \d+/, (odds) => odds.replaceAll(" ", "\u00a0"));

/** @param {Server.Status} status */
function lostNotice({ lost, here, believed_here: believed, could_reorient: chance }) {
  const where = ["In ", h("b", here), ", believing ", h("b", believed), chance && `. ${chance}`];
  return lost && h("p.row.travel-lost", badge("Lost", "secret"), h("span", where));
}

/** @param {App} app */
function whereabouts(app) {
  const { here, here_hex: hex, tier } = app.status;
  const place = app.rows("places").get(hex)?.[0];
  const ground = groundOf(app, hex);
  const details = [`Hex ${here}`, place && ground, hex[2] > 0 && tier].filter(Boolean);
  const title = place?.name ?? capital(ground);
  return [h("h3", { title }, title), h("span.muted.small", details.join(" · "))];
}

/** @param {App} app @param {() => unknown} explore */
function standing(app, explore) {
  const { lost, believed_here: believed } = app.status;
  const belief = `Lost: give orders from ${believed}, where they believe they are.`;
  return [lost && h("p.secret.small", belief), legCard(app, explore)];
}

/** @param {App} app */
function options(app) {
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
  return [switches, app.added.travelSwitches.map((render) => render()), dice];
}

/** @param {App} app */
function actions(app) {
  const spent = isDaySpent(app);
  return app.added.actions
    .filter(({ when }) => !when || when())
    .map(({ label, run, icon, key, preview, hint, beside }) => {
      const shown = preview?.();
      const { cost, title } = hint ? { cost: hint(), title: hint() } : costOf(shown);
      const kind = spent && label === "Camp" ? "primary" : undefined;
      // The cost is in the title too, so it is left out of the button's name.
      const small = cost && h("small.hint", { "aria-hidden": true }, unbroken(cost));
      const name = shown?.again ? `${label} again` : label;
      return [button([name, small], run, { icon, key, kind, title }), beside?.()];
    });
}
