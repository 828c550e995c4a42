/** Brushes for the players' map: reveal, hide, flags, and maps true or false. */

import { choice, select } from "../../kit/controls.js";
import { askForm } from "../../kit/dialogs.js";
import { facts } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { signal } from "../../kit/signals.js";
import { capital, count } from "../../kit/words.js";
import { FLAGS } from "../../player/tokens.js";
import { brushSize, toolButton } from "../brush.js";
import { FOUND } from "../map/places.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../app.js").Hex} Hex */
/** @typedef {import("../app.js").Tool & {icon: string, settings?: () => any[]}} Brush */

const radius = signal(0);
const flag = signal(/** @type {Given.SetFlag["flag"]} */ ("familiar"));
const setting = signal(/** @type {boolean} */ (true));
const lie = signal("terrain");
const terrain = signal("");

/** @param {App} app */
export function brushes(app) {
  const all = [...truthful(app), misleading(app)];
  return () => {
    const held = all.find((brush) => brush === app.tool.value);
    const buttons = all.map((brush) => toolButton(app, brush, { icon: brush.icon }));
    return [
      h("div.players-brushes", buttons),
      held
        ? [
            facts(held.settings?.() ?? []),
            (held.label !== "Mislead" || lie.value === "terrain") && brushSize(radius),
          ]
        : h(
            "p.muted.small",
            "A small hex is terrain that they have by hearsay. Red marks what they have wrong.",
          ),
    ];
  };
}

/**
 * @param {App} app
 * @returns {Brush[]}
 */
function truthful(app) {
  const flags = Object.keys(FLAGS).map((name) => [name, capital(name)]);
  /** @type {Brush[]} */
  const made = [
    {
      label: "Reveal",
      icon: "eye",
      hint: "Drag over hexes for the party to see.",
      stroke: (hexes) => app.order({ type: "reveal", hexes }),
    },
    {
      label: "Hide",
      icon: "eye-off",
      hint: "Drag over hexes for the party to forget.",
      offLand: true,
      stroke: (hexes) => app.order({ type: "hide", hexes }),
    },
    {
      label: "Flag",
      icon: "flag",
      hint: "Drag over hexes to set or clear the flag.",
      stroke: (hexes) =>
        app.order({ type: "set-flag", hexes, flag: flag.peek(), on: setting.peek() }),
      settings: () => [
        ["Flag", select("Flag", flags, flag.value, (to) => (flag.value = to))],
        [
          "Brush",
          choice(
            "Set or clear",
            [
              [true, "Sets it"],
              [false, "Clears it"],
            ],
            setting.value,
            (to) => (setting.value = to),
          ),
        ],
      ],
    },
    {
      label: "Give a map",
      icon: "map",
      hint: "Drag over the country that the map shows.",
      stroke: (hexes) => giveMap(app, hexes),
    },
  ];
  return made.map((brush) => ({ ...brush, radius: () => radius.value }));
}

/**
 * @param {App} app
 * @param {Hex[]} hexes
 */
function giveMap(app, hexes) {
  const shows = [
    ["landmark", "Landmarks"],
    ["entering", "All but hidden places"],
    ["exploring", "Hidden places too"],
  ];
  const fields = [
    { name: "title", label: "Title", hint: "For their journal. Leave it blank to say nothing." },
    { name: "shows", label: "It shows", type: "select", options: shows, half: true },
    {
      name: "wrong",
      label: "Wrong hexes in 100",
      type: "number",
      value: 0,
      min: 0,
      max: 100,
      half: true,
    },
  ];
  /** @param {Record<string, any>} values */
  const give = ({ title, shows, wrong }) =>
    app.order({ type: "give-map", hexes, title: title.trim() || null, shows, wrong: wrong ?? 0 });
  return askForm(`A map of ${count(hexes.length, "hex", "hexes")}`, fields, give, {
    submit: "Give it",
  });
}

/**
 * @param {App} app
 * @returns {Brush}
 */
function misleading(app) {
  const kinds = () => Object.keys(app.part("rules").terrain);
  const kind = () => (kinds().includes(terrain.value) ? terrain.value : kinds()[0]);
  const lies = ["terrain", "road", "place"].map((name) => [name, capital(name)]);
  /** @param {Hex[]} hexes */
  const draw = (hexes) => {
    if (lie.peek() === "place") return inventPlace(app, hexes[0]);
    return app.order({
      type: "mislead",
      hexes,
      ...(lie.peek() === "road" ? { road: true } : { terrain: kind() }),
    });
  };
  return {
    label: "Mislead",
    icon: "brush",
    hint: "Draw on their map what is not there.",
    radius: () => (lie.value === "terrain" ? radius.value : 0),
    stroke: draw,
    settings: () => [
      ["False", choice("What is false", lies, lie.value, (to) => (lie.value = to))],
      lie.value === "terrain" && [
        "Drawn as",
        select(
          "Drawn as",
          kinds().map((name) => [name, capital(name)]),
          kind(),
          (to) => (terrain.value = to),
        ),
      ],
    ],
  };
}

/**
 * @param {App} app
 * @param {Hex} hex
 */
function inventPlace(app, hex) {
  const symbols = app.art.placeSymbols.map((symbol) => [symbol, capital(symbol)]);
  /** @type {import("../../kit/forms.js").FieldsOf<Given.Mislead>} */
  const fields = [
    { name: "place", label: "Name", required: true },
    {
      name: "symbol",
      label: "Symbol",
      type: "select",
      options: symbols,
      value: "site",
      half: true,
    },
    {
      name: "found",
      label: "Said to be",
      type: "select",
      options: Object.entries(FOUND),
      value: "entering",
      half: true,
    },
  ];
  const text = "It stays on their map until they are near enough to have found it.";
  /** @param {Record<string, any>} values */
  const invent = (values) => app.order({ type: "mislead", hexes: [hex], ...values });
  return askForm(`A false place in ${app.name(hex)}`, fields, invent, { text, submit: "Draw it" });
}
