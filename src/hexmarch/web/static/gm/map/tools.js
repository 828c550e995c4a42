/** The brush, fill and eyedropper, and the tools for roads, rivers and labels. */

import { button } from "../../kit/controls.js";
import { askForm, confirm, toast } from "../../kit/dialogs.js";
import { row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { effect, signal } from "../../kit/signals.js";
import { capital, count } from "../../kit/words.js";
import { showTier } from "../../map/ladder.js";
import { brushSize, toolButton } from "../brush.js";
import { editTerrain, palette } from "./terrains.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../app.js").Hex} Hex */
/** @typedef {import("../app.js").Tool & {icon: string, key?: string}} MapTool */

/** @param {App} app */
export function addTools(app) {
  const chosen = signal("forest");
  const radius = signal(0);
  const terrain = () => {
    const kinds = Object.keys(app.part("rules").terrain);
    return kinds.includes(chosen.value) ? chosen.value : kinds[0];
  };

  /** @type {MapTool} */
  const brush = {
    label: "Brush",
    icon: "brush",
    key: "b",
    hint: "Drag to paint. Two fingers or a right-drag pan.",
    radius: () => radius.value,
    offLand: true,
    stroke(stroke) {
      const hexes = stroke.filter((hex) => (hex[2] ? app.land.has(hex) : inBounds(app, hex)));
      if (!hexes.length) return toast("That is off the map. Grow the map to paint there.");
      return app.order({ type: "paint", hexes, terrain: terrain() });
    },
  };
  /** @type {MapTool} */
  const fill = {
    label: "Fill",
    icon: "bucket",
    key: "g",
    hint: "Click a patch of one terrain to repaint it all.",
    click: ({ hex }) => app.order({ type: "fill", hex, terrain: terrain() }),
  };
  /** @type {MapTool} */
  const dropper = {
    label: "Pick",
    icon: "dropper",
    key: "i",
    hint: "Click a hex to paint with its terrain.",
    click({ hex }) {
      const picked = app.land.source(hex)?.terrain;
      if (picked) paintWith(picked);
      else toast("That hex has no terrain to pick.");
    },
  };
  /** @param {string} name */
  function paintWith(name) {
    chosen.value = name;
    if (app.tool.peek() !== fill) app.tool.value = brush;
  }

  const ways = /** @type {const} */ (["road", "river"]);
  const tools = [
    brush,
    fill,
    dropper,
    ...ways.map((kind) => wayTool(app, kind, false)),
    labelTool(app),
    ...ways.map((kind) => wayTool(app, kind, true)),
    eraser(app, radius),
  ];
  /** @param {MapTool} tool */
  const take = (tool) => (app.tool.value = app.tool.peek() === tool ? null : tool);
  for (const tool of tools) {
    const when = () => app.tab.value === "map";
    if (tool.key) app.key(tool.key, `Map: ${tool.label.toLowerCase()}`, () => take(tool), { when });
  }

  /** @param {boolean} isNew */
  const edit = async (isNew) => {
    const name = await editTerrain(app, terrain(), { isNew });
    if (name && isNew) paintWith(name);
  };
  returnToParty(app);
  app.section({
    tab: "map",
    order: 10,
    title: "Edit",
    render: () => [
      h(
        "div.map-tools",
        { role: "group", "aria-label": "Tools" },
        tools.map((tool) =>
          toolButton(app, tool, {
            icon: tool.icon,
            title: tool.key ? `${tool.hint} (${tool.key.toUpperCase()})` : tool.hint,
          }),
        ),
      ),
      palette(app, terrain(), paintWith),
      row(
        button("New terrain", () => edit(true), { icon: "plus", small: true }),
        button(`Change ${terrain()}`, () => edit(false), { icon: "pencil", small: true }),
      ),
      brushSize(radius),
      app.part("campaign").tiers.length > 1 &&
        h("p.hint", "To paint sub-hexes, choose a finer tier at the map's top left."),
    ],
  });
}

/** @param {App} app @param {Hex} hex */
function inBounds(app, hex) {
  const [left, top, right, bottom] = app.part("map").bounds;
  const [column, line] = app.land.grid.offset(hex);
  return left <= column && column <= right && top <= line && line <= bottom;
}

/**
 * @param {App} app
 * @param {"road" | "river"} kind
 * @param {boolean} erases
 * @returns {MapTool}
 */
function wayTool(app, kind, erases) {
  return {
    label: erases ? `Erase ${kind}` : capital(kind),
    icon: erases ? "minus" : kind,
    hint: erases
      ? `Drag along a ${kind}, or click a hex to clear it.`
      : `Drag from hex to hex to draw a ${kind}.`,
    stroke: (through) => app.order({ type: erases ? "erase-way" : "lay-way", kind, through }),
  };
}

/** @param {App} app @returns {MapTool} */
function labelTool(app) {
  return {
    label: "Label",
    icon: "label",
    hint: "Click a hex to letter it, or to change its label.",
    click({ hex }) {
      if (!app.land.has(hex)) return;
      const { text = "", secret = false } = app.land.label(hex) ?? {};
      const hint = text ? "Clear it to take the label away." : "Players get it on seeing this hex.";
      const fields = [
        { name: "text", label: "Label", value: text, hint },
        { name: "secret", label: "For the GM alone", type: "checkbox", value: secret },
      ];
      const save = (/** @type {object} */ values) =>
        app.order({ type: "set-label", hex, ...values });
      return askForm(`Label ${app.name(hex)}`, fields, save);
    },
  };
}

/** @param {App} app @param {{value: number}} radius @returns {MapTool} */
function eraser(app, radius) {
  return {
    label: "Erase hex",
    icon: "minus",
    hint: "A sub-hex goes back to its parent's terrain. A whole hex comes off the map.",
    radius: () => radius.value,
    async stroke(hexes) {
      const title = `Take ${count(hexes.length, "hex", "hexes")} off the map?`;
      const text = "Roads, rivers and labels there go too. You can undo this.";
      if (hexes[0][2] || (await confirm(title, text, { yes: "Erase", danger: true }))) {
        await app.order({ type: "erase", hexes });
      }
    },
  };
}

/** Leaving the tab goes back to the party's tier, from any that was being edited. @param {App} app */
function returnToParty(app) {
  let editing = false;
  effect(() => {
    const [was, { position, view }] = [editing, app];
    editing = app.tab.value === "map";
    if (was && !editing && view.depth !== position[2]) showTier(view, position[2], position);
  });
}
