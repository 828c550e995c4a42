/** Finding a place, a note, a pin or a line of the journal in an atlas. */

import { button } from "../kit/controls.js";
import { marked } from "../kit/display.js";
import { h } from "../kit/dom.js";
import { effect, live, signal } from "../kit/signals.js";
import { count, searchable } from "../kit/words.js";

/** @typedef {import("./screen.js").AtlasScreen} AtlasScreen */
/** @typedef {import("../map/hexes.js").Hex} Hex */
/** @typedef {{title: string, where: string, text: string, hex?: Hex, line?: number}} Passage */

const AT_FIRST = 30;
/** The words of an excerpt: before the first that was looked for, and in all. */
const EXCERPT = { lead: 5, length: 22 };

/**
 * @param {AtlasScreen} screen
 * @param {import("./journal.js").Journal} journal
 * @param {import("./replay.js").Replay} replay
 */
export function matches(screen, journal, replay) {
  const { sought } = screen;
  const most = signal(AT_FIRST);
  effect(() => sought.value && (most.value = AT_FIRST));
  /** Made at the first search, so that the atlas opens without it. @type {ReturnType<typeof indexOf>} */
  let index;

  /** @param {Passage} passage */
  function open({ hex, line = 0 }) {
    const isStillUnknown = hex && screen.atlas.edition === "home" && !screen.rows("hexes").get(hex);
    if (isStillUnknown) replay.goTo(replay.end);
    if (hex) return screen.visit(hex);
    sought.value = "";
    journal.show(line);
  }

  /** @param {Passage} passage */
  const result = (passage) =>
    h(
      "li",
      h(
        "button.match",
        { type: "button", onclick: () => open(passage) },
        h("span.row.spread", h("b", passage.title), h("span.muted", passage.where)),
        h("span.muted", marked(excerpt(passage.text, sought.peek()), sought.peek())),
      ),
    );

  return live(() => {
    if (!sought.value) return null;
    const wanted = searchable(sought.value).split(/\s+/);
    const hasAll = (/** @type {string} */ text) => wanted.every((word) => text.includes(word));
    const hits = (index ??= indexOf(screen)).filter(({ all }) => hasAll(all));
    const named = hits.sort((a, b) => Number(hasAll(b.name)) - Number(hasAll(a.name)));
    const found = [...numbered(screen, sought.value), ...named.map(({ passage }) => passage)];
    if (!found.length) return h("p.muted", "Nothing in this atlas has all of those words.");
    return [
      h("h2", count(found.length, "match", "matches")),
      h("ul.matches", found.slice(0, most.value).map(result)),
      found.length > most.value && button("Show more", () => (most.value *= 4)),
    ];
  });
}

/** @param {AtlasScreen} screen */
function indexOf(screen) {
  return [...passagesOf(screen)].map((passage) => {
    const name = passage.hex ? searchable(passage.title) : "";
    return { passage, name, all: `${name} ${searchable(passage.text)}` };
  });
}

/** @param {AtlasScreen} screen @returns {Generator<Passage>} */
function* passagesOf(screen) {
  /** @type {[Hex, Server.KeyedHex][]} */
  const known = screen.known;
  for (const [hex, { number: where, places = [], signs = [], label, notes }] of known) {
    for (const place of [...places, ...signs]) {
      yield { title: place.name, where, text: `${place.text ?? ""} ${wordsOf(place.notes)}`, hex };
    }
    if (label) yield { title: label, where, text: "", hex };
    if (notes) yield { title: "Notes", where, text: wordsOf(notes), hex };
  }
  for (const [, { hex, who, text }] of screen.atlas.pins) {
    yield { title: who ? `${who}’s pin` : "A pin", where: screen.name(hex), text, hex };
  }
  for (const [line, { day, time, text }] of screen.atlas.lines.entries()) {
    yield { title: "Journal", where: `Day ${day}, ${time}`, text, line };
  }
}

/** @param {(Server.Piece | string)[]} [parts] @returns {string} */
function wordsOf(parts = []) {
  return parts.map((part) => (typeof part === "string" ? part : wordsOf(part.parts))).join(" ");
}

/**
 * The hex that bears this number, if the atlas has it.
 * @param {AtlasScreen} screen
 * @param {string} typed
 * @returns {Passage[]}
 */
function numbered(screen, typed) {
  const { grid } = screen.land;
  const pair = typed.match(/^(-?\d{2})(-?\d{2})$|^(-?\d+)\.(-?\d+)$/)?.slice(1) ?? [];
  const [first, second] = pair.filter(Boolean).map(Number);
  const guesses = pair.length ? [grid.hex(first, second), grid.hex(second, first)] : [];
  const onLand = guesses.find((hex) => screen.land.has(hex) && grid.name(hex) === typed);
  const hex = onLand ?? screen.known.find(([, { number }]) => number === typed.toLowerCase())?.[0];
  return hex ? [{ title: `Hex ${grid.name(hex)}`, where: "", text: "", hex }] : [];
}

/** @param {string} text @param {string} typed */
function excerpt(text, typed) {
  const [words, [first]] = [text.trim().split(/\s+/), searchable(typed).split(/\s+/)];
  const start = Math.max(0, words.findIndex((x) => searchable(x).includes(first)) - EXCERPT.lead);
  const end = start + EXCERPT.length;
  return `${start ? "… " : ""}${words.slice(start, end).join(" ")}${end < words.length ? " …" : ""}`;
}
