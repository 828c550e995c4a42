/** The Plan tab, and what pointing at a far hex does: routes, journeys, forecasts and reach. */

import { addForecast } from "./plan/forecast.js";
import { addPointing } from "./plan/pointing.js";
import { addReach } from "./plan/reach.js";
import { addRoute } from "./plan/route.js";
import { Trip } from "./plan/trip.js";

/** @param {import("../app.js").App} app */
export default function (app) {
  const trip = new Trip(app);
  addPointing(app, trip);
  addRoute(app, trip);
  addForecast(app, trip);
  addReach(app, trip);
}
