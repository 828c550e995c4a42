/** The demo's map, for a campaign with one's own party and rules. */

import { api } from "../../kit/api.js";

/** @type {import("../new.js").Source} */
export default {
  label: "The demo’s",
  icon: "boot",
  blurb: "The Ember March: 20 by 15 hexes, with roads, rivers, towns and secrets, ready to play.",
  order: 90,
  render({ offer }) {
    api.post("/api/start/demo-map").then(offer);
    return null;
  },
};
