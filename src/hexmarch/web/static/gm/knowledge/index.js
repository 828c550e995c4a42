/** What the party knows, and where it believes it is. */

import { addOverlay } from "./overlay.js";

/** @param {import("../app.js").App} app */
export default function (app) {
  addOverlay(app);
}
