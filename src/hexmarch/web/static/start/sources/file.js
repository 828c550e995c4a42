/** A map that the GM already has, from another program or a spreadsheet. */

import { api, Refusal } from "../../kit/api.js";
import { button, filePicker } from "../../kit/controls.js";
import { busy } from "../../kit/dialogs.js";
import { badge, empty } from "../../kit/display.js";
import { h, svg } from "../../kit/dom.js";
import { isMapFile, MAP_FILES, sendMapFiles, takeHandedOver } from "../../kit/map-files.js";
import { live, signal } from "../../kit/signals.js";
import { Grid } from "../../map/grid.js";

/** @typedef {import("../../kit/map-files.js").Sent} Sent */
/** @typedef {{name: string, format: string, layout: string, records_layout: boolean}} Reading */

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

/**
 * The first four hexes of a map, to hold against the GM's own.
 * @param {string} layout
 */
function corner(layout) {
  const grid = new Grid({ layout });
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
 * @param {string} chosen
 * @param {(layout: string) => unknown} choose
 */
function layouts(chosen, choose) {
  const buttons = Object.entries(LAYOUTS).map(([layout, label]) =>
    button([corner(layout), label], () => choose(layout), { pressed: layout === chosen }),
  );
  return [
    h("p.muted.small", "The file does not say how its hexes sit. Which matches your map?"),
    h("div.file-layouts", { role: "group", "aria-label": "Layout" }, buttons),
  ];
}

/** @type {import("../new.js").Source} */
export default {
  label: "A file",
  icon: "upload",
  blurb: "Worldographer, Hexographer, Text Mapper, Tiled, or a hex key in a spreadsheet.",
  order: 10,
  accepts: isMapFile,
  render({ offer, files, terrains }) {
    const reading = signal(/** @type {Reading | null} */ (null));
    const trouble = signal("");

    /** @param {string} [layout] */
    async function read(layout) {
      if (!sent.name) throw new Refusal("That is a Tiled tileset. Now give the map that uses it.");
      const reply = await api.post("/api/import/map", { ...sent, layout, terrains: terrains() });
      await offer(reply);
      reading.value = { ...reply, name: sent.name };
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

    const handedOver = takeHandedOver();
    if (files.length) attempt(load(files));
    else sent = handedOver ?? { tilesets: [] };
    if (handedOver) attempt(read());

    /** @type {(label: string, small?: boolean) => HTMLElement} */
    const picker = (label, small) =>
      filePicker(label, (file) => attempt(load([file])), { accept: MAP_FILES.join(), small });

    return [
      live(() => trouble.value && h("p.card.danger", { role: "alert" }, trouble.value)),
      live(() => {
        if (!reading.value)
          return empty("Drop a map anywhere on this page.", picker("Choose a map"));
        const { name, format, layout, records_layout: recorded } = reading.value;
        const next = format === "Tiled" ? "Another map, or a tileset" : "Another map";
        return [
          h(
            "div.row.spread",
            h("span.file-name", h("b", name), " ", badge(format)),
            picker(next, true),
          ),
          !recorded && layouts(layout, (chosen) => attempt(read(chosen))),
        ];
      }),
    ];
  },
};
