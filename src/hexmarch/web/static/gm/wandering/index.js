/** Wandering encounters: the checks, and the tables that they roll on. */

import { addWandering } from "./checks.js";
import { addTables } from "./tables.js";

/** @param {import("../app.js").App} app */
export default function (app) {
  addWandering(app);
  addTables(app);
}
