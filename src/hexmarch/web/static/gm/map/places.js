/** Stocking the hex of the Hex tab: its places, the GM's notes, and Wardens' marks. */

import { api } from "../../kit/api.js";
import { button, iconButton } from "../../kit/controls.js";
import { askForm } from "../../kit/dialogs.js";
import { badge, row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { memo } from "../../kit/signals.js";
import { dark } from "../../kit/theme.js";
import { capital, count } from "../../kit/words.js";
import { at, same } from "../../map/hexes.js";
import { placesBeneath } from "../hover.js";
import { MARKDOWN_HINT, editable } from "../key/editing.js";
import { handoutOf, handoutPicker } from "../key/handouts.js";
import { showNote } from "../key/note.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../app.js").Hex} Hex */
/** @typedef {[hex: Hex, report: Server.HexReport, shown: Server.HexNotes]} Keyed */

export const FOUND = {
  landmark: "Landmark",
  entering: "Known on entering",
  exploring: "Hidden until explored",
};
const NEW_PLACE = {
  name: "",
  symbol: "site",
  found: "entering",
  text: "",
  notes: "",
  dc: 0,
  lies_in: "",
};
/** @type {import("../../kit/forms.js").Field<"notes">} */
const NOTES = {
  name: "notes",
  label: "Your notes",
  type: "textarea",
  links: true,
  hint: `Never shown to the players. ${MARKDOWN_HINT}`,
};

/** @param {App} app */
export function addPlaces(app) {
  const wanted = memo(() => app.tab.value === "hex" && app.selected.value);
  const ofTheHex = keyOf(app, () => wanted.value);
  const ofItsParent = keyOf(app, () => wanted.value && wanted.value[2] > 0 && at(wanted.value, 0));
  const ofItsTopTier = () => ofItsParent() ?? ofTheHex();
  /** @type {(order: number, title: string, key: () => Promise<Keyed> | null, render: (app: App, ...keyed: Keyed) => any) => void} */
  const add = (order, title, key, render) =>
    app.section({
      tab: "hex",
      order,
      title,
      render: () => key()?.then((keyed) => render(app, ...keyed)),
    });
  add(30, "Places", ofTheHex, places);
  add(35, "Your notes", ofTheHex, notes);
  add(40, "Wardens’ marks", ofItsTopTier, marks);
}

/**
 * The screen holds none of the key's text. This fetches one hex's, and again after each change.
 * @param {App} app
 * @param {() => Hex | null | false} which
 */
function keyOf(app, which) {
  const fetched = memo(() => {
    const hex = which();
    void app.revision;
    if (!hex || !app.land.has(hex)) return null;
    const query = { hex: app.name(hex) };
    const keyed = Promise.all([hex, api.get("/api/hex", query), api.get("/api/key/notes", query)]);
    return /** @type {Promise<Keyed>} */ (keyed);
  });
  return () => fetched.value;
}

/**
 * Only what was changed is sent, so an edit touches no other field.
 * @param {Record<string, any>} values
 * @param {Record<string, any>} before
 */
function changed(values, before) {
  return Object.fromEntries(
    Object.entries(values).filter(([name, value]) => value !== before[name]),
  );
}

/**
 * @param {App} app
 * @param {Hex} hex
 * @param {Server.HexReport} report
 * @param {Server.HexNotes} shown
 */
function places(app, hex, { places: real, finds }, shown) {
  const overdrawn = app.rows("overdrawn").get(hex);
  const sightings = [
    overdrawn ? overdrawn.was : app.rows("chart").get(hex),
    app.rows("findings").get(hex),
  ];
  /** @type {Map<string, Server.KnownPlace>} */
  const known = new Map(
    sightings.flatMap((one) => one?.places ?? []).map((one) => [one.name, one]),
  );
  const untrue = [...known.values()].filter(
    ({ name }) => ![...real, ...finds].some((one) => one.name === name),
  );
  return [
    real.length + untrue.length > 0 &&
      h(
        "ul.list",
        real.map((place, index) =>
          placeRow(app, hex, place, index + 1, shown, known.get(place.name)),
        ),
        untrue.map((place) => untrueRow(app, hex, place)),
      ),
    row(
      button("Add a place", () => editPlace(app, hex), { icon: "plus", small: true }),
      placesBeneath(app, hex).map(({ sub, name }) =>
        button(name, () => (app.selected.value = sub), {
          icon: "layers",
          kind: "quiet",
          small: true,
          title: `In ${app.name(sub)}, on a finer tier`,
        }),
      ),
    ),
  ];
}

