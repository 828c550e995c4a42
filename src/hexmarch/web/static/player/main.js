/** The player screen: the party's map, with its clock and journal beside it or below. */

import { h } from "../kit/dom.js";
import { loadPlugins } from "../kit/plugins.js";
import { live } from "../kit/signals.js";
import { loadArt } from "../map/art.js";
import { board } from "./board.js";
import { Feed } from "./feed.js";
import { heading, margin } from "./margin.js";
import { Screen } from "./screen.js";
import { away } from "./seats/away.js";

const LINES = {
  live: null,
  dropped: "Out of touch with the GM. Trying again…",
  refused: "This link no longer opens the map. Ask the GM for the new one.",
  crowded: "Too many screens are asking for the map. Waiting for a turn…",
  idle: "This screen has no party to follow just now. The GM can give it one.",
};

const feed = new Feed();
function trouble() {
  const [line, seat] = [feed.line.value, feed.seat.value];
  if (line === "idle" && seat) return away(seat);
  return LINES[line] && h("p.out-of-touch", LINES[line]);
}
document.body.append(live(trouble, h("div", { role: "alert" })));

const [art, subjects] = await Promise.all([loadArt(), loadPlugins(), feed.connect()]);
const screen = new Screen(feed, art);
for (const add of subjects) {
  try {
    add(screen);
  } catch (error) {
    reportError(error);
  }
}
const overlays = screen.added.overlays.map(({ render }) => live(render));
document.body.append(
  h("div.screen.players", heading(screen), board(screen), margin(screen), overlays),
);
Object.assign(window, { hexmarch: screen });
