/** Finding a hex by name, note or number. */

import { api } from "../../kit/api.js";
import { button } from "../../kit/controls.js";
import { row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { live, signal } from "../../kit/signals.js";
import { showTier } from "../../map/ladder.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {{hex: import("../app.js").Hex, number: string, title: string, excerpt: string}} Match */

const AT_FIRST = 30;

/** @param {App} app */
export function addSearch(app) {
  const text = signal("");
  const most = signal(AT_FIRST);
  /** One more than is listed, to tell whether that is all. @returns {Promise<Match[]>} */
  const matches = () => api.get("/api/map/search", { text: text.peek(), limit: most.value + 1 });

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
    oninput: () => ([text.value, most.value] = [box.value.trim(), AT_FIRST]),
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
    const listed = most.peek();
    return [
      h("ul.list.map-matches", found.slice(0, listed).map(result)),
      found.length > listed &&
        row(
          h("span.grow.muted.small", `There are more than these ${listed}.`),
          button("Show more", () => (most.value = 2 * listed), { small: true }),
        ),
    ];
  }

  app.section({ tab: "map", order: 5, render: () => [box, live(results)] });
  app.key("/", "Search the map", () => {
    app.tab.value = "map";
    requestAnimationFrame(() => box.select());
  });
}