/** @type {import("../../kit/forms.js").Field<"dc" | "lies_in">[]} */
const HIDING = [
  {
    name: "lies_in",
    label: "Sub-hex where it is hidden",
    placeholder: "Its centre, or letters such as cb",
    half: true,
  },
  {
    name: "dc",
    label: "DC to find by a search",
    type: "number",
    placeholder: "No check",
    half: true,
  },
];

/** @type {(app: App, symbol: string | undefined, ...rest: any[]) => HTMLElement} */
function head(app, symbol = "site", ...rest) {
  return h("div.places-head", app.art.placeIcon(symbol, { size: 30, dark: dark.value }), ...rest);
}

/** @type {(app: App, hex: Hex, place: Server.Place, number: number, shown: Server.HexNotes, known?: Server.KnownPlace) => HTMLElement} */
function placeRow(app, hex, place, number, shown, known) {
  const { name, symbol, found } = { ...NEW_PLACE, ...place };
  const isKnown = Boolean(known);
  /** @type {(field: "text" | "notes", label: string) => HTMLElement | undefined} */
  const written = (field, label) => {
    const [value, rendered] = [place[field], shown.places[number - 1]?.[field]];
    const save = (/** @type {string} */ text) =>
      app.order({
        type: "edit-place",
        hex,
        place: number,
        ...(field === "text" ? { text } : { notes: text }),
      });
    return value && rendered ? editable(app, { label, value, shown: rendered }, save) : undefined;
  };
  const tell = () => app.order({ type: "reveal-place", hex, place: number });
  const strike = () => app.order({ type: "hide-place", hex, place: name });
  const remove = () => app.order({ type: "remove-place", hex, place: number });
  const hiding = found === "exploring" && place.dc && `search DC ${place.dc}`;
  const how = [Reflect.get(FOUND, found), hiding, isKnown && "on their map"]
    .filter(Boolean)
    .join(" · ");
  const small = { small: true };
  return h(
    "li.stack.tight",
    { "data-key": name },
    head(
      app,
      symbol,
      h("div.grow", h("h4", name), h("p.muted.small", how)),
      isKnown
        ? iconButton("eye-off", `Strike ${name} from the players’ map`, strike, small)
        : iconButton("eye", `Put ${name} on the players’ map`, tell, small),
      handoutPicker(app, hex, place, number),
      iconButton(
        "pencil",
        `Edit ${name}`,
        () => editPlace(app, hex, place, number, isKnown),
        small,
      ),
      iconButton("trash", `Remove ${name}`, remove, small),
    ),
    written("text", `The players’ text of ${name}`),
    handoutOf(app, hex, place, number, known),
    place.notes && h("div.places-notes.secret", written("notes", `Your notes on ${name}`)),
  );
}

/** @type {(app: App, hex: Hex, place: Server.Place) => HTMLElement} */
function untrueRow(app, hex, { name, symbol }) {
  const strike = () => app.order({ type: "hide-place", hex, place: name });
  return h(
    "li",
    head(
      app,
      symbol,
      h("div.grow", h("h4", name), badge("Only on the players’ map", "danger")),
      iconButton("eye-off", `Strike ${name} from the players’ map`, strike, { small: true }),
    ),
  );
}

/** @type {(app: App, hex: Hex, place?: Server.Place, number?: number, isKnown?: boolean) => unknown} */
function editPlace(app, hex, place, number = 0, isKnown) {
  /** @type {Record<string, any>} */
  const before = { ...NEW_PLACE, ...place };
  const symbols = app.art.placeSymbols.map((symbol) => [symbol, capital(symbol)]);
  /** @type {import("../../kit/forms.js").FieldsOf<Given.AddPlace>} */
  const blank = [
    { name: "name", label: "Name", required: true },
    { name: "symbol", label: "Symbol", type: "select", options: symbols, half: true },
    {
      name: "found",
      label: "The party finds it",
      type: "select",
      options: Object.entries(FOUND),
      half: true,
    },
    {
      name: "text",
      label: "For the players",
      type: "textarea",
      links: true,
      hint: "They read it when they come to it.",
    },
    NOTES,
    ...HIDING,
  ];
  const fields = blank.map((spec) => ({ ...spec, value: before[spec.name] || "" }));
  const tell = {
    name: "tell",
    label: "Put the players’ map right too",
    type: "checkbox",
    hint: "They see this change at once. Otherwise they learn of it when they come near.",
  };
  /** @param {Record<string, any>} values */
  const save = (values) => {
    values.dc ??= 0;
    return place
      ? app.order({ type: "edit-place", hex, place: number, ...changed(values, before) })
      : app.order({ type: "add-place", hex, ...values, name: values.name });
  };
  const title = place ? `Edit ${place.name}` : `A place in ${app.name(hex)}`;
  return askForm(title, isKnown ? [...fields, tell] : fields, save, {
    about: app.name(hex),
    wide: true,
  });
}

