/** The encounter tables: paste one and see how it is read, or load them from a file. */

import { api } from "../../kit/api.js";
import { button, filePicker } from "../../kit/controls.js";
import { dialog } from "../../kit/dialogs.js";
import { row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { form } from "../../kit/forms.js";
import { live, signal } from "../../kit/signals.js";
import { capital } from "../../kit/words.js";
import { loadTables, mayReplace, understood } from "./table-loading.js";

/** @typedef {import("../app.js").App} App */

const FILES = ".csv,.tsv,.txt,.md,.xlsx,.ods,.json,.db";
const EXAMPLE = "1-3 2d4 wolves\n4 Sign: a cold campfire\n5-6 [traveller]";

/** @type {(app: App) => Record<string, string>} */
const textsOf = (app) => app.part("rules").expedition.tables;

/** @param {App} app */
export function addTables(app) {
  app.section({
    tab: "encounter",
    order: 75,
    title: "Encounter tables",
    folded: true,
    when: () => app.part("expedition").encounters,
    render: () => [
      h(
        "div.expedition-chips",
        Object.keys(textsOf(app))
          .sort((a, b) => a.localeCompare(b))
          .map((name) => button(name, () => edit(app, name), { small: true })),
      ),
      h("small.hint", "A table named after a terrain or a faction is rolled there."),
      row(
        button("Paste a table", () => edit(app, ""), { icon: "plus" }),
        filePicker("Load a file", (file) => loadTables(app, file), { accept: FILES }),
      ),
    ],
  });
}

/**
 * @param {App} app
 * @param {string} saved The name of the table to start from, if any.
 */
function edit(app, saved) {
  const pasted = signal({ name: saved, text: saved && textsOf(app)[saved] });
  const fields = [
    {
      name: "name",
      label: "Name",
      value: saved,
      required: true,
      placeholder: "forest",
      hint: saved && "Under another name, it is saved as a copy.",
    },
    {
      name: "text",
      label: "The table, as you found it",
      type: "textarea",
      rows: 16,
      value: pasted.peek().text,
      placeholder: EXAMPLE,
      hint: "Dice are rolled, and [brackets] call another table. Begin with Sign:, Hazard: or Discovery: if it is not creatures.",
    },
  ];
  /** @param {() => void} close */
  const render = (close) => {
    /** @param {Given.Order} order */
    const send = async (order) => {
      await app.order(order);
      close();
    };
    const remove = () => send({ type: "remove-table", name: saved });
    const extra = saved && button("Remove", remove, { kind: "danger" });
    /** @param {Record<string, any>} values */
    const save = async ({ name, text }) => {
      const read = await api.post("/api/tables/read", { name, text });
      const another = read.replaces && read.name !== saved && !read.fault;
      if (another && !(await mayReplace([read.name]))) return;
      await send({ type: "set-tables", tables: { [name]: text } });
    };
    const editor = form(fields, save, { cancel: close, extra });
    /** @param {string} text */
    const loadAll = (text) => loadTables(app, new File([text], "Pasted.txt"), close);
    editor.addEventListener("input", () => {
      const [name, text] = [...new FormData(/** @type {any} */ (editor)).values()].map(String);
      pasted.value = { name, text };
    });
    const again = () => (pasted.value = { ...pasted.peek() });
    const shown = h("div.stack", { role: "region", "aria-label": "As it is read", tabindex: 0 });
    return h(
      "div.expedition-editor",
      editor,
      live(() => reading(pasted.value, again, loadAll), shown),
    );
  };
  return dialog(saved ? `${capital(saved)} table` : "Paste a table", render, { wide: true });
}

/**
 * @param {{name: string, text: string}} pasted
 * @param {() => unknown} again
 * @param {(text: string) => unknown} loadAll
 */
async function reading(pasted, again, loadAll) {
  if (!pasted.text.trim()) {
    return h("p.muted", "Paste ranges, 2d6, d66, d100, a Markdown table or a plain list.");
  }
  const read = await api.post("/api/tables/read", pasted);
  if (read.fault) {
    return [
      h("p.card.danger", { role: "status" }, read.fault),
      row(button("Read it as several tables", () => loadAll(pasted.text), { small: true })),
    ];
  }
  return [
    row(
      button("Try it", again, { icon: "dice", small: true }),
      h("span.prose.grow", capital(read.sample)),
    ),
    understood(read),
  ];
}
