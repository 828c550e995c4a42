/** The map: looking at a hex, stocking it, editing the land, and playing on a picture. */

import { addHexTab } from "./hex.js";
import { addImports } from "./imports.js";
import { addLegend } from "./legend.js";
import { addPicture } from "./picture.js";
import { addPlaces } from "./places.js";
import { addProposals } from "./proposals.js";
import { addSearch } from "./search.js";
import { addSize } from "./size.js";
import { addTools } from "./tools.js";

/** @param {import("../app.js").App} app */
export default function (app) {
  addHexTab(app);
  addImports(app);
  addSearch(app);
  addTools(app);
  addProposals(app);
  addLegend(app);
  addSize(app);
  addPicture(app);
  addPlaces(app);
}