/**
 * @param {App} app
 * @param {Hex} hex
 * @param {Server.HexReport} report
 * @param {Server.HexNotes} shown
 */
function notes(app, hex, { notes: value }, { notes: shown }) {
  const placeholder = "Never shown to the players. Saved as you leave the box.";
  const save = (/** @type {string} */ notes) => app.order({ type: "set-notes", hex, notes });
  return editable(app, { label: `Notes on ${app.name(hex)}`, value, placeholder, shown }, save);
}

/**
 * @param {App} app
 * @param {Hex} hex
 * @param {Server.HexReport} report
 * @param {Server.HexNotes} shown
 */
function marks(app, hex, { warden_marks: left }, shown) {
  const warden = app.status.party.find(({ traits }) => traits.includes("warden"));
  const leave = () => editMark(app, { type: "leave-mark" }, `${warden?.name} leaves a mark`);
  const add = () => editMark(app, { type: "add-mark", hex }, `A Warden’s mark in ${app.name(hex)}`);
  return [
    left.length > 0 &&
      h(
        "ul.list",
        ...left.map((mark, index) => markRow(app, hex, mark, index + 1, shown.marks[index])),
      ),
    row(
      button("Add a mark or cache", add, { icon: "plus", small: true }),
      warden &&
        same(at(app.position, 0), hex) &&
        button(`${warden.name} leaves one`, leave, { small: true }),
    ),
  ];
}

/** @type {(app: App, hex: Hex, mark: Server.WardenMark, number: number, shown?: Server.MarkNotes) => HTMLElement} */
function markRow(app, hex, mark, number, shown) {
  const { message, reveals = [], cache, notes, own } = mark;
  const edit = () => editMark(app, { type: "edit-mark", hex, number }, "Edit the mark", mark);
  const remove = () => app.order({ type: "remove-mark", hex, number });
  const about = [
    own && "The party’s own",
    reveals.length && `Reveals ${count(reveals.length, "hex", "hexes")}`,
  ];
  return h(
    "li.stack.tight",
    head(
      app,
      cache ? "cache" : "mark",
      h(
        "div.grow",
        h("h4", cache ? "Cache" : "Message"),
        h("p.muted.small", about.filter(Boolean).join(" · ")),
      ),
      iconButton("pencil", "Edit the mark", edit, { small: true }),
      iconButton("trash", "Remove the mark", remove, { small: true }),
    ),
    shown && [
      message && h("div.places-message", showNote(app, shown.message)),
      showNote(app, shown.cache),
      notes && h("div.places-notes.secret", showNote(app, shown.notes)),
    ],
  );
}

/** @type {(app: App, order: Given.AddMark | Given.EditMark | Given.LeaveMark, title: string, mark?: Server.WardenMark) => unknown} */
function editMark(app, order, title, mark = {}) {
  const reveals = (mark.reveals ?? []).map((hex) => app.name(hex)).join(" ");
  /** @type {Record<string, any>} */
  const before = { message: "", cache: "", notes: "", ...mark, reveals };
  /** @type {import("../../kit/forms.js").FieldsOf<Given.AddMark>} */
  const blank = [
    { name: "message", label: "Message", type: "textarea", hint: "Only a Warden can read it." },
    {
      name: "reveals",
      label: "Hexes that it reveals",
      hint: "Their numbers, with spaces between.",
    },
    {
      name: "cache",
      label: "Cache",
      type: "textarea",
      rows: 2,
      hint: "What a Warden finds hidden there.",
    },
    ...(order.type === "leave-mark" ? [] : [NOTES]),
  ];
  const fields = blank.map((spec) => ({ ...spec, value: before[spec.name] }));
  /** @param {Record<string, any>} values */
  const save = (values) => {
    const edits = changed(values, before);
    if ("reveals" in edits) edits.reveals = edits.reveals.split(/,?\s+/).filter(Boolean);
    return app.order({ ...order, ...edits });
  };
  return askForm(title, fields, save, { about: JSON.stringify(order) });
}
