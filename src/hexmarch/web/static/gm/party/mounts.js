/** Animals, vehicles and boats, on the Party tab and wherever they were left. */

import { button, iconButton, select, stepper } from "../../kit/controls.js";
import { askForm, dialog } from "../../kit/dialogs.js";
import { badge, house, row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { form } from "../../kit/forms.js";
import { capacityOf, figuresRead, howFull, loadOf, riderLoad } from "../../kit/loads.js";
import { speed } from "../../kit/units.js";
import { capital, count } from "../../kit/words.js";
import { overlap } from "../../map/hexes.js";
import { loadBar, wholeLoad } from "../inventory/grid.js";
import { takesItems } from "../inventory/handling.js";
import { keepsItems } from "../inventory/holders.js";

/** @typedef {import("../app.js").App} App */

const SORTS = ["animal", "vehicle", "boat"];

/** @type {(app: App) => Server.CarrierStatus[]} */
const carriers = (app) => app.status.carriers;
/** @type {(app: App) => Server.Stabled[]} */
const stabled = (app) => app.part("stabled");
/** @type {(app: App, carrier: Server.CarrierStatus) => Server.CarrierKind["kind"] | undefined} */
const sortOf = (app, { kind }) => app.part("rules").carriers?.[kind].kind;

/** @param {App} app */
export function addMounts(app) {
  app.section({
    tab: "party",
    order: 30,
    title: "Mounts and vehicles",
    when: () => Object.keys(app.part("rules").carriers ?? {}).length,
    render: () => stable(app),
  });
  const boats = () => carriers(app).filter((one) => sortOf(app, one) === "boat");
  const afloat = () => app.part("rules").terrain[app.status.terrain ?? ""]?.boat_only;
  app.action({
    order: 60,
    label: "Leave boat",
    icon: "river",
    when: () => boats().length && !afloat(),
    run: () => app.order({ type: "leave-mounts", names: boats().map(({ name }) => name) }),
  });
  app.action({
    order: 61,
    label: "Collect",
    icon: "horse",
    when: () => stabled(app).some(({ here }) => here),
    run: () => app.order({ type: "collect-mounts" }),
  });
  app.hoverNote((hex) => {
    const names = stabled(app).filter(({ at }) => overlap(at, hex));
    return (
      names.length > 0 && h("p.small", `Left here: ${names.map(({ name }) => name).join(", ")}`)
    );
  });
  app.layer(
    (pen) => {
      for (const { at, here } of stabled(app)) {
        if (!here) pen.token(at, { kind: "pin", colour: pen.colours.warn, size: 26 });
      }
    },
    { order: 15 },
  );
}

/** @param {App} app */
function stable(app) {
  const lines = [
    ...carriers(app).map((one) => withParty(app, one)),
    ...stabled(app).map((one) => leftBehind(app, one)),
  ];
  const canShift = !keepsItems(app) && app.status.party.length + carriers(app).length > 1;
  return [
    lines.length ? h("ul.list", lines) : h("p.muted.small", "Everyone is on foot."),
    row(
      button("Buy…", () => buy(app), { icon: "horse" }),
      canShift && button("Move load…", () => moveLoad(app)),
      house(),
    ),
  ];
}

/**
 * @param {App} app
 * @param {Server.CarrierStatus} carrier
 */
function withParty(app, carrier) {
  const { name, kind, slots, filled, carried, fatigue } = carrier;
  const overloaded = carried > slots;
  const marks = [
    overloaded && badge("Overloaded", "danger"),
    fatigue > 0 && badge(`${fatigue} ${capital(app.part("rules").strain.penalty)}`, "warn"),
  ];
  /** @param {number} filled */
  const load = (filled) => app.order({ type: "edit-mount", name, filled });
  const summary = h("small.hint", howFull(app.part("rules"), carrier));
  const gear = stepper(`${name}’s load`, filled, load);
  const element = h(
    "li.stack.tight",
    { "data-key": name },
    row(
      h("div.grow", row(h("h4", name), marks), h("small.hint", describe(app, kind))),
      iconButton("pencil", `Edit ${name}`, () => edit(app, carrier)),
    ),
    keepsItems(app)
      ? wholeLoad(app, carrier, summary, gear)
      : row(h(`div.grow.${overloaded ? "danger" : ""}`, loadBar(carrier), summary), gear),
    sortOf(app, carrier) === "boat"
      ? h("small.hint", "Everyone is aboard.")
      : harness(app, carrier),
  );
  return takesItems(app, element, name);
}

/**
 * Who rides it, and what it pulls.
 * @param {App} app
 * @param {Server.CarrierStatus} carrier
 */
function harness(app, carrier) {
  const { name: mount, pulls } = carrier;
  const { party } = app.status;
  const riders = party
    .filter(({ rides }) => rides === mount)
    .map(({ name }) => {
      const getDown = () => app.order({ type: "ride", name });
      return button(`${name} rides`, getDown, { icon: "close", small: true, title: "Get down" });
    });
  const others = party.filter(({ rides }) => rides !== mount).map(({ name }) => name);
  const vehicles = carriers(app).filter((one) => sortOf(app, one) === "vehicle");
  const hitches = [[null, "Not hitched"], ...vehicles.map(({ name }) => [name, `Pulls ${name}`])];
  const prompt = riders.length ? "Another rider…" : "No rider";
  return row(
    riders,
    others.length > 0 &&
      select(`Rider for ${mount}`, [["", prompt], ...others], "", (name) =>
        app.order({ type: "ride", name, mount }),
      ),
    sortOf(app, carrier) === "animal" &&
      vehicles.length > 0 &&
      select(`What ${mount} pulls`, hitches, pulls, (vehicle) =>
        app.order({ type: "hitch", name: mount, vehicle }),
      ),
  );
}

/**
 * @param {App} app
 * @param {Server.Stabled} left
 */
function leftBehind(app, { name, kind, filled, hex, at, here }) {
  const where = `${capital(kind)}, left ${here ? "here" : `in ${hex}`} with ${loadOf(app.part("rules"), filled)}`;
  const collect = () => app.order({ type: "collect-mounts", names: [name] });
  return h(
    "li.row",
    { "data-key": name },
    h("div.grow", h("h4", name), h("small.hint", where)),
    here
      ? button("Collect", collect, { small: true })
      : iconButton("target", `Find ${name}`, () => app.view.centreOn(at, { animate: true })),
    iconButton("trash", `Give up ${name}`, () => app.order({ type: "sell-mount", name })),
  );
}

/**
 * What these rules make of a kind.
 * @param {App} app
 * @param {string} kind
 */
function describe(app, kind) {
  const rules = app.part("rules");
  const { carriers: kinds = {} } = rules;
  const { kmh, speed: feet, extra_hours: extra, team } = kinds[kind];
  const going = {
    speed: feet && `${feet} feet`,
    kmh: kmh && speed(kmh),
    extra_hours: extra && `+${extra} h a day`,
  }[figuresRead(rules).mount];
  const notes = [
    capital(kind),
    `${rules.weight ? "carries " : ""}${loadOf(rules, capacityOf(rules, kinds[kind]))}`,
    going,
    team && `needs ${count(team, "animal")}`,
  ];
  return notes.filter(Boolean).join(" · ");
}

/** @param {App} app */
function buy(app) {
  const rules = app.part("rules");
  const { carriers: kinds = {} } = rules;
  const options = SORTS.flatMap((sort) =>
    Object.keys(kinds).filter((x) => kinds[x].kind === sort),
  ).map((kind) => [kind, describe(app, kind)]);
  const walkers = app.status.party.filter(({ rides }) => !rides).map(({ name }) => name);
  const hint = `A rider with gear counts as ${loadOf(rules, riderLoad(rules))}. Several riders get an animal each, or share a vehicle.`;
  const fields = [
    { name: "kind", label: "Kind", type: "select", options, value: "riding horse" },
    { name: "name", label: "Name", half: true, placeholder: "Its kind" },
    {
      name: "rider",
      label: "Rider",
      type: "select",
      half: true,
      options: [
        [[], "Nobody"],
        ...walkers.map((name) => [[name], name]),
        ...(walkers.length > 1 ? [[walkers, "All on foot"]] : []),
      ],
    },
  ];
  /** @param {Record<string, any>} values */
  const send = ({ kind, name, rider }) =>
    app.order({ type: "buy-mount", kind, name: name || null, rider });
  return askForm("Buy a mount or vehicle", fields, send, { submit: "Buy", text: hint });
}

/** @param {App} app */
function moveLoad(app) {
  const everyone = [...app.status.party, ...carriers(app)];
  const options = everyone.map((one) => [
    one.name,
    `${one.name} (${howFull(app.part("rules"), one)})`,
  ]);
  const slowest = app.status.party.reduce((a, b) =>
    b.carried / b.slots > a.carried / a.slots ? b : a,
  );
  const taker = everyone.findLast(({ name }) => name !== slowest.name)?.name;
  /** @type {import("../../kit/forms.js").FieldsOf<Given.MoveLoad>} */
  const fields = [
    { name: "giver", label: "From", type: "select", half: true, options, value: slowest.name },
    { name: "taker", label: "To", type: "select", half: true, options, value: taker },
    {
      name: "slots",
      label: capital(app.part("rules").weight?.units ?? "slots"),
      type: "number",
      value: 1,
      min: 1,
      required: true,
    },
  ];
  /** @param {Omit<Given.MoveLoad, "type">} values */
  const send = (values) => app.order({ type: "move-load", ...values });
  return askForm("Move load", fields, send, { submit: "Move", text: app.status.hint });
}

/**
 * @param {App} app
 * @param {Server.CarrierStatus} carrier
 */
function edit(app, { name, fatigue }) {
  const penalty = capital(app.part("rules").strain.penalty);
  return dialog(name, (close) => {
    /** @param {Given.Order} order */
    const give = async (order) => close(await app.order(order));
    const fields = [
      { name: "new_name", label: "Name", value: name, required: true },
      { name: "fatigue", label: penalty, type: "number", value: fatigue, min: 0 },
    ];
    const extra = [
      button("Sell", () => give({ type: "sell-mount", name }), { kind: "danger" }),
      button("Leave here", () => give({ type: "leave-mounts", names: [name] })),
      h("span.grow"),
    ];
    return form(fields, (values) => give({ type: "edit-mount", name, ...values }), { extra });
  });
}
