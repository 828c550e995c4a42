/** Loading a file of encounter tables: each as it was understood, and where it will be rolled. */

import { api, Refusal } from "../../kit/api.js";
import { button, select, toggle } from "../../kit/controls.js";
import { busy, confirm, dialog, toast } from "../../kit/dialogs.js";
import { badge, row, table } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { encodingChoice } from "../../kit/encodings.js";
import { live, signal } from "../../kit/signals.js";
import { capital, count } from "../../kit/words.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {{encoding?: string, split_columns?: boolean}} Choices */

const SKIPPED = "";
const OPEN_AT_MOST = 30;

/** @param {Server.TableReading} read */
export function understood(read) {
  return [
    read.remarks.length > 0 && notes(read.remarks),
    read.calls.length > 0 && h("small.hint", `It calls ${read.calls.join(", ")}.`),
    table([read.die, "Result"], read.entries),
  ];
}

/** @param {readonly string[]} sentences */
function notes(sentences) {
  const lines = sentences.map((sentence) => h("p", sentence));
  return h("div.card.warn.table-notes", { tabindex: 0 }, lines);
}

/** @param {readonly string[]} names */
export function mayReplace(names) {
  const these = names.length > 1 ? "tables" : "table";
  const warning = `This takes the place of your ${these}: ${names.join(", ")}.`;
  return confirm(`Replace the ${these}?`, warning, { yes: "Replace", danger: true });
}

/**
 * @param {App} app
 * @param {File} file
 * @param {() => unknown} [onloaded]
 */
export async function loadTables(app, file, onloaded) {
  /** @type {Choices} */
  let choices = {};
  /** @returns {Promise<Server.TablesReading>} */
  const read = (/** @type {Choices} */ query) =>
    busy(`Reading ${file.name}`, api.upload("/api/tables/sheet", file, query));
  const reading = signal(await read(choices));
  /** @param {Choices} changed */
  const choose = async (changed) => {
    const found = await read({ ...choices, ...changed });
    choices = { ...choices, ...changed };
    reading.value = found;
  };
  const loaded = await dialog(
    `Tables in ${file.name}`,
    (close) => live(() => preview(app, reading.value, { choices, choose, close }), h("div.stack")),
    { wide: true },
  );
  if (loaded) onloaded?.();
}

/**
 * @param {App} app
 * @param {Server.TablesReading} reading
 * @param {{choices: Choices, choose: (changed: Choices) => unknown, close: (loaded?: unknown) => void}} dialog
 */
function preview(app, reading, { choices, choose, close }) {
  const names = new Map(reading.tables.map(({ title, name }) => [title, name]));
  const problem = h("p.problem", { role: "alert" });
  /** @param {string} name */
  const replaced = (name) => reading.existing.find((x) => x.toLowerCase() === name.toLowerCase());

  async function save() {
    const kept = reading.tables.filter(({ title }) => names.get(title) !== SKIPPED);
    const savedAs = kept.map(({ title }) => names.get(title) ?? title);
    const lost = [...new Set(savedAs.flatMap((name) => replaced(name) ?? []))];
    problem.textContent = kept.length ? "" : "Every table is left out. Choose one to load.";
    if (!kept.length || (lost.length && !(await mayReplace(lost)))) return;
    try {
      await app.order({
        type: "set-tables",
        tables: Object.fromEntries(kept.map(({ title, text }) => [title, text])),
        names: Object.fromEntries(kept.map(({ title }, at) => [title, savedAs[at]])),
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
      return;
    }
    close(true);
    toast(`Loaded ${count(kept.length, "table")}.`, { kind: "good" });
  }

  /** @param {Server.TableReading} read */
  function card(read) {
    const warning = h("span");
    /** @param {string} name */
    const rename = (name) => {
      names.set(read.title, name);
      warning.replaceChildren(replaced(name) ? badge(`Replaces ${replaced(name)}`, "warn") : "");
    };
    rename(read.name);
    const places = reading.places.map((place) => [place, `Serves ${place}`]);
    const own = reading.places.includes(read.name) ? read.title : read.name;
    const isPlace = reading.places.some((place) => place.toLowerCase() === own.toLowerCase());
    const options = [
      ...(isPlace ? [] : [[own, "Only when called"]]),
      ...places,
      [SKIPPED, "Leave out"],
    ];
    const open = reading.tables.length <= OPEN_AT_MOST || read.remarks.length > 0;
    const size = `${count(read.entries.length, "entry", "entries")} on ${read.die}`;
    return h(
      "section.card.stack",
      { "aria-label": read.title },
      row(
        h("h3.grow", capital(read.title)),
        warning,
        select(`Where ${read.title} is rolled`, options, read.name, rename),
      ),
      h("details.fold", { open }, h("summary", size), h("div.stack", understood(read))),
    );
  }

  return [
    h(
      "p.muted",
      `Found ${count(reading.tables.length, "table")}. Nothing is saved until you load.`,
    ),
    reading.left_out.length > 0 && notes(reading.left_out),
    h("div.stack.table-list", reading.tables.map(card)),
    h(
      "div.row.table-choices",
      toggle("A table for each column", Boolean(choices.split_columns), (split_columns) =>
        choose({ split_columns }),
      ),
      reading.encoding && encodingChoice(reading.encoding, (encoding) => choose({ encoding })),
    ),
    problem,
    h("div.row.end", button("Cancel", close), button("Load", save, { kind: "primary" })),
  ];
}
