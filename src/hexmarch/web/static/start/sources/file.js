/** A map that the GM already has, from another program or a spreadsheet. */

import { api, Refusal } from "../../kit/api.js";
import { button, filePicker } from "../../kit/controls.js";
import { busy } from "../../kit/dialogs.js";
import { badge, empty } from "../../kit/display.js";
import { h, svg } from "../../kit/dom.js";
import { folderPicker } from "../../kit/folders.js";
import { keyChoices } from "../../kit/key-choices.js";
import {
  isMapFile,
  MAP_FILES,
  sendMapFiles,
  takeHandedOver,
  titleOf,
} from "../../kit/map-files.js";
import { entriesOf } from "../../kit/records.js";
import { effect, live, signal } from "../../kit/signals.js";
import { Grid } from "../../map/grid.js";
import { overlayChoices } from "../overlay.js";

/** @typedef {import("../../kit/map-files.js").Sent} Sent */
/** @typedef {Omit<Given.MapWanted, "name">} Choices */
/** @typedef {Server.Grid["layout"]} Layout */
/** @typedef {Server.MapRead & {name: string}} Reading */

const LAYOUTS = {
  "flat-even": "Even columns lower",
  "flat-odd": "Odd columns lower",
  "pointy-even": "Even rows to the right",
  "pointy-odd": "Odd rows to the right",
};

/**
 * The last files sent. Tilesets may follow their map in a later drop.
 * @type {Sent}
 */
let sent = { tilesets: [] };
/** Drops are taken one at a time, so that the last to be made is the last to be sent. */
let loading = Promise.resolve();

/**
 * The first four hexes of a map, to hold against the GM's own.
 * @param {Layout} layout
 * @param {boolean} rowFirst
 */
function corner(layout, rowFirst) {
  const grid = new Grid({ layout, row_first: rowFirst });
  const hexes = [1, 2].flatMap((column) => [1, 2].map((row) => grid.hex(column, row)));
  const centres = hexes.map((hex) => grid.centre(hex));
  const [left, top] = [0, 1].map((axis) => centres.reduce((sum, at) => sum + at[axis] / 4, -2.3));
  const drawn = centres.flatMap(([x, y], index) => {
    const angles = [0, 1, 2, 3, 4, 5].map((side) => ((side + (grid.flat ? 0 : 0.5)) * Math.PI) / 3);
    const points = angles.map((angle) => `${x + Math.cos(angle)},${y + Math.sin(angle)}`);
    return [
      svg("polygon", { points: points.join(" ") }),
      svg("text", { x, y }, grid.name(hexes[index])),
    ];
  });
  return svg("svg", { viewBox: `${left} ${top} 4.6 4.6`, "aria-hidden": true }, ...drawn);
}

/**
 * @param {{layout: string, numbering: string | null}} chosen
 * @param {(layout: Layout) => unknown} choose
 * @param {string} [question]
 */
function layouts(
  chosen,
  choose,
  question = "The file does not say how its hexes sit. Which matches your map?",
) {
  const buttons = entriesOf(LAYOUTS).map(([layout, label]) =>
    button([corner(layout, chosen.numbering === "row-first"), label], () => choose(layout), {
      pressed: layout === chosen.layout,
    }),
  );
  return [
    h("p.muted.small", question),
    h("div.file-layouts", { role: "group", "aria-label": "Layout" }, buttons),
  ];
}

/** @type {import("../new.js").Source} */
export default {
  label: "A file",
  icon: "upload",
  blurb:
    "Azgaar, Hexfriend, Hex Kit, Hexographer, Perilous Shores, Text Mapper, Tiled, Worldographer, or a hex key in a spreadsheet, in Markdown or as a folder of notes.",
  order: 10,
  accepts: isMapFile,
  render({ offer, files, terrains, hexMetres, view }) {
    const reading = signal(/** @type {Reading | null} */ (null));
    const trouble = signal("");

    /** What the GM has said of this file so far. @type {Choices} */
    let choices = {};
    /** Those that it is being read with now. Any earlier reading is of no use. @type {Choices | null} */
    let underWay = null;
    // The rules decide what a map's names mean, and how wide the hexes laid over a world are.
    const rules = () => ({ terrains: terrains(), rules_metres: hexMetres() });

    /** @param {Choices} [chosen] */
    async function read(chosen = {}) {
      const { name, tilesets } = sent;
      if (!name) throw new Refusal("That is a Tiled tileset. Now give the map that uses it.");
      underWay = chosen;
      try {
        const reply = await api.post("/api/import/map", { name, tilesets, ...chosen, ...rules() });
        if (underWay === chosen) await offer(reply);
        if (underWay === chosen) [choices, reading.value] = [chosen, { ...reply, name }];
      } finally {
        if (underWay === chosen) underWay = null;
      }
    }

    /** @param {File[]} given */
    async function load(given) {
      const before = sent;
      sent = await sendMapFiles(given, sent);
      await read().catch((error) => {
        if (sent.name) sent = before;
        throw error;
      });
    }

    /**
     * A refusal stays on the page, since it says what to put right in the file.
     * @param {Promise<void>} work
     */
    async function attempt(work) {
      trouble.value = "";
      try {
        await busy("Reading the map", work);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        trouble.value = error.message;
      }
    }

    /** @param {File[]} given */
    function take(given) {
      loading = loading.then(() => attempt(load(given))).catch(reportError);
      return loading;
    }

    /** @param {Choices} changed */
    const choose = (changed) => attempt(read({ ...(underWay ?? choices), ...changed }));

    const handedOver = takeHandedOver();
    if (files.length) take(files);
    else sent = handedOver ?? { tilesets: [] };
    if (handedOver) attempt(read());

    /** @type {(label: string, small?: boolean) => HTMLElement} */
    const pickers = (label, small) =>
      h(
        "div.row",
        filePicker(label, (file) => take([file]), { accept: MAP_FILES.join(), small }),
        folderPicker("A folder of notes", (folder) => take([folder]), { small }),
      );

    const problem = live(
      () => trouble.value && h("p.card.danger", { role: "alert" }, trouble.value),
    );
    let readFor = JSON.stringify(rules());
    effect(() => {
      const before = readFor;
      readFor = JSON.stringify(rules());
      const isStale = readFor !== before && (underWay || reading.peek());
      if (isStale && problem.isConnected) queueMicrotask(() => choose({}));
    });

    return [
      problem,
      live(() => {
        if (!reading.value)
          return empty("Drop a map anywhere on this page.", pickers("Choose a map"));
        const { name, format, records_layout: recorded, overlay } = reading.value;
        const next = format === "Tiled" ? "Another map, or a tileset" : "Another map";
        return [
          h("p.file-name", h("b", titleOf(name)), " ", badge(format)),
          pickers(next, true),
          keyChoices(reading.value, choose),
          overlay && overlayChoices(overlay, view, choose),
          !recorded &&
            layouts(
              reading.value,
              (chosen) => choose({ layout: chosen }),
              overlay ? "How should its hexes sit?" : undefined,
            ),
        ];
      }),
    ];
  },
};
