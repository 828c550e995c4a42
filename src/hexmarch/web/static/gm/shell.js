/** The frame around the map: the top bar, the rail of tabs, and the panel beside them. */

import { iconButton } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { effect, live, memo, signal } from "../kit/signals.js";
import { themeButton } from "../kit/theme.js";
import { TABS } from "./app.js";

/** @typedef {import("./app.js").App} App */

const FIRST_BETWEEN_GAMES = "players";

/**
 * @param {App} app
 * @param {HTMLElement} board
 */
export function shell(app, board) {
  // What is typed and not yet saved is kept for each campaign apart, and for each party.
  effect(() => {
    const party = TABS.find(({ id }) => id === app.tab.value)?.ofParty && app.party;
    document.body.dataset.key = `${app.part("campaign").file}${party ? `, party ${party}` : ""}`;
  });
  // A dialog that was opened for one party must give no order to another.
  app.onSwitch(() => document.querySelectorAll("dialog").forEach((dialog) => dialog.close()));
  const tabs = memo(() => TABS.filter(({ id }) => hasSections(app, id)), sameItems);
  const cards = app.added.cards.map(({ render }) => live(render));
  const side = h("aside.side", { "aria-label": "Panel" }, h("div.dock", cards), panel(app));

  effect(() => {
    if (!tabs.value.some(({ id }) => id === app.tab.value)) app.tab.value = "travel";
  });
  effect(() => {
    history.replaceState(null, "", `#${app.tab.value}`);
    app.isPanelHidden.value = false;
  });
  effect(() => (document.title = `${app.part("campaign").name} · Hexmarch`));
  for (let place = 1; place <= 9; place++) {
    const tab = () => tabs.peek()[place - 1];
    const open = () => app.openTab(tab().id);
    app.key(`${place}`, "Open a tab", open, { when: tab });
  }
  const strips = app.added.strips.map(({ render }) => live(render));
  return h("div.screen", h("header.top", topBar(app), strips), board, side, rail(app, tabs));
}

/** @type {<T>(a: T[], b: T[]) => boolean} */
const sameItems = (a, b) => a.length === b.length && a.every((item, index) => item === b[index]);

/**
 * @param {App} app
 * @param {string} id
 */
function hasSections(app, id) {
  return app.added.sections.some(({ tab, when }) => tab === id && (!when || when()));
}

/** @param {App} app */
function topBar(app) {
  const showKeys = () => app.keys.showList();
  const undo = () => app.undo();
  const redo = () => app.redo();
  for (const key of ["u", "Ctrl+z"]) app.key(key, "Undo", undo);
  for (const key of ["y", "Ctrl+y", "Ctrl+Shift+z"]) app.key(key, "Redo", redo);
  app.key("?", "This list", showKeys);

  const undoAndRedo = live(() => {
    const [undone, redone] = app.part("history");
    /** @type {(verb: string, key: string, what: string | null) => object} */
    const about = (verb, key, what) => ({
      disabled: !what,
      title: what ? `${verb} (${key}): ${what}` : `Nothing to ${verb.toLowerCase()}`,
    });
    return [
      iconButton("undo", "Undo", undo, about("Undo", "U", undone)),
      iconButton("redo", "Redo", redo, about("Redo", "Y", redone)),
    ];
  });
  const crest = h("img", { src: "/static/kit/hexmarch.svg", alt: "All campaigns" });
  return h(
    "div.bar",
    h("a.bar-crest", { href: "/start", title: "All campaigns" }, crest),
    live(() => app.part("campaign").name, h("h1.bar-title")),
    h("div.bar-gauges", ...app.added.bar.map(({ render }) => live(render))),
    h(
      "div.bar-tools",
      { "data-repeats": true },
      undoAndRedo,
      themeButton(),
      iconButton("keyboard", "Shortcuts", showKeys, { key: "?" }),
    ),
  );
}

/**
 * Choosing the open tab again hides the panel, leaving the map all the room.
 * @param {App} app
 * @param {import("../kit/signals.js").Signal<typeof TABS>} tabs
 */
function rail(app, tabs) {
  /** @type {(tab: (typeof TABS)[number], index: number) => HTMLElement} */
  const tabButton = ({ id, label, icon: name }, index) => {
    const isOpen = app.tab.value === id && !app.isPanelHidden.value;
    const onclick = () => (isOpen ? (app.isPanelHidden.value = true) : app.openTab(id));
    const title = isOpen ? "Hide the panel" : index < 9 ? `${label} (${index + 1})` : label;
    const props = { type: "button", title, onclick, "aria-expanded": isOpen };
    return h(`button.tab.${id === FIRST_BETWEEN_GAMES ? "apart" : ""}`, props, icon(name), label);
  };
  return live(() => tabs.value.map(tabButton), h("nav.rail", { "aria-label": "Tabs" }));
}

/** @param {App} app */
function panel(app) {
  /** @type {Map<object, import("../kit/signals.js").Signal<boolean>>} */
  const unfolded = new Map(app.added.sections.map((one) => [one, signal(false)]));
  return live(() => {
    const tab = TABS.find(({ id }) => id === app.tab.value);
    if (!tab || app.isPanelHidden.value) return null;
    if (tab.ofParty) void app.party;
    const sections = app.added.sections.filter((one) => one.tab === tab.id);
    return h(
      "div.panel",
      { role: "region", "aria-label": tab.label, "data-key": tab.id, tabindex: 0 },
      h("h2.unseen", tab.label),
      sections.map((one) => section(one, unfolded.get(one) ?? signal(false))),
    );
  });
}

/**
 * A folded section is not rendered until it is opened.
 * @param {import("./app.js").Section} spec
 * @param {import("../kit/signals.js").Signal<boolean>} unfolded
 */
function section({ title, when, folded, render }, unfolded) {
  const shown = memo(() => !when || Boolean(when()));
  const foldable = folded && title;
  const body = live(
    () => (shown.value && (!foldable || unfolded.value) ? render() : null),
    h("div.stack.section-body", { "data-key": title }),
  );
  const element = foldable
    ? h("details.section.fold", { open: unfolded.peek() }, h("summary", h("h3", title)), body)
    : h("section.section", title && h("h3", title), body);
  element.addEventListener("toggle", () => (unfolded.value = element.hasAttribute("open")));
  effect(() => (element.hidden = !shown.value));
  return element;
}
