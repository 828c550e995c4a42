/** A draft's terrain names with their counts, the unknown first, ready to assign. */

import { select } from "../kit/controls.js";
import { fold } from "../kit/display.js";
import { h } from "../kit/dom.js";
import { live } from "../kit/signals.js";
import { dark } from "../kit/theme.js";
import { capital, count } from "../kit/words.js";

/** @template T @typedef {import("../kit/signals.js").Signal<T>} Signal */
/** @typedef {{name: string, terrain: string | null, hexes: number, numbers: number[]}} Line */

const LINES_AT_MOST = 200;

/**
 * @param {import("./preview.js").Preview} preview
 * @param {Signal<Server.RulesOffered>} rules
 * @param {Signal<Map<string, string>>} assigned What the GM has chosen, by the map's name.
 */
export function legend(preview, rules, assigned) {
  /** @param {Line} line */
  function row({ name, terrain, hexes, numbers }) {
    const kinds = rules.value.terrain;
    const now = assigned.value.get(name) ?? terrain;
    for (const number of numbers) preview.land.setRow("legend", number, { name, terrain: now });
    const options = Object.keys(kinds).map((kind) => [kind, capital(kind)]);
    /** @type {import("../map/art.js").Kind} */
    const { symbol, colour, line } = now ? kinds[now] : preview.land.kind(numbers[0]);
    /** @param {string} kind */
    const assign = (kind) => (assigned.value = new Map(assigned.value).set(name, kind));
    const called = name || "(blank)";
    return h(
      "li.row",
      { "data-key": name },
      preview.art.terrainIcon(symbol, { colour, line, size: 30, dark: dark.value }),
      h("span.grow", called, h("small.hint", count(hexes, "hex", "hexes"))),
      select(
        `${called} plays as`,
        now ? options : [[null, "Ask me later"], ...options],
        now,
        assign,
      ),
    );
  }

  /** @param {Line[]} lines */
  const list = (lines) => [
    h("ul.list", lines.slice(0, LINES_AT_MOST).map(row)),
    lines.length > LINES_AT_MOST && h("p.muted.small", "Assign the rarer ones on the Map tab."),
  ];

  return live(() => {
    const draft = preview.draft.value;
    // On a picture, every hex is blank until it is painted.
    if (!draft || preview.view.picture) return null;
    const lines = linesOf(draft, rules.value.terrain);
    const unknown = lines.filter(({ terrain }) => !terrain);
    const guessed = lines.filter(({ name, terrain }) => terrain && preview.guessed.includes(name));
    const known = lines.filter((line) => line.terrain && !guessed.includes(line));
    const heading = h("h3", `${count(unknown.length, "terrain")} to assign`);
    const why = h(
      "p.muted.small",
      "These names suggest nothing. Say what each plays as, now or when the party comes to it.",
    );
    return [
      unknown.length > 0 && h("div.card.warn", heading, why, list(unknown)),
      guessed.length > 0 &&
        h(
          "div.card.warn",
          h("h3", `${count(guessed.length, "terrain")} to confirm`),
          h("p.muted.small", "These are guesses. Each plays as shown unless you change it."),
          list(guessed),
        ),
      known.length > 0 && fold(`Legend: ${count(known.length, "terrain")} recognised`, list(known)),
    ];
  });
}

/**
 * One line a name, the commonest first. A terrain that these rules lack is unassigned.
 * @param {import("./preview.js").Draft} draft
 * @param {object} kinds
 */
function linesOf({ rows, census }, kinds) {
  /** @type {Map<string, Line>} */
  const lines = new Map();
  for (const [number, source] of rows.legend) {
    const terrain = Object.hasOwn(kinds, source.terrain ?? "") ? source.terrain : null;
    const line = lines.get(source.name) ?? { name: source.name, terrain, hexes: 0, numbers: [] };
    const hexes = line.hexes + (census[number] ?? 0);
    lines.set(source.name, { ...line, hexes, numbers: [...line.numbers, number] });
  }
  return [...lines.values()].filter(({ hexes }) => hexes).sort((a, b) => b.hexes - a.hexes);
}
