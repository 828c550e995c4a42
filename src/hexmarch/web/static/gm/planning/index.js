/** The Plan tab, and what pointing at a far hex does: routes, journeys, forecasts and reach. */

import { addForecast } from "./forecast.js";
import { addPointing } from "./pointing.js";
import { addReach } from "./reach.js";
import { addRoute } from "./route.js";
import { Trip } from "./trip.js";

/** @param {import("../app.js").App} app */
export default function (app) {
  const trip = new Trip(app);
  addPointing(app, trip);
  addRoute(app, trip);
  addForecast(app, trip);
  addReach(app, trip);
}
