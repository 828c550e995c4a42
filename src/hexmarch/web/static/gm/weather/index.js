/** The weather now, and the rolled weather to come. */

import { addWeatherGauge } from "./gauge.js";
import { addOutlook } from "./outlook.js";

/** @param {import("../app.js").App} app */
export default function (app) {
  addOutlook(app);
  addWeatherGauge(app);
}
