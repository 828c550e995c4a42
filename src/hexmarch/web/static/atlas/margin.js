/** What stands around an atlas's map: its title and search box, and the journal or the matches. */

import { badge } from "../kit/display.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { effect, memo } from "../kit/signals.js";
import { drawerHandle, key } from "../player/margin.js";
import { Journal } from "./journal.js";
import { matches } from "./search.js";

/** @typedef {import("./screen.js").AtlasScreen} AtlasScreen */

const TRAILS = "Red line: the way that the party went. Dotted: where it only believed that it did.";

/** @param {AtlasScreen} screen */
export function masthead({ atlas, sought, isDrawerOpen }) {
  const box = h("input.grow", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search places, notes and the journal",
    maxlength: 200,
    oninput() {
      sought.value = box.value.trim();
      isDrawerOpen.value = Boolean(sought.peek());
    },
    /** @param {KeyboardEvent} event */
    onkeydown({ key }) {
      const first = /** @type {HTMLElement | null} */ (document.querySelector(".match"));
      if (key === "Enter") first?.click();
    },
  });
  effect(() => sought.value || (box.value = ""));
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === box) return;
    event.preventDefault();
    box.select();
  });
  const warning = atlas.edition === "gm" && [" ", badge("For the GM", "secret")];
  return h(
    "header.heading",
    h("div", h("h1", atlas.title), h("p.heading-fact", atlas.when, warning)),
    h("label.search-box", { role: "search" }, icon("search"), box),
  );
}

/**
 * On a phone it is a drawer.
 * @param {AtlasScreen} screen
 * @param {import("./replay.js").Replay} replay
 */
export function margin(screen, replay) {
  const { isDrawerOpen: open, sought } = screen;
  const journal = new Journal(screen, replay);
  const isSearching = memo(() => Boolean(sought.value));
  const handle = drawerHandle(open, () => (isSearching.value ? "What was found" : "The journal"));
  const found = h(
    "section.margin-section",
    { "aria-label": "Found" },
    matches(screen, journal, replay),
  );
  const { edition } = screen.atlas;
  const meanings = [edition !== "gm" && key(), edition !== "home" && h("p.muted", TRAILS)];
  const summary = h("summary", h("h2", "Key"));
  const legend = h("details.fold.margin-section", summary, h("div.stack", meanings));
  const reading = h("div", journal.element, legend);
  effect(() => {
    found.hidden = !isSearching.value;
    reading.hidden = isSearching.value;
  });
  return h("aside.margin", handle, h("div.margin-sections", { tabindex: 0 }, found, reading));
}
