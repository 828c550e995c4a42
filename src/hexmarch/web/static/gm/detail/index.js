/** Local detail: the country inside each hex, and the things to find there. */

import { keepDetailFetched } from "./fetching.js";
import { addFinds } from "./finds.js";
import { addTables } from "./tables.js";

/** @param {import("../app.js").App} app */
export default function (app) {
  keepDetailFetched(app);
  addFinds(app);
  addTables(app);
}
