/** Members who are down: carrying them, leaving them, and coming back for them. */

import { Refusal } from "../../kit/api.js";
import { button, iconButton } from "../../kit/controls.js";
import { askForm } from "../../kit/dialogs.js";
import { badge, house, row } from "../../kit/display.js";
import { loadOf, riderLoad } from "../../kit/loads.js";
import { h } from "../../kit/dom.js";
import { overlap } from "../../map/hexes.js";
import { holders } from "./holders.js";

/** @typedef {import("../app.js").App} App */

const ALL_DOWN =
  "lies here, with nobody left standing. Bring another party here and press Join, " +
  "or raise a Corpus score on the Party tab.";

/** @param {App} app */
export function addFallen(app) {
  const left = () => app.part("members left");
  app.card({ order: 40, render: () => lying(app).map((member) => card(app, member)) });
  app.section({
    tab: "party",
    order: 25,
    title: "Left behind",
    when: () => left().length,
    render: () => h("ul.list", ...left().map((member) => leftBehind(app, member))),
  });
  app.hoverNote((hex) =>
    left()
      .filter(({ at }) => overlap(at, hex))
      .map(({ name }) => h("p.small", `${name} lies here.`)),
  );
  app.layer(
    (pen) => {
      for (const { at, here } of left()) {
        if (!here) pen.token(at, { kind: "pin", colour: pen.colours.danger, size: 26 });
      }
    },
    { order: 15 },
  );
}

/** @param {App} app */
function isAfloat(app) {
  return app.status.carriers.some(({ kind }) => app.part("rules").carriers?.[kind].kind === "boat");
}

/** @param {App} app */
const anyStand = (app) => app.status.party.some(({ down }) => !down);

/** @param {App} app */
const canCarry = (app) => !isAfloat(app) && (anyStand(app) || app.status.carriers.length > 0);

/** Those who keep the party where it is. That can wait until a fight is over. @param {App} app */
function lying(app) {
  const fallen = app.status.party.filter((one) => one.down && !one.rides && !one.borne_by.length);
  return fallen.length && !isAfloat(app) && !app.part("encounter") ? fallen : [];
}

/**
 * @param {App} app
 * @param {Server.MemberStatus} member
 */
function card(app, { name }) {
  const carry = () => app.order({ type: "carry-member", name });
  const plight = anyStand(app) ? "must be carried or left." : ALL_DOWN;
  return h(
    "div.card.stack.tight",
    { role: "group", "aria-label": `${name} is down`, "data-key": name },
    h("p", badge("Down", "danger"), " ", h("b", name), ` ${plight} `, house()),
    row(
      canCarry(app) && button("Carry", carry, { kind: "primary", small: true }),
      carryOrLeave(app, name),
    ),
  );
}

/**
 * @param {App} app
 * @param {string} name
 */
export function carryOrLeave(app, name) {
  return [
    canCarry(app) && button("Choose bearers…", () => askForBearers(app, name), { small: true }),
    app.status.party.length > 1 &&
      button("Leave here", () => app.order({ type: "leave-member", name }), { small: true }),
  ];
}

/**
 * @param {App} app
 * @param {string} name
 */
function askForBearers(app, name) {
  const able = holders(app).filter((one) => !("down" in one && (one.down || one.rides)));
  const fields = able.map(({ name, slots, carried }, place) => {
    const label = `${name} (${Math.max(slots - carried, 0)} free)`;
    return { name: `${place}`, label, type: "checkbox", half: true };
  });
  /** @param {Record<string, boolean>} ticked */
  const send = (ticked) => {
    const by = able.filter((_, place) => ticked[place]).map((one) => one.name);
    if (!by.length) throw new Refusal("Tick one animal or vehicle, or the bearers.");
    return app.order({ type: "carry-member", name, by });
  };
  const rules = app.part("rules");
  const text = `${name} counts as ${loadOf(rules, riderLoad(rules))}: on one animal or vehicle, or shared between bearers.`;
  return askForm(`Carry ${name}`, fields, send, { submit: "Carry", text });
}

/**
 * @param {App} app
 * @param {Server.FallenReport} member
 */
function leftBehind(app, { name, hex, at, here }) {
  return h(
    "li.row",
    { "data-key": name },
    h("div.grow", h("h4", name), h("small.hint", `Down, and left ${here ? "here" : `in ${hex}`}`)),
    here
      ? button("Collect", () => app.order({ type: "collect-member", name }), { small: true })
      : iconButton("target", `Find ${name}`, () => app.view.centreOn(at, { animate: true })),
    iconButton("trash", `Give up ${name}`, () => app.order({ type: "remove-member", name })),
  );
}
