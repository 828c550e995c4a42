/** What the party has to eat, drink and burn, and living off the land. */

import { Refusal } from "../../kit/api.js";
import { button, stepper } from "../../kit/controls.js";
import { askForm } from "../../kit/dialogs.js";
import { badge, house, row } from "../../kit/display.js";
import { loadOf } from "../../kit/loads.js";
import { h } from "../../kit/dom.js";
import { statistic } from "../../kit/party-sheets.js";
import { capital, count, duration } from "../../kit/words.js";

/** @typedef {import("../app.js").App} App */

/** For what is shown only while supplies are on. @param {App} app */
const suppliesOf = (app) => /** @type {Server.SuppliesReport} */ (app.part("expedition").supplies);

/** @param {App} app */
export default function (app) {
  const when = () => suppliesOf(app);
  app.section({ tab: "party", order: 45, title: "Supplies", when, render: () => stock(app) });
  app.section({ tab: "travel", order: 24, when, render: () => glance(app) });
  app.action({ order: 60, label: "Forage…", icon: "food", when, run: () => forage(app) });
}

/** @param {App} app */
function glance(app) {
  const { kinds, free_here: free } = suppliesOf(app);
  const needed = kinds.filter(({ lasts }) => lasts !== "not needed");
  const badges = needed.map(({ name, units, lasts, days_short: short }) => {
    if (short) return badge(`No ${name} for ${count(short, "day")}`, "danger");
    if (free.includes(name)) return badge(`${capital(name)}: free here`);
    return badge(`${capital(name)}: ${lasts}`, units ? "" : "warn");
  });
  return h("div.expedition-chips", { role: "group", "aria-label": "Supplies" }, badges);
}

/** @param {App} app */
function stock(app) {
  const { kinds, slots, room, free_here: free } = suppliesOf(app);
  const rows = kinds.map(({ name, units, text, lasts, days_short: short }) => {
    /** @param {number} wanted */
    const set = (wanted) => app.order({ type: "set-supplies", stock: { [name]: wanted } });
    const note = `${text}: ${lasts}${units && free.includes(name) ? "; free here" : ""}`;
    const want = short > 0 && [" ", badge(`${count(short, "day")} short`, "danger")];
    return h(
      "li.row",
      { "data-key": name },
      h("span.grow", capital(name), want, h("small.hint", note)),
      stepper(capital(name), units, set),
    );
  });
  const spare = room.toLocaleString("en-GB");
  const filling = app.status.party[0].load ? ` of the ${spare} that are spare` : "";
  const collect = () => app.order({ type: "collect-cache" });
  return [
    h("ul.list.supplies-stock", rows),
    h(
      "small.hint",
      `They fill ${loadOf(app.part("rules"), slots)}${filling}, and stay where they are stowed. `,
      house(),
    ),
    row(
      button("Share out", () => app.order({ type: "share-out" }), {
        title: "Stow them all afresh",
      }),
      button("Leave a cache", () => leaveCache(app)),
      button("Collect a cache", collect),
    ),
  ];
}

/** @param {App} app */
function leaveCache(app) {
  const fields = suppliesOf(app).kinds.map(({ name, text }) => {
    const hint = `The party has ${text}.`;
    return { name, label: capital(name), type: "number", min: 0, half: true, hint };
  });
  /** @param {Record<string, number | null>} given */
  const send = (given) => {
    const stock = Object.fromEntries(fields.map(({ name }) => [name, given[name] ?? 0]));
    return app.order({ type: "leave-cache", stock });
  };
  return askForm("Leave a cache", fields, send, { submit: "Leave it" });
}

/** @param {App} app */
function forage(app) {
  const here = suppliesOf(app).searches.filter(({ dc }) => dc !== null);
  const possible = here.filter(({ refusal }) => !refusal);
  const notToday = [...new Set(here.map(({ refusal }) => refusal ?? ""))].join(" ").trim();
  if (!possible.length) throw new Refusal(notToday || "Nothing can be found here.");
  const { kinds } = app.part("rules").expedition.supplies;
  const options = possible.map(({ name, supply, seconds, yields, check }) => [
    name,
    `${capital(name)}: ${duration(seconds)}, ${check}, for ${yields} ${kinds[supply].units}`,
  ]);
  const party = app.status.party.filter(({ down }) => !down);
  const rules = app.part("rules");
  const skill = rules.outdoor_skill;
  const fields = [
    { name: "search", label: "What for", type: "select", options },
    ...party.map((member, place) => {
      const { name, guide } = member;
      const label = skill ? `${name} (${statistic(rules, member, skill)})` : name;
      return { name: `${place}`, label, type: "checkbox", value: guide, half: true };
    }),
  ];
  /** @param {Record<string, any>} given */
  const send = (given) => {
    const who = party.filter((_, place) => given[place]).map(({ name }) => name);
    if (!who.length) throw new Refusal("Tick at least one traveller to search.");
    return app.order({ type: "forage", search: given.search, who });
  };
  const shared = possible.filter(({ is_shared: is }) => is).map(({ name }) => name);
  const but = shared.length ? `, but to ${shared.join(" or ")} the party makes one` : "";
  const text = [`Each who tries makes a check${but}. `, house(), notToday && ` ${notToday}`];
  return askForm("Live off the land", fields, send, { submit: "Search", text });
}
