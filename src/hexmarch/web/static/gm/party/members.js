/** The Party tab: who travels, what they carry, and the pace that follows. */

import { button, choice, iconButton, select, stepper } from "../../kit/controls.js";
import { dialog } from "../../kit/dialogs.js";
import { badge, facts, reasons, row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { form } from "../../kit/forms.js";
import { goesByFeet, goesByLoad, hasBudget, howFull } from "../../kit/loads.js";
import { figure, ills, statistic } from "../../kit/party-sheets.js";
import { entriesOf } from "../../kit/records.js";
import { speed } from "../../kit/units.js";
import { capital } from "../../kit/words.js";
import { dropZone } from "../inventory/caches.js";
import { carryOrLeave } from "../inventory/fallen.js";
import { loadBar, wholeLoad } from "../inventory/grid.js";
import { takesItems } from "../inventory/handling.js";
import { keepsItems } from "../inventory/holders.js";

/** @typedef {import("../app.js").App} App */

const TRAITS = {
  navigator: "Can take bearings when lost.",
  ranger: "Marks the way while exploring.",
  warden: "A Ranger who also reads and leaves coded marks.",
};
const TRAVELS_LIGHT = {
  name: "travels_light",
  label: "Travels light",
  type: "checkbox",
  hint: "Takes supplies only when nobody else has room.",
};
const NEWCOMER = { slots: 10, filled: 0, vitality: 6, corpus_score: 10, speed: 30, traits: [] };
const USUAL_SCORE = 10;
const MOST_PIPS = 30;

/** @param {App} app */
export function addMembers(app) {
  app.section({ tab: "party", order: 10, title: "Pace", render: () => pace(app) });
  app.section({ tab: "party", order: 20, title: "Travellers", render: () => travellers(app) });
}

/** @param {App} app */
function pace(app) {
  const { speed_kmh: kmh, slowest, hint, gait, party, exhaustion_days: days } = app.status;
  const { budget, budget_left: left, rest_due: rest } = app.status;
  const model = app.part("rules").pace;
  const gaits = "gaits" in model ? model.gaits : {};
  const lighten = () => app.order({ type: "lighten" });
  const rules = app.part("rules");
  const skill = rules.navigation ? rules.navigation.statistic : rules.outdoor_skill;
  const guides = party
    .filter(({ down }) => !down)
    .map((one) => [one.name, skill ? `${one.name} (${figure(rules, one, skill)})` : one.name]);
  const guide = party.find((member) => member.guide)?.name;
  const rate = budget ?? (kmh !== null && speed(kmh));
  const paces = Object.keys(gaits).map((name) => [name, capital(name)]);
  return [
    gait && choice("Pace", paces, gait, (gait) => app.order({ type: "set-gait", gait })),
    gait && gaits[gait].note && h("p.muted.small", gaits[gait].note),
    facts([
      rate !== false && ["Speed", [h("b", rate), " before terrain and weather"]],
      left !== null && ["Left today", left],
      rest !== null && ["Rest", rest],
      [
        "Guide",
        select("Guide", guides, guide, (name) => app.order({ type: "choose-guide", name })),
      ],
      days !== null && ["Exhaustion days", `${days}`],
    ]),
    reasons([...(slowest ? [slowest] : []), ...(hint ? [{ text: hint }] : [])]),
    app.status.can_lighten && button("Make these moves", lighten, { icon: "boot" }),
  ];
}

/** @param {App} app */
function travellers(app) {
  const named = keepsItems(app);
  return [
    h("ul.list", ...app.status.party.map((member) => traveller(app, member, named))),
    named && dropZone(app),
    button("Add a traveller", () => editSheet(app, null), { icon: "plus" }),
  ];
}

/**
 * @param {App} app
 * @param {Server.MemberStatus} member
 * @param {boolean} named Whether the party keeps named items, and not just a number.
 */
function traveller(app, member, named) {
  const { name, load, slots, filled, fatigue, exhaustion, rides } = member;
  const { vitality, max_vitality: most } = member;
  const bearers = member.borne_by.map(({ bearer }) => bearer);
  const marks = [
    member.down && badge("Down", "danger"),
    member.guide && badge("Guide", "accent"),
    member.at_risk && badge("At Risk", "danger"),
    fatigue ? badge(`${fatigue} Fatigue`, "warn") : null,
    exhaustion ? badge(`Exhaustion ${exhaustion}`, "warn") : null,
    ills(member.conditions).map((ill) => badge(ill, "warn")),
  ];
  const rules = app.part("rules");
  const shown = rules.outdoor_skill ? [rules.outdoor_skill] : Object.keys(member.statistics);
  const notes = [
    ...member.traits.filter((trait) => trait in TRAITS).map(capital),
    ...shown.map((name) => statistic(rules, member, name)),
    member.speed !== null && `Speed ${member.speed} feet`,
    rides && `${member.down ? "carried on" : "rides"} ${rides}`,
    bearers.length > 0 && `carried by ${bearers.join(", ")}`,
    member.travels_light && "travels light",
    vitality < most && `Vitality ${vitality} of ${most}`,
  ];
  /** @param {number} filled */
  const carry = (filled) => app.order({ type: "edit-member", name, filled });
  const burden = member.burden && ` · ${capital(member.burden)}`;
  const summary = h("small.hint", howFull(rules, member), burden);
  const gear = rules.weight
    ? stepper(`${name}’s ${rules.weight.units}`, filled, carry)
    : stepper(`${name}’s gear`, filled, carry, { max: slots });
  const element = h(
    "li.party-member",
    { "data-key": name },
    h(
      "div.row",
      h("div.grow", row(h("h4", name), marks), h("small.hint", notes.filter(Boolean).join(" · "))),
      iconButton("pencil", `Edit ${name}`, () => editSheet(app, member)),
    ),
    member.down && row(carryOrLeave(app, name)),
    named
      ? wholeLoad(app, member, summary, gear)
      : load && row(h("div.grow", rules.weight ? loadBar(member) : pips(member), summary), gear),
  );
  return takesItems(app, element, name);
}

/**
 * The Inventory, slot by slot: gear, then anyone who is borne, then Fatigue.
 * @param {Server.MemberStatus} member
 */
function pips({ slots, filled, carried, fatigue }) {
  const shown = Math.min(slots, MOST_PIPS);
  /** @param {number} slot */
  const kindOf = (slot) =>
    slot < filled
      ? "gear"
      : slot < carried - (fatigue ?? 0)
        ? "borne"
        : slot < carried
          ? "fatigue"
          : "";
  const cells = Array.from({ length: shown }, (_, pip) => h(`i.${kindOf((pip * slots) / shown)}`));
  return h("div.party-slots", cells);
}

/**
 * @param {App} app
 * @param {Server.MemberStatus | Server.Member | null} member Null for a newcomer.
 * @param {{atHome?: boolean}} [options]
 */
export function editSheet(app, member, { atHome = false } = {}) {
  /** @type {Record<string, any>} */
  const given = { ...NEWCOMER, ...member };
  const rules = app.part("rules");
  /** @type {Record<string, any>} */
  const sheet = { ...given, ...declared(rules, given) };
  return dialog(member ? member.name : "A new traveller", (close) => {
    /** @param {Record<string, any>} values */
    const save = async (values) =>
      close(await app.order(orderFor(rules, member && sheet, values, atHome)));
    const leave = async () => close(await app.order({ type: "remove-member", name: sheet.name }));
    return form(fieldsOf(rules, sheet, keepsItems(app)), save, {
      submit: member ? "Save" : "Add",
      cancel: close,
      extra: member && [
        button(atHome ? "Retire" : "Remove", leave, { kind: "danger", icon: "trash" }),
        h("span.grow"),
      ],
    });
  });
}

/**
 * Each statistic and condition that these rules declare. A sheet from home may lack some.
 * @param {Server.RuleSet} rules
 * @param {Record<string, any>} sheet
 */
function declared({ statistics, conditions = {} }, sheet) {
  return Object.fromEntries([
    ...Object.entries(statistics).map(([name, kind]) => [
      name,
      sheet.statistics?.[name] ?? (kind === "score" ? USUAL_SCORE : (sheet[name] ?? 0)),
    ]),
    ...Object.keys(conditions).map((name) => [name, sheet.conditions?.[name] ?? 0]),
  ]);
}

/**
 * Only the figures that these rules use.
 * @param {Server.RuleSet} rules
 * @param {Record<string, any>} sheet
 * @param {boolean} named Whether the party keeps named items.
 * @returns {import("../../kit/forms.js").Field[]}
 */
function fieldsOf(rules, sheet, named) {
  const { weight, strain, statistics, conditions = {}, tactics } = rules;
  /** @type {(name: string, label: string) => [string, string, boolean]} */
  const always = (name, label) => [name, capital(label), true];
  /** @type {[name: string, label: string, isUsed: unknown][]} */
  const figures = [
    ["slots", "Inventory slots", goesByLoad(rules) && !hasBudget(rules)],
    [
      "filled",
      weight ? `${capital(weight.units)} carried` : "Slots filled by gear",
      goesByLoad(rules),
    ],
    ["speed", "Speed in feet", goesByFeet(rules)],
    ...Object.entries(statistics).map(([name, kind]) => always(name, `${name} ${kind}`)),
    ...[...new Set([strain.penalty, ...Object.keys(conditions)])].map((ill) => always(ill, ill)),
    ["vitality", "Vitality", tactics],
    ["max_vitality", "Maximum Vitality", sheet.vitality < sheet.max_vitality],
    ["corpus_score", "Corpus score", tactics || sheet.down],
  ];
  const numeric = { type: "number", half: true, required: true };
  return [
    { name: "name", label: "Name", value: sheet.name, required: true },
    ...figures
      .filter(([, , isUsed]) => isUsed)
      .map(([name, label]) => ({ ...numeric, name, label, value: sheet[name] ?? 0 })),
    ...Object.entries(TRAITS).map(([name, hint]) => {
      const value = sheet.traits.includes(name);
      return { name, label: capital(name), type: "checkbox", value, hint };
    }),
    ...(named ? [{ ...TRAVELS_LIGHT, value: sheet.travels_light }] : []),
  ];
}

/**
 * An edit names only what differs, so that it cannot undo a change made elsewhere meanwhile.
 * @param {Server.RuleSet} rules
 * @param {Record<string, any> | null} member
 * @param {Record<string, any>} values
 * @param {boolean} atHome
 * @returns {Given.AddMember | Given.AddToRoster | Given.EditMember}
 */
function orderFor(rules, member, values, atHome) {
  const entries = Object.entries(values);
  const traits = entriesOf(TRAITS).flatMap(([trait]) => (values[trait] ? [trait] : []));
  const changed = entries.filter(
    ([key, value]) => !Object.hasOwn(TRAITS, key) && key !== "name" && value !== member?.[key],
  );
  /** @param {object} names */
  const among = (names) => Object.fromEntries(changed.filter(([key]) => Object.hasOwn(names, key)));
  const own = { ...rules.statistics, ...rules.conditions };
  const figures = {
    ...Object.fromEntries(changed.filter(([key]) => !Object.hasOwn(own, key))),
    statistics: among(rules.statistics),
    conditions: among(rules.conditions ?? {}),
  };
  const name = values.name.trim();
  const newcomer = { name, traits, ...figures };
  if (!member && atHome) return { type: "add-to-roster", members: [newcomer] };
  if (!member) return { type: "add-member", member: newcomer };
  /** @type {Server.MemberStatus["traits"]} */
  const had = member.traits;
  const kept = [...had.filter((trait) => !(trait in TRAITS)), ...traits].sort();
  return {
    type: "edit-member",
    name: member.name,
    new_name: name,
    traits: `${kept}` === `${member.traits}` ? null : kept,
    ...figures,
  };
}
