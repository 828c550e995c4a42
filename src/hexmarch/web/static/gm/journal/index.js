/** The journal, and the story made from it. */

import { signal } from "../../kit/signals.js";
import { addJournal } from "./entries.js";
import { addStory } from "./story.js";

/** @param {import("../app.js").App} app */
export default function (app) {
  const forPlayers = signal(/** @type {boolean} */ (false));
  addJournal(app, forPlayers);
  addStory(app, forPlayers);
}
