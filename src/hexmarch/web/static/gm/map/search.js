/** Finding a hex by name, note or number. */

import { api } from "../../kit/api.js";
import { h } from "../../kit/dom.js";
import { live, signal } from "../../kit/signals.js";
import { showTier } from "../../map/ladder.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {{hex: import("../app.js").Hex, number: string, title: string, excerpt: string}} Match */

/** @param {App} app */
export function addSearch(app) {
  const text = signal("");
  /** @returns {Promise<Match[]>} */
  const matches = () => api.get("/api/map/search", { text: text.peek() });

  /** @param {Match} match */
  function goTo({ hex }) {
    app.selected.value = hex;
    showTier(app.view, hex[2], hex);
  }

  const box = h("input.map-search", {
    type: "search",
    placeholder: "Find a name, a note or a number",
    "aria-label": "Search the map",
    maxlength: 200,
    oninput: () => (text.value = box.value.trim()),
    /** @param {KeyboardEvent} event */
    async onkeydown({ key }) {
      const [first] = key === "Enter" && text.peek() ? await matches() : [];
      if (first) goTo(first);
    },
  });

  /** @param {Match} match */
  const result = (match) =>
    h(
      "li",
      h(
        "button.map-match",
        { type: "button", onclick: () => goTo(match) },
        h("span.row.spread", h("b", match.title), h("span.muted.small", match.number)),
        h("span.muted.small", match.excerpt),
      ),
    );

  async function results() {
    if (!text.value || !app.revision) return null;
    const found = await matches();
    if (!found.length) return h("p.muted", "Nothing on the map has all of those words.");
    return h("ul.list.map-matches", found.map(result));
  }

  app.section({ tab: "map", order: 5, render: () => [box, live(results)] });
  app.key("/", "Search the map", () => {
    app.tab.value = "map";
    requestAnimationFrame(() => box.select());
  });
}
