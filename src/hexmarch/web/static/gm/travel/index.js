/** Travel: steps, the clock, tiers, Watches, and the questions that stop an order. */

import { addGauges } from "./gauges.js";
import { addQuestions } from "./questions.js";
import { addTravelTab } from "./tab.js";
import { addTiers } from "./tiers.js";
import { addWatches } from "./watches.js";

/** @param {import("../app.js").App} app */
export default function (app) {
  addGauges(app);
  addQuestions(app);
  addTiers(app);
  addTravelTab(app);
  addWatches(app);
}
