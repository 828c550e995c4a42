/** An Inventory as a grid of slots or a list of weights, with the load bands above it. */

import { Refusal } from "../../kit/api.js";
import { occupy } from "../../kit/controls.js";
import { progress } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { sendDrafts } from "../../kit/drafts.js";
import { hasBudget, hasLimit, loadOf } from "../../kit/loads.js";
import { fromKm } from "../../kit/units.js";
import { capital, count, number } from "../../kit/words.js";
import { handle } from "./handling.js";
import { otherGear } from "./holders.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("./holders.js").Holder} Holder */
/**
 * @typedef {object} Block Slots that hold one thing.
 * @property {number} size
 * @property {string} look
 * @property {string} label
 * @property {Server.ItemStatus} [item]
 */

/** @param {Server.RuleSet} rules */
export const exampleFor = ({ weight }) =>
  weight ? "sword (60), 3 gems" : "rope, 3 torches, tent (2)";
const COLUMNS = 5;
const MOST_EMPTY_CELLS = 20;

/**
 * @param {App} app
 * @param {Holder} holder
 */
function slotGrid(app, holder) {
  const { name, items } = holder;
  let slot = 0;
  const cells = [...filledBlocks(app, holder), ...emptyBlocks(holder)].flatMap((block) => {
    const isOver = slot + block.size > holder.slots;
    const runs = runsOf(slot, block.size);
    slot += block.size;
    const labelled = runs.indexOf(Math.max(...runs));
    return runs.map((span, place) =>
      h(
        `div.inventory-cell.${block.look}.${isOver ? "over" : ""}`,
        {
          style: { gridColumn: `span ${span}` },
          ...(block.item && handle(app, { item: block.item, holder: name }, place === labelled)),
        },
        h("span", place === labelled ? block.label : block.item && h("i", block.item.name)),
      ),
    );
  });
  const weightless = items
    .filter(({ filled }) => !filled)
    .map((item) =>
      h("div.inventory-cell.item", handle(app, { item, holder: name }, true), item.text),
    );
  return h(
    "div.inventory",
    { role: "group", "aria-label": `${name}’s slots` },
    "bands" in holder && bands(app.part("rules"), holder),
    h("div.inventory-grid", { style: { "--columns": `${COLUMNS}` } }, cells),
    weightless.length > 0 && h("div.inventory-loose", weightless),
  );
}

/**
 * @param {App} app
 * @param {Holder} holder
 */
function weighedList(app, holder) {
  const { name, items } = holder;
  const weightless = items.filter(({ filled }) => !filled);
  /** @type {Block[]} */
  const blocks = [
    ...filledBlocks(app, holder),
    ...weightless.map((item) => ({ size: 0, look: "item", label: item.text, item })),
  ];
  const cells = blocks.map(({ size, look, label, item }) =>
    h(
      `div.inventory-cell.${look}`,
      item ? handle(app, { item, holder: name }, true) : {},
      h("span", label, look !== "gear" && h("i", ` (${size.toLocaleString("en-GB")})`)),
    ),
  );
  return h(
    "div.inventory",
    { role: "group", "aria-label": `${name}’s things` },
    "bands" in holder && bands(app.part("rules"), holder),
    hasLimit(holder) && loadBar(holder),
    h("div.inventory-loose", cells),
  );
}

/** @param {Holder} holder */
export const loadBar = ({ name, carried, slots }) =>
  progress(Math.min(carried / Math.max(slots, 1), 1), `How laden ${name} is`);

/**
 * How many columns it takes in each row. Whole rows after the first two are left out.
 * @param {number} start
 * @param {number} size
 */
function runsOf(start, size) {
  const head = Math.min(size, (COLUMNS - (start % COLUMNS)) % COLUMNS);
  const rows = Math.min(Math.floor((size - head) / COLUMNS), 2);
  return [head, ...Array(rows).fill(COLUMNS), (size - head) % COLUMNS].filter(Boolean);
}

