/** Finding a hex by name, note or number, or a line of the journal. */

import { api } from "../../kit/api.js";
import { button } from "../../kit/controls.js";
import { marked, row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { effect, live, signal } from "../../kit/signals.js";
import { count } from "../../kit/words.js";
import { showLine } from "../journal/entries.js";
import { sought, visit } from "../key/links.js";

/** @typedef {import("../app.js").App} App */

const AT_FIRST = 30;

/** @param {App} app */
export function addSearch(app) {
  const most = signal(AT_FIRST);
  const matches = () => api.get("/api/map/search", { text: sought.peek(), limit: most.value });

  /** @param {Server.Match} match */
  const open = ({ hex, entry }) => (entry == null ? visit(app, hex) : showLine(app, entry));

  const box = h("input.map-search", {
    type: "search",
    placeholder: "Search places, notes and the journal",
    "aria-label": "Search the map",
    maxlength: 200,
    oninput: () => (sought.value = box.value.trim()),
    /** @param {KeyboardEvent} event */
    async onkeydown({ key }) {
      const [first] = key === "Enter" && sought.peek() ? (await matches()).matches : [];
      if (first) open(first);
    },
  });
  effect(() => {
    if (sought.value !== box.value.trim()) box.value = sought.value;
    most.value = AT_FIRST;
  });

  /** @param {Server.Match} match */
  const result = (match) =>
    h(
      "li",
      h(
        "button.map-match",
        { type: "button", onclick: () => open(match) },
        h("span.row.spread", h("b", match.title), h("span.muted.small", match.number)),
        h("span.muted.small", marked(match.excerpt, sought.peek())),
      ),
    );

  async function results() {
    if (!sought.value || !app.revision) return null;
    const { matches: found, total } = await matches();
    if (!total) return h("p.muted", "Nothing on the map or in the journal has all of those words.");
    const isAll = found.length === total;
    const all = count(total, "match", "matches");
    return [
      h("ul.list.map-matches", found.map(result)),
      row(
        h("span.grow.muted.small", isAll ? all : `The first ${found.length} of ${all}`),
        !isAll && button("Show more", () => (most.value = 4 * found.length), { small: true }),
      ),
    ];
  }

  app.section({ tab: "map", order: 5, render: () => [box, live(results)] });
  app.key("/", "Search the map and the journal", () => {
    app.openTab("map");
    requestAnimationFrame(() => box.select());
  });
}
