/** The party: its members, and its animals, vehicles and boats. */

import { addMembers } from "./members.js";
import { addMounts } from "./mounts.js";

/** @param {import("../app.js").App} app */
export default function (app) {
  addMounts(app);
  addMembers(app);
}
