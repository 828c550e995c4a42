/** The story so far: its last lines on the Travel tab, and all of it, paged, on its own. */

import { api } from "../../kit/api.js";
import { button, choice } from "../../kit/controls.js";
import { reasons } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { live, signal } from "../../kit/signals.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {[number, Server.Entry]} Numbered */

const PAGE = 50;
const LATELY = 5;
const EDITIONS = [
  [false, "For the GM"],
  [true, "For the players"],
];

/**
 * @param {App} app
 * @param {import("../../kit/signals.js").Signal<boolean>} forPlayers
 */
export function addJournal(app, forPlayers) {
  /** Where each page that has been turned back to ends. */
  const turned = signal(/** @type {number[]} */ ([]));
  app.section({
    tab: "travel",
    order: 40,
    title: "Lately",
    render: () => entries(app.part("latest").slice(-LATELY)),
  });
  const chooseEdition = (/** @type {boolean} */ isTheirs) => {
    turned.value = [];
    forPlayers.value = isTheirs;
  };
  app.section({
    tab: "journal",
    order: 5,
    render: () => edition(app, forPlayers.value, chooseEdition),
  });
  app.section({
    tab: "journal",
    order: 20,
    render() {
      // A new element for each edition, so that the GM's never lingers while theirs is fetched.
      const player = forPlayers.value;
      return live(() => page(app, player, turned));
    },
  });
  const newest = () => app.part("latest").at(-1)?.[1].text;
  app.mapElement.append(live(newest, h("p.unseen", { "aria-live": "polite" })));
}

/** @type {(app: App, isTheirs: boolean, choose: (isTheirs: boolean) => void) => HTMLElement[]} */
function edition(app, isTheirs, choose) {
  const held = app.part("players").held ? " Their screen is held, so it stops at the hold." : "";
  const hint = isTheirs
    ? `Only what the party knows: safe to read aloud.${held}`
    : "Where they really were, with every roll and secret.";
  return [choice("Edition", EDITIONS, isTheirs, choose), h("p.hint", hint)];
}

/**
 * @param {App} app
 * @param {boolean} player
 * @param {import("../../kit/signals.js").Signal<number[]>} turned
 */
async function page(app, player, turned) {
  void (player ? app.revision : app.part("latest"));
  const ends = turned.value;
  const found = await api.get("/api/journal", { before: ends.at(-1), limit: PAGE, player });
  const first = found[0]?.[0] ?? 0;
  /** @type {(to: number[]) => (event: Event) => void} */
  const turn = (to) => (event) => {
    /** @type {Element} */ (event.target).closest(".panel")?.scrollTo(0, 0);
    turned.value = to;
  };
  const days = [...new Set(found.map(([, { day }]) => day))].reverse();
  return [
    days.map((day) => [h("h3", `Day ${day}`), entries(found.filter(([, one]) => one.day === day))]),
    (first > 0 || ends.length > 0) &&
      h(
        "div.row.spread",
        button("Later", turn(ends.slice(0, -1)), { icon: "up", disabled: !ends.length }),
        button("Earlier", turn([...ends, first]), { icon: "down", disabled: !first }),
      ),
  ];
}

/**
 * Newest first. An entry with reasons opens to show them.
 * @param {Numbered[]} numbered
 */
function entries(numbered) {
  const lines = [...numbered].reverse().map(([number, { time, kind, text, reasons: why = [] }]) => {
    const told = why.length ? h("details", h("summary", text), reasons(why)) : h("p", text);
    return h("li", { "data-key": number, "data-kind": kind }, h("time", time), told);
  });
  return h("ol.journal", lines);
}
