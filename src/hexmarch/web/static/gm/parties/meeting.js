/** Planning a meeting: where and when two parties can soonest come together. */

import { api } from "../../kit/api.js";
import { button, select } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { effect, memo } from "../../kit/signals.js";
import { briefly, count, percent } from "../../kit/words.js";
import { answered } from "../../planning/asking.js";
import { arrival, drawCamps, drawRoute } from "../../planning/routes.js";
import { aboutParty } from "./lines.js";
import { inkOf } from "./marks.js";
import { NEEDS } from "./needs.js";
import { areSeveral } from "./switching.js";
import { together } from "./together.js";

/** @typedef {import("../app.js").App} App */

/** @param {App} app */
export function addMeeting(app) {
  /** The plan is both parties', so it stays while either is played. */
  const pair = app.remembered("parties to meet", /** @type {number[]} */ ([]));
  const other = memo(() => {
    const number = pair.value.includes(app.party) ? pair.value.find((x) => x !== app.party) : null;
    return partyNumbered(app, number)?.number ?? null;
  });
  const plan = answered(() => {
    if (other.value === null || app.tab.value !== "plan" || app.status.question) return null;
    void app.revision;
    return api.get("/api/parties/meeting", { party: app.party, other: other.value });
  });
  let isNew = false;
  effect(() => {
    const meeting = plan.value.value;
    if (!meeting || !isNew) return;
    isNew = false;
    bringIntoView(app, meeting);
  });
  /** @param {number | null} number */
  const choose = (number) => {
    isNew = true;
    plan.value = {};
    pair.value = number === null ? [] : [app.party, number];
  };
  app.onSwitch(() => (plan.value = {}));
  app.section({
    tab: "plan",
    order: 15,
    title: "Plan a meeting",
    when: () => areSeveral(app),
    render() {
      const others = app.part("parties").filter(({ playing }) => !playing);
      const options = [[null, "With…"], ...others.map(({ number, name }) => [number, name])];
      const [{ value, refusal }, theirs] = [plan.value, partyNumbered(app, other.value)];
      return [
        select("Party to meet", options, other.value, choose),
        theirs?.here ? together(app, theirs) : value && details(app, value),
        refusal && h("p.warn", refusal),
      ];
    },
  });
  const ways = () => waysOf(app, plan.value.value);
  app.layer(
    (pen) => {
      for (const { party, route } of ways()) drawRoute(pen, route, { colour: inkOf(pen, party) });
      if (plan.value.value) pen.outline([plan.value.value.hex], pen.colours.ink, { width: 3 });
    },
    { order: -1, tabs: ["plan"] },
  );
  app.layer(
    (pen) => ways().forEach(({ party, route }) => drawCamps(pen, route, inkOf(pen, party))),
    {
      order: 9,
      tabs: ["plan"],
    },
  );
}

/** @type {(app: App, wanted: number | null | undefined) => Server.PartyShown | undefined} */
const partyNumbered = (app, wanted) => app.part("parties").find(({ number }) => number === wanted);

/** @type {(app: App, meeting: Server.Rendezvous) => void} */
function bringIntoView({ view }, { approaches }) {
  const { width, height } = view.camera;
  const hexes = approaches.flatMap(({ route }) => route?.hexes ?? []);
  const points = hexes.map((hex) => view.toScreen(hex));
  if (points.every(([x, y]) => Math.min(x, y, width - x, height - y) > 0)) return;
  view.depth = 0;
  view.fit(hexes, { animate: true });
}

/** @type {(app: App, meeting: Server.Rendezvous) => HTMLElement} */
function details(app, { name, hex, day, time, approaches }) {
  const place = app.land.places(hex)[0]?.name;
  const where = h("b", place ? `${place} (${name})` : name);
  return h(
    "div.stack",
    { role: "group", "aria-label": "Meeting" },
    h("p", "They can meet in ", where, " on ", h("b", `day ${day}, ${time}`), "."),
    approaches.map((approach) => way(app, approach, hex)),
  );
}

/** @type {(app: App, approach: Server.Approach, goal: import("../app.js").Hex) => HTMLElement | undefined} */
function way(app, { number, route, waits_s: waits, lost }, goal) {
  const party = partyNumbered(app, number);
  if (!party) return;
  const wait = waits > 0 ? `, and waits ${briefly(waits)}` : "";
  if (!route) return aboutParty(app, party, `stays where it is${wait}`);
  const hexes = count(route.hexes.length - 1, "hex", "hexes");
  const risk = route.p_lost > 0 && `${percent(route.p_lost)} to get lost`;
  const hitch = party.needs
    ? `It ${NEEDS[party.needs].words}.`
    : lost && "It must get its bearings first.";
  async function send() {
    const [tier] = app.part("campaign").tiers;
    if (party?.hex[2]) await app.order({ type: "zoom", tier }, { party: number });
    await app.order({ type: "journey", to: goal, camp: true }, { party: number });
  }
  const options = {
    icon: "boot",
    small: true,
    disabled: Boolean(hitch),
    title: `Send ${party.name}`,
  };
  return aboutParty(
    app,
    party,
    [`goes ${hexes}, arrives ${arrival(route)}${wait}`, h("small.hint", hitch || risk)],
    button("Send", send, options),
  );
}

/** Each party that has to move, with its route. @param {App} app @param {Server.Rendezvous} [meeting] */
function waysOf(app, meeting) {
  return (meeting?.approaches ?? []).flatMap(({ number, route }) => {
    const party = partyNumbered(app, number);
    return party && route ? [{ party, route }] : [];
  });
}
