/** Factions: the list on the World tab, the brush that gives them land, and their borders. */

import { button, iconButton } from "../../kit/controls.js";
import { askForm, dialog } from "../../kit/dialogs.js";
import { badge, empty, row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { form } from "../../kit/forms.js";
import { memo, signal } from "../../kit/signals.js";
import { count } from "../../kit/words.js";
import { at } from "../../map/hexes.js";
import { middleOf, showTier } from "../../map/ladder.js";
import { drawTerritory, landsOf, nameTerritory } from "../../map/territory.js";
import { brushSize } from "../brush.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../../map/territory.js").Realm & {notes: string}} Faction */

const radius = signal(0);

/** @param {App} app */
export default function (app) {
  const factions = memo(() => factionsOf(app));
  app.section({
    tab: "world",
    order: 15,
    title: "Factions",
    render: () => list(app, factions.value),
  });
  app.layer((pen) => drawTerritory(pen, factions.value), { order: -5 });
  app.layer((pen) => nameTerritory(pen, factions.value), { order: -4 });
  app.hoverNote((hex) => {
    const claims = app.rows("territory").get(at(hex, 0)) ?? [];
    return claims.map((number) => {
      const { name } = app.rows("factions").get(number) ?? {};
      const revealed = app.rows("known factions").get(number);
      return h(
        `p.small.${revealed ? "" : "secret"}`,
        `Held by ${name}${revealed ? "" : " (secret)"}`,
      );
    });
  });
}

/**
 * @param {App} app
 * @returns {Faction[]}
 */
function factionsOf(app) {
  const lands = landsOf(app.rows("territory").entries());
  const numbered = app.rows("factions").entries();
  return numbered
    .sort(([a], [b]) => a - b)
    .map(([number, { notes = "", ...faction }]) => {
      const secret = !app.rows("known factions").get(number);
      return { ...faction, notes, secret, hexes: lands.get(number) ?? [] };
    });
}

/**
 * @param {App} app
 * @param {Faction[]} factions
 */
function list(app, factions) {
  const add = button("Add a faction", () => askToAdd(app), { icon: "plus" });
  if (!factions.length) return empty("Nobody holds any land yet.", add);
  return [
    h("ul.list", ...factions.map((faction) => line(app, faction))),
    app.tool.value?.stroke && brushSize(radius),
    row(add),
  ];
}

/**
 * @param {App} app
 * @param {Faction} faction
 */
function line(app, faction) {
  const { name, colour, secret, hexes } = faction;
  /** @type {(symbol: string, release: boolean) => HTMLElement} */
  const brushButton = (symbol, release) => {
    const tool = brush(app, name, release);
    const pressed = app.tool.value?.label === tool.label;
    return iconButton(
      symbol,
      tool.label,
      () => (pressed ? (app.tool.value = null) : pickUp(app, tool)),
      { pressed },
    );
  };
  const flip = () => app.order({ type: "edit-faction", name, revealed: secret });
  return h(
    "li.factions-line",
    { "data-key": name },
    h("i", { style: { background: colour } }),
    h(
      "div.grow",
      h("h4", name),
      h(
        "small.hint",
        count(hexes.length, "hex", "hexes"),
        " ",
        secret && badge("Secret", "secret"),
      ),
    ),
    brushButton("brush", false),
    brushButton("minus", true),
    iconButton(secret ? "eye-off" : "eye", `${secret ? "Reveal" : "Hide"} ${name}`, flip),
    iconButton("pencil", `Edit ${name}`, () => edit(app, faction)),
  );
}

/**
 * @param {App} app
 * @param {string} name
 * @param {boolean} release
 * @returns {import("../app.js").Tool}
 */
function brush(app, name, release) {
  return {
    label: release ? `Take land from ${name}` : `Give land to ${name}`,
    hint: "Drag across the hexes.",
    radius: () => radius.value,
    stroke: (hexes) => app.order({ type: "claim-territory", name, hexes, release }),
  };
}

/**
 * Territory lies on the map's own tier.
 * @param {App} app
 * @param {import("../app.js").Tool} tool
 */
function pickUp(app, tool) {
  app.tool.value = tool;
  if (app.view.depth) showTier(app.view, 0, middleOf(app.view));
}

/** @param {App} app */
function askToAdd(app) {
  /** @param {{name: string}} values */
  const send = async ({ name }) => {
    await app.order({ type: "add-faction", name });
    pickUp(app, brush(app, name.trim(), false));
  };
  const text = "The players see nothing of it until you reveal it.";
  /** @type {import("../../kit/forms.js").FieldsOf<Given.AddFaction>} */
  const fields = [{ name: "name", label: "Name", required: true }];
  return askForm("A new faction", fields, send, { submit: "Add", text });
}

/**
 * @param {App} app
 * @param {Faction} faction
 */
function edit(app, { name, colour, notes }) {
  return dialog(name, (close) => {
    /** @param {Given.Order} order */
    const give = async (order) => {
      close(await app.order(order));
      app.tool.value = null;
    };
    /** @type {import("../../kit/forms.js").FieldsOf<Omit<Given.EditFaction, "name">>} */
    const fields = [
      { name: "new_name", label: "Name", value: name, required: true, half: true },
      { name: "colour", label: "Colour", type: "colour", value: colour, half: true },
      { name: "notes", label: "Your notes", type: "textarea", value: notes },
    ];
    const remove = () => give({ type: "remove-faction", name });
    return form(fields, (values) => give({ type: "edit-faction", name, ...values }), {
      cancel: close,
      extra: [button("Remove", remove, { kind: "danger", icon: "trash" }), h("span.grow")],
    });
  });
}
