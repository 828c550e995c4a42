/** What the party knows, and where it believes it is. */

import { brushes } from "./brushes.js";
import { addOverlay } from "./overlay.js";
import { addPins } from "./pins.js";
import { addWhereabouts } from "./whereabouts.js";

/** @param {import("../app.js").App} app */
export default function (app) {
  addOverlay(app);
  app.section({ tab: "players", order: 20, title: "Their map", render: brushes(app) });
  addWhereabouts(app);
  addPins(app);
}
