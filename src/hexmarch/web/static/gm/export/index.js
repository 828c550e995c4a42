/** Exporting the map: as a picture, for print, as an atlas, or as a sheet. */

import { api } from "../../kit/api.js";
import { button, choice, toggle } from "../../kit/controls.js";
import { busy, toast } from "../../kit/dialogs.js";
import { fold } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { field } from "../../kit/forms.js";
import { effect, signal } from "../../kit/signals.js";
import { capital } from "../../kit/words.js";
import { clamp } from "../../map/camera.js";
import { at } from "../../map/hexes.js";
import { aboutParty } from "../parties/lines.js";
import { areSeveral, played } from "../parties/switching.js";
import { addCopying } from "./copying.js";

/** @type {Record<string, [label: string, hint: string]>} */
const KINDS = {
  pdf: ["PDF", "For printing."],
  png: ["PNG", "A picture to share, or for a virtual tabletop."],
  svg: ["SVG", "A picture that stays sharp at any size."],
  html: [
    "Atlas",
    "One file for a chat or a web site, which opens offline: the map, its key, the journal, and the journey on a slider.",
  ],
  csv: ["CSV", "The hex key, for a spreadsheet. It imports again."],
  txt: ["Text", "For Text Mapper. It imports again."],
  zip: [
    "Vault",
    "A note a hex, with the map, for Obsidian or any editor. Unzip it, edit it, and merge it back on the Map tab.",
  ],
};
/** What each edition holds, as a map and as a blank grid. */
const HOLDS = {
  gm: ["Everything, secrets included.", "The grid is the size of your map, and bears its title."],
  players: [
    "Only what they know, where they believe it is.",
    "The grid lies round what they know, so it gives away no edge.",
  ],
  home: ["All that any party has brought home.", "The grid lies round the home map."],
};
/** Further down than this, sub-hexes are too small to play on when they share one page. */
const MOST_TIERS_DOWN = 2;
const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
];
const STYLES = [
  ["colour", "Colour"],
  ["ink", "Save ink"],
  ["blank", "Blank grid"],
];

const USUAL = {
  kind: /** @type {Query["kind"]} */ ("pdf"),
  whose: /** @type {keyof typeof HOLDS} */ ("gm"),
  /** Of the home map, whether it is the GM's edition. */
  secrets: false,
  style: "colour",
  paper: /** @type {Query["paper"]} */ ("a4"),
  tiled: false,
  key: false,
  legend: true,
  numbers: true,
  party: false,
  /** The finer tier to draw one hex on; empty for the whole map. */
  tier: "",
};

/** @typedef {typeof USUAL} Choices */
/** @typedef {{title: string, from: string, to: string, hex: string}} Typed */
/** @typedef {Server.Gets["/api/export"]["query"]} Query */

/** @param {string} kind */
const isDrawn = (kind) => !["html", "csv", "txt", "zip"].includes(kind);

/** Only the choices that mean something for this kind of file. @param {Choices & Typed} choices */
function queryOf({ kind, whose, secrets, style, paper, tiled, key, ...rest }) {
  const { title, from, to, hex, tier, ...shown } = rest;
  const drawn = {
    ...shown,
    ink: style === "ink",
    blank: style === "blank",
    title: title.trim() || null,
    ...(tier ? { hex, tier } : { corner: [from, to].filter((corner) => corner.trim()) }),
  };
  const printed = { paper, tiled, key: key && !tier && style !== "blank" };
  const atlas = { title: drawn.title };
  const home = whose === "home";
  const player = home ? kind === "html" || !secrets : whose === "players";
  return {
    kind,
    player,
    home,
    ...(kind === "html" && atlas),
    ...(isDrawn(kind) && drawn),
    ...(kind === "pdf" && printed),
  };
}

