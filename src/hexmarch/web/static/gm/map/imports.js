/** Files given to a campaign under way: a second sheet for its map, or the map of a new one. */

import { api, Refusal } from "../../kit/api.js";
import { button, filePicker } from "../../kit/controls.js";
import { busy, confirm, dialog, toast } from "../../kit/dialogs.js";
import { row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { handOver, isMapFile, isSheet, SHEET_FILES } from "../../kit/map-files.js";

/** @typedef {import("../app.js").App} App */

const SHEET = "/api/import/sheet";

/**
 * @param {App} app
 * @param {File} file
 */
async function merge(app, file) {
  const sending = api.upload(SHEET, file, { merge_at: app.revision });
  const { remarks } = await busy("Adding the sheet", sending);
  toast(remarks.join(" "), { kind: "good" });
}

/**
 * Show what a sheet holds before anything changes.
 * @param {App} app
 * @param {File} file
 */
async function offerSheet(app, file) {
  /** @type {{remarks: string[], refused?: true}} */
  const { remarks, refused } = await busy("Reading the sheet", api.upload(SHEET, file)).catch(
    (error) => {
      if (!(error instanceof Refusal)) throw error;
      return { remarks: [error.message], refused: true };
    },
  );
  const [first, ...rest] = remarks;
  await dialog(
    file.name,
    (close) => [
      h(refused ? "p.card.danger" : "p", first),
      rest.length > 0 && h("ul.list.small", ...rest.map((remark) => h("li", remark))),
      !refused && h("p.muted.small", "Nothing on the map is replaced, and one undo takes it back."),
      h(
        "div.row.end",
        button("Make it a new campaign", () => handOver([file])),
        !refused &&
          button("Add to this map", () => merge(app, file).then(close), { kind: "primary" }),
      ),
    ],
    { wide: true },
  );
}

/**
 * @param {App} app
 * @param {File[]} files
 */
async function dropped(app, files) {
  const map = files.find(isMapFile);
  if (!map) return toast(`${files[0].name} is not a sheet or a map file.`, { kind: "warn" });
  if (files.length === 1 && isSheet(map)) return offerSheet(app, map);
  const text = "You will see the map first. This campaign is saved, and stays as it is.";
  if (await confirm("Begin a new campaign on this map?", text, { yes: "Show the map" })) {
    await busy("Sending the map", handOver(files));
  }
}

/** @param {App} app */
export function addImports(app) {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length || event.defaultPrevented) return;
    event.preventDefault();
    dropped(app, files);
  });

  app.section({
    tab: "map",
    title: "Add from a sheet",
    order: 80,
    folded: true,
    render: () => [
      h(
        "p.muted.small",
        "Give a sheet a hex column, and any of name, landmark, hidden, notes, road and river. " +
          "Choose it here, or drop it on the map.",
      ),
      row(
        filePicker("Choose a sheet", (file) => void offerSheet(app, file), {
          accept: SHEET_FILES.join(),
        }),
      ),
    ],
  });
}
