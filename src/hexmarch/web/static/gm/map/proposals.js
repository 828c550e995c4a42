/** Terrain proposed for a picture's blank hexes. It is only drawn until the GM accepts it. */

import { api } from "../../kit/api.js";
import { button } from "../../kit/controls.js";
import { busy } from "../../kit/dialogs.js";
import { row, table } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { memo, signal } from "../../kit/signals.js";
import { capital, count } from "../../kit/words.js";
import { groundColour, swatch } from "./terrains.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../app.js").Hex} Hex */
/** @typedef {Record<string, Hex[]>} ByTerrain */

const ICONS_FROM_RADIUS = 11;

/** @param {App} app */
export function addProposals(app) {
  const proposal = signal(/** @type {Server.Proposal | null} */ (null));
  const blanks = memo(() => {
    app.rows("ground").entries();
    app.rows("legend").entries();
    return app.part("pictures").gm && hasBlanks(app);
  });

  /** What is still proposed: a hex that has been painted since drops out. @param {ByTerrain} all */
  function waiting(all) {
    void app.revision;
    const isBlank = (/** @type {Hex} */ hex) => app.land.has(hex) && !app.land.source(hex)?.terrain;
    const kinds = Object.keys(all).filter((name) => name in app.part("rules").terrain);
    const left = kinds.map((name) => /** @type {const} */ ([name, all[name].filter(isBlank)]));
    return Object.fromEntries(left.filter(([, hexes]) => hexes.length));
  }
  const shown = memo(() => {
    const made = blanks.value && proposal.value;
    if (!made) return null;
    const [sure, doubtful] = [waiting(made.sure), waiting(made.doubtful)];
    const odd_ones = made.odd_ones.filter(
      (/** @type {Server.OddOne} */ odd) => app.land.source(odd.hex)?.terrain === odd.painted,
    );
    return { ...made, sure, doubtful, odd_ones };
  });

  async function propose() {
    proposal.value = await busy("Comparing the hexes", api.get("/api/map/proposal"));
  }

  function render() {
    if (shown.value) return review(app, shown.value, propose, () => (proposal.value = null));
    return [
      h(
        "p.muted",
        "Paint three or four hexes of each terrain, and Hexmarch will propose the rest.",
      ),
      button("Propose the rest", propose, { kind: "primary", icon: "picture" }),
    ];
  }
  app.section({
    tab: "map",
    order: 9,
    title: "From the picture",
    when: () => blanks.value,
    render,
  });
  app.layer((pen) => shown.value && draw(app, pen, shown.value), { order: -5, tabs: ["map"] });
}

/** @param {App} app */
function hasBlanks({ land }) {
  const corners = land.extent().map((hex) => land.grid.offset(hex));
  const [columns, rows] = [0, 1].map((part) => corners.map((corner) => corner[part]));
  for (let column = Math.min(...columns); column <= Math.max(...columns); column++) {
    for (let line = Math.min(...rows); line <= Math.max(...rows); line++) {
      if (land.source(land.grid.hex(column, line))?.terrain === null) return true;
    }
  }
  return false;
}

/**
 * @param {App} app
 * @param {Server.Proposal} proposal
 * @param {() => unknown} propose
 * @param {() => unknown} discard
 */
function review(app, { sure, doubtful, examples, odd_ones }, propose, discard) {
  const kinds = Object.keys(examples);
  /** @param {ByTerrain[]} parts */
  function accept(...parts) {
    const hexes = kinds.map((name) => [name, parts.flatMap((part) => part[name] ?? [])]);
    const proposed = Object.fromEntries(hexes.filter(([, some]) => some.length));
    return app.order({ type: "accept-terrain", proposed });
  }
  const [clear, unclear] = [sure, doubtful].map((part) => Object.values(part).flat().length);
  const rows = kinds.map((name) => [
    h("span.row", swatch(app, name, 20), capital(name)),
    sure[name]?.length ?? 0,
    doubtful[name]?.length ?? 0,
  ]);
  const advice = unclear
    ? `${capital(count(unclear, "hex is", "hexes are"))} ringed as doubtful. Paint any that are wrong, and propose again.`
    : "Look it over, and paint any hex that is wrong.";
  return [
    odd_ones.map((odd) => oddOne(app, odd)),
    h("p.muted", advice),
    row(
      clear > 0 &&
        unclear > 0 &&
        button(`Accept ${clear} likely`, () => accept(sure), { kind: "primary" }),
      clear + unclear > 0 && button(`Accept all ${clear + unclear}`, () => accept(sure, doubtful)),
    ),
    row(
      button("Propose again", propose, { small: true }),
      button("Discard", discard, { small: true }),
    ),
    table(["", "Likely", "Doubtful"], rows),
  ];
}

/** @param {App} app @param {Server.OddOne} odd */
function oddOne(app, { hex, painted, looks_like: terrain }) {
  const number = app.land.grid.name(hex);
  const repaint = () => app.order({ type: "paint", hexes: [hex], terrain });
  return h(
    "div.card",
    { "data-key": number },
    h(
      "p",
      h("b", number),
      ` is painted as ${painted} but looks like ${terrain}, so it is not taken as an example.`,
    ),
    row(button(`Paint it ${terrain}`, repaint, { small: true })),
  );
}

/**
 * A small emblem in each hex leaves the picture around it to compare with.
 * @param {App} app
 * @param {import("../../map/pen.js").Pen} pen
 * @param {Server.Proposal} proposal
 */
function draw(app, pen, { sure, doubtful, odd_ones }) {
  for (const { hex } of odd_ones) pen.outline([hex], pen.colours.danger, { width: 5 });
  const radius = pen.view.camera.scale;
  for (const [name, hexes] of [...Object.entries(sure), ...Object.entries(doubtful)]) {
    if (radius < ICONS_FROM_RADIUS) {
      pen.shade(hexes, groundColour(app, name, false), { alpha: 0.8 });
      continue;
    }
    const side = Math.round(Math.min(radius * 0.95, 44));
    const emblem = swatch(app, name, side);
    for (const [x, y] of hexes.filter((hex) => pen.sees(hex)).map((hex) => pen.at(hex))) {
      pen.ctx.drawImage(emblem, x - side / 2, y - side / 2, side, side);
    }
  }
  for (const hex of Object.values(doubtful)
    .flat()
    .filter((one) => pen.sees(one))) {
    pen.outline([hex], pen.colours.danger, { width: 2.5, inset: true });
  }
}
