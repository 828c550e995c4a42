/** A map that is only a picture, with a grid fitted to it. */

import { api } from "../../kit/api.js";
import { button, filePicker } from "../../kit/controls.js";
import { busy } from "../../kit/dialogs.js";
import { row } from "../../kit/display.js";
import { live, signal } from "../../kit/signals.js";
import { ACCEPTED, fetchImage, fitThrough, placement } from "../../picture/fit.js";
import { fitGrid } from "../../picture/fitter.js";
import { Fitting } from "../../picture/fitting.js";

/** The server holds one picture, so they go one at a time. @type {Promise<unknown>} */
let sending = Promise.resolve();
/** @type {File | null} */
let lastChosen = null;

/** @param {import("../new.js").SourceContext} context */
function render({ offer, file }) {
  const fitting = signal(/** @type {Fitting | null} */ (null));

  /** @param {File} chosen */
  async function load(chosen) {
    lastChosen = chosen;
    const sent = sending.then(() => api.upload("/api/start/picture", chosen));
    sending = sent.catch(() => {});
    const size = await busy("Reading the picture", sent);
    const image = await fetchImage(`/api/start/picture?at=${Date.now()}`);
    if (chosen !== lastChosen) return;
    fitting.value = new Fitting({
      image,
      size,
      count: (box) => busy("Counting the hexes", api.post("/api/start/picture/count", box)),
      async save({ grid, anchors }) {
        const [first, second] = anchors;
        const draft = await api.post("/api/start/picture/fit", {
          first,
          second,
          layout: grid.layout,
        });
        await offer({
          ...draft,
          picture: { image, ...placement(fitThrough(grid, anchors), size) },
        });
      },
    });
    await fitGrid(fitting.value);
  }

  if (file) load(file);
  return live(() => {
    const begun = fitting.value;
    return row(
      filePicker(begun ? "Another picture" : "Choose a picture", load, { accept: ACCEPTED }),
      begun && button("Fit the grid", () => fitGrid(begun), { icon: "hex" }),
    );
  });
}

/** @type {import("../new.js").Source} */
export default {
  label: "A picture",
  icon: "picture",
  order: 25,
  blurb: "Play on a PNG, JPEG or WebP. Two clicks fit the grid. It is kept inside the campaign.",
  accepts: (file) => ACCEPTED.split(",").some((end) => file.name.toLowerCase().endsWith(end)),
  render,
};
