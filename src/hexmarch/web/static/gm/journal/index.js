/** The journal, and the story made from it. */

import { addJournal } from "./entries.js";
import { addStory } from "./story.js";

/** @param {import("../app.js").App} app */
export default function (app) {
  addJournal(app);
  addStory(app);
}