/** @param {import("../app.js").App} app */
export default function (app) {
  const choices = signal(USUAL);
  /** Not a signal: a redraw on leaving a field would swallow the click that left it. */
  const typed = { title: "", from: "", to: "", hex: "" };
  /** @type {(name: keyof Choices) => (value: unknown) => unknown} */
  const set = (name) => (value) => (choices.value = { ...choices.value, [name]: value });
  /** @type {(name: "secrets" | "tiled" | "key" | "legend" | "numbers" | "party", label: string, hint?: string) => HTMLElement} */
  const tick = (name, label, hint) => toggle(label, choices.value[name], set(name), { hint });

  // An undo or new rules can take an option away. The home map's stand-in must hold no secrets.
  effect(() => {
    const { whose, tier } = choices.value;
    if (whose === "home" && !app.part("home").hex) set("whose")("players");
    if (tier && app.part("campaign").tiers.indexOf(tier) < 1) set("tier")("");
  });

  /** @type {(name: keyof Typed, label: string, placeholder: string) => HTMLElement} */
  const text = (name, label, placeholder) =>
    field(
      {
        name,
        label,
        placeholder,
        local: true,
        value: typed[name],
        half: name === "from" || name === "to",
      },
      (value) => {
        typed[name] = value;
      },
    );

  /** The hex that is chosen on the map, or else the party's, on a tier above the one to be drawn. */
  function usualHex() {
    const { tier, whose } = choices.value;
    const depth = app.part("campaign").tiers.indexOf(tier);
    const hex = app.selected.value ?? (whose === "gm" ? app.position : app.believed);
    return app.name(at(hex, clamp(hex[2], depth - MOST_TIERS_DOWN, depth - 1)));
  }

  /** The whole map, or one hex on a finer tier. */
  function extent() {
    const finer = app.part("campaign").tiers.slice(1);
    const { tier } = choices.value;
    const options = [
      ["", "The map"],
      ...finer.map((name) => [name, `One hex, on the ${capital(name)} tier`]),
    ];
    const what = { name: "tier", label: "What to draw", type: "select", options, value: tier };
    return (
      finer.length > 0 &&
      h("div.form", field(what, set("tier")), tier && text("hex", "Hex", usualHex()))
    );
  }

  async function save() {
    const hex = choices.value.tier && (typed.hex.trim() || usualHex());
    const query = queryOf({ ...choices.value, ...typed, hex });
    const headers = await busy("Exporting the map", api.download("/api/export", query));
    const remarks = decodeURIComponent(headers.get("hexmarch-remarks") ?? "");
    if (remarks) toast(remarks, { kind: "warn" });
  }

  function render() {
    const { kind, whose, style, paper, tier } = choices.value;
    const kinds = Object.entries(KINDS)
      .filter(([name]) => name !== "zip" || whose !== "home")
      .map(([name, [label]]) => [name, label]);
    const readers = [
      ["gm", "For the GM"],
      ["players", "For the players"],
      ...(app.part("home").hex ? [["home", "The home map"]] : []),
    ];
    /** @param {Choices["whose"]} whose */
    const setWhose = (whose) =>
      (choices.value = { ...choices.value, whose, kind: whose === "home" ? "html" : kind });
    const marked = style !== "blank";
    return h(
      "div.stack",
      choice("Whose map", readers, whose, setWhose),
      h("small.hint", HOLDS[whose][Number(isDrawn(kind) && !marked)]),
      areSeveral(app) &&
        whose !== "home" &&
        aboutParty(app, played(app), "is the party that it is for"),
      h("div.export-kinds", choice("Kind of file", kinds, kind, set("kind"))),
      h("small.hint", KINDS[kind][1]),
      whose === "home" && kind !== "html" && tick("secrets", "With your notes and hidden places"),
      isDrawn(kind) && [extent(), choice("Style", STYLES, style, set("style"))],
      kind === "html" && h("div.form", text("title", "Title", "")),
      kind === "pdf" && [
        choice("Paper", PAPERS, paper, set("paper")),
        tick("tiled", "Across many pages", "Hexes 20 mm wide, to cut out and join."),
        marked && !tier && tick("key", "Hex key as an appendix"),
      ],
      isDrawn(kind) &&
        fold(
          "Title, area and marks",
          h(
            "div.form",
            text("title", "Title", ""),
            !tier && [text("from", "From hex", "The whole map"), text("to", "To hex", "")],
          ),
          tick("numbers", "Hex numbers"),
          marked && [
            tick("legend", tier ? "Legend and key" : "Legend"),
            tick("party", "The party's position"),
          ],
        ),
      button(`Export ${KINDS[kind][0]}`, save, { icon: "download", kind: "primary" }),
    );
  }

  app.section({ tab: "campaign", order: 45, title: "Export the map", render });
  addCopying(app);
}
