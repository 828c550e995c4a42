/** Asking for what climbing, swimming, falling and moving through need (B10 to B13). */

import { askForm, toast } from "../../kit/dialogs.js";
import { heights } from "../../kit/units.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../../kit/forms.js").Field} FormField */

const TARGET = { name: "against", label: "Target number", type: "number", min: 0 };

/**
 * Give an order, and say how its dice fell.
 * @param {App} app
 * @param {Given.Order} order
 */
export async function attempt(app, order) {
  const { entries } = await app.order(order);
  const told = entries.filter(({ kind }) => kind === "hazard" || kind === "wound");
  if (told.length) toast(told.map(({ text }) => text).join(" "));
}

/**
 * @param {App} app
 * @param {string[] | null} who With none, the form asks which member.
 * @param {{title: string, text: string, submit: string, field: FormField, order: Partial<Given.Order>}} hazard
 */
function ask(app, who, { title, text, submit, field, order }) {
  const options = app.status.party.map(({ name }) => name);
  const whom = who ? [] : [{ name: "member", label: "Who", type: "select", options }];
  /** @param {Record<string, any>} values */
  const send = ({ member, ...values }) => {
    if ("metres" in values) values.metres = heights().metres(values.metres);
    return attempt(app, /** @type {Given.Order} */ ({ ...order, ...values, who: who ?? [member] }));
  };
  const heading = who ? `${title}: ${who.join(", ")}` : title;
  return askForm(heading, [...whom, field], send, { submit, text });
}

/** @type {(app: App, who: string[]) => Promise<boolean>} */
export const askClimb = (app, who) =>
  ask(app, who, {
    title: "Climb",
    text: "Half the walking or combat rate, after a Corpus check against your number (the BAM!).",
    submit: "Climb",
    field: { ...TARGET, required: true },
    order: { type: "declare", footing: "climb" },
  });

/** @type {(app: App, who: string[]) => Promise<boolean>} */
export const askSwim = (app, who) =>
  ask(app, who, {
    title: "Swim",
    text: "Half the walking or combat rate. Rough water takes a Corpus check.",
    submit: "Swim",
    field: { ...TARGET, hint: "Leave it blank for calm water." },
    order: { type: "declare", footing: "swim" },
  });

/** @type {(app: App, who: string[]) => Promise<boolean>} */
export const askBreath = (app, who) =>
  ask(app, who, {
    title: "Hold breath",
    text: "A Corpus check. Whoever fails takes damage each round until out of the water.",
    submit: "Check",
    field: { ...TARGET, required: true },
    order: { type: "hold-breath" },
  });

/** @type {(app: App, who: string[] | null) => Promise<boolean>} */
export const askFall = (app, who) =>
  ask(app, who, {
    title: "A fall",
    text: "The damage comes off Vitality, and then Corpus.",
    submit: "Fall",
    field: {
      name: "metres",
      label: "Height",
      hint: `In ${heights().unit}`,
      type: "number",
      min: 0,
      required: true,
    },
    order: { type: "fall" },
  });

/** @type {(app: App, who: string[] | null) => Promise<boolean>} */
export const askHurt = (app, who) =>
  ask(app, who, {
    title: "Damage",
    text: "It comes off Vitality, and then Corpus.",
    submit: "Take it",
    field: { name: "damage", label: "A number or a roll", placeholder: "2d6", required: true },
    order: { type: "hurt" },
  });

/**
 * @param {App} app
 * @param {string} name
 * @param {string[]} others
 * @param {string} [nearest]
 */
export function askThrough(app, name, others, nearest) {
  /** @type {import("../../kit/forms.js").FieldsOf<Given.MoveThrough>} */
  const fields = [
    { name: "through", label: "Through", type: "select", options: others, value: nearest },
  ];
  /** @param {{through: string}} values */
  const send = (values) => attempt(app, { type: "move-through", name, ...values });
  const target = app.part("rules").tactics?.through_enemy;
  const text = `An ally is free. An enemy takes a Corpus check against ${target}.`;
  return askForm(`${name} moves through`, fields, send, { submit: "Declare", text });
}
