/** The Map tab: searching the map, editing its land, and playing on a picture. */

import { addLegend } from "./map/legend.js";
import { addPicture } from "./map/picture.js";
import { addProposals } from "./map/proposals.js";
import { addSearch } from "./map/search.js";
import { addSize } from "./map/size.js";
import { addTools } from "./map/tools.js";

/** @param {import("../app.js").App} app */
export default function (app) {
  for (const add of [addSearch, addTools, addProposals, addLegend, addSize, addPicture]) add(app);
}
