/** On the Party tab: ticking who goes off on their own, and what the party is called. */

import { iconButton } from "../../kit/controls.js";
import { askForm, toast } from "../../kit/dialogs.js";
import { h } from "../../kit/dom.js";
import { form } from "../../kit/forms.js";
import { partyMark } from "./marks.js";
import { areSeveral, played } from "./switching.js";

/** @typedef {import("../app.js").App} App */

const USUAL_NAME = "Scouts";

/** @param {App} app */
export function addSplitting(app) {
  app.section({ tab: "party", order: 5, when: () => areSeveral(app), render: () => heading(app) });
  app.section({
    tab: "party",
    order: 25,
    title: "Split the party",
    when: () => app.status.party.length > 1 && !played(app).occupied,
    render: () => splitForm(app),
  });
}

/** @param {App} app */
function heading(app) {
  const party = played(app);
  const rename = () =>
    askForm(
      "Rename the party",
      [{ name: "new_name", label: "Name", value: party.name, required: true }],
      ({ new_name }) => app.order({ type: "rename-party", new_name }),
      { submit: "Rename" },
    );
  return h(
    "div.row.party-line",
    partyMark(app, party),
    h("h3.grow", party.name),
    iconButton("pencil", "Rename the party", rename, { small: true }),
  );
}

/** `usual`, with a number after it if a party is so called. @type {(app: App, usual: string) => string | undefined} */
export function freeName(app, usual) {
  const taken = app.part("parties").map(({ name }) => name.toLowerCase());
  const names = [usual, ...taken.map((_, index) => `${usual} ${index + 2}`)];
  return names.find((name) => !taken.includes(name.toLowerCase()));
}

/** Each member, animal and vehicle, with what goes along with them. @param {Server.Status} status */
function travellers({ party, carriers }) {
  /** @param {Server.CarrierStatus} carrier */
  const about = ({ name, kind, pulls }) => {
    const riders = party.filter(({ rides }) => rides === name).map((rider) => rider.name);
    if (pulls) return `goes with ${pulls}`;
    return riders.length ? `goes with ${riders.join(" and ")}` : kind;
  };
  return [
    ...party.map(({ name, down }) => ({ who: name, hint: down && "down" })),
    ...carriers.map((carrier) => ({ who: carrier.name, hint: about(carrier) })),
  ];
}

/** Until somebody is ticked, it shows nothing but the ticks. @param {App} app */
function splitForm(app) {
  const everyone = travellers(app.status);
  const ticks = everyone.map(({ who, hint }) => ({
    name: `${who} goes`,
    label: who,
    type: "checkbox",
    hint,
  }));
  /** @param {Record<string, any>} values */
  async function split(values) {
    const members = everyone.map(({ who }) => who).filter((who) => values[`${who} goes`]);
    await app.order({ type: "split-party", name: values.name, members });
    const [made] = app.part("parties").slice(-1);
    const action = { label: `Play ${made.name}`, run: () => app.play(made.number) };
    toast(`${made.name} is now a party of its own.`, { action, about: "order" });
  }
  const called = { name: "name", label: "Name", value: freeName(app, USUAL_NAME), required: true };
  const props = { role: "group", "aria-label": "Who goes" };
  return h("div.party-split", props, form([...ticks, called], split, { submit: "Split" }));
}
