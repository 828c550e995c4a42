/** How this player wants a route to go. */

import { remembered } from "../../kit/remembered.js";

/** @typedef {import("../screen.js").Hex} Hex */
/** @typedef {import("../../planning/routes.js").By} By */

export const by = remembered("players' route by", /** @type {By} */ ("time"), sessionStorage);
export const via = remembered("players' waypoints", /** @type {Hex[]} */ ([]), sessionStorage);
export const avoid = remembered(
  "players' avoided hexes",
  /** @type {Hex[]} */ ([]),
  sessionStorage,
);

export const plannedCourse = () => ({ by: by.value, via: via.value, avoid: avoid.value });