/**
 * @param {App} app
 * @param {Holder} holder
 * @returns {Block[]}
 */
function filledBlocks(app, { name, items, filled, fatigue, carried }) {
  const things = [...items, otherGear(app, filled)].map((item) => {
    const look = item.supply ? "supply" : item.name === "gear" ? "gear" : "item";
    const label = item.supply ? item.text.replace(` of ${item.name}`, "") : item.text;
    return { size: item.filled, look, label, item };
  });
  const worn = app.part("rules").strain.penalty === "fatigue" ? (fatigue ?? 0) : 0;
  const people = app.status.party
    .filter(({ rides, borne_by }) => rides === name || borne_by.some((x) => x.bearer === name))
    .map((member) => member.name);
  const aboard = carried - worn - things.reduce((sum, { size }) => sum + size, 0);
  return [
    ...things,
    { size: worn, look: "fatigue", label: worn > 1 ? `${worn} Fatigue` : "Fatigue" },
    { size: aboard, look: "person", label: people.join(", ") || "Aboard" },
  ].filter(({ size }) => size > 0);
}

/**
 * One that would begin a heavier load is named for it.
 * @param {Holder} holder
 * @returns {Block[]}
 */
function emptyBlocks(holder) {
  const { slots, carried } = holder;
  const size = Math.max(slots - carried, 0);
  if (size > MOST_EMPTY_CELLS) return [{ size, look: "free", label: count(size, "free slot") }];
  const all = "bands" in holder ? holder.bands : [];
  return Array.from({ length: size }, (_, place) => {
    const begun = all.find((_, at) => all[at - 1]?.up_to === carried + place);
    return { size: 1, look: "free", label: begun?.load ?? "" };
  });
}

/**
 * Each is as wide as its slots, and shows the speed that it allows.
 * @param {Server.RuleSet} rules
 * @param {Server.MemberStatus} member
 */
function bands(rules, { bands: all, load, slots }) {
  const parts = all.map(({ load: name, up_to: most, kmh, speed }, at) => {
    const width = most - (all[at - 1]?.up_to ?? 0);
    const title = `${capital(name)}: up to ${loadOf(rules, most)}, ${speed}`;
    const [long, short] =
      hasBudget(rules) || kmh === null
        ? [speed.replace(" a day", ""), speed.split(" ")[0]]
        : [`${name}, ${speed}`, number(fromKm(kmh))];
    return h(
      `span.${name === load ? "now" : ""}`,
      { title, style: { flexGrow: `${width}` } },
      width * 5 > slots ? long : short,
    );
  });
  return parts.length > 0 && h("div.inventory-bands", parts);
}

/**
 * A load in full: its grid, a `summary` of it, and ways to add items and count its other `gear`.
 * @param {App} app
 * @param {Holder} holder
 * @param {HTMLElement} summary
 * @param {HTMLElement} gear
 */
export function wholeLoad(app, holder, summary, gear) {
  return [
    app.part("rules").weight || !hasLimit(holder)
      ? weighedList(app, holder)
      : slotGrid(app, holder),
    h("div.row.spread", summary, h("small.hint.inventory-other", "Other gear")),
    h("div.row", adder(app, holder.name), gear),
  ];
}

/**
 * A line to type items in. Enter adds them.
 * @param {App} app
 * @param {string} holder
 */
function adder(app, holder) {
  const example = exampleFor(app.part("rules"));
  const label = `Add items for ${holder}`;
  const input = h("input", { name: label, "aria-label": label, autocomplete: "off" });
  input.placeholder = `Add: ${example}`;
  const element = h("form.inventory-adder", { "data-key": label }, input);
  function add() {
    const items = input.value;
    if (!items.trim()) throw new Refusal(`Type what to add, such as ${example}.`);
    const send = () => app.order({ type: "add-items", holder, items });
    return sendDrafts(element, send, () => input);
  }
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    occupy(element, add);
  });
  return element;
}
