/** An atlas: the map, its key and its journal, read from the page itself. */

import { h } from "../kit/dom.js";
import { Art, font } from "../map/art.js";
import showFactions from "../player/factions/index.js";
import { showPins } from "../player/pins.js";
import { chartOf } from "./chart.js";
import { addGrowth } from "./growth.js";
import { margin, masthead } from "./margin.js";
import { Replay } from "./replay.js";
import { AtlasScreen } from "./screen.js";
import { addSecrets } from "./secrets.js";
import { slider } from "./slider.js";

/** @param {string} id */
const embedded = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "");

// A canvas does not wait for a font, as the page's own text does.
const faces = [{}, { bold: true }, { italic: true }];
await Promise.all(faces.map((face) => document.fonts.load(font(16, face))));

const screen = new AtlasScreen(embedded("atlas"), new Art(embedded("art")));
const replay = new Replay(screen);
showFactions(screen);
showPins(screen);
if (screen.atlas.edition === "home") addGrowth(screen, replay);
if (screen.atlas.land) addSecrets(screen, screen.atlas.land, replay);
const pieces = [masthead(screen), chartOf(screen), slider(screen, replay), margin(screen, replay)];
document.body.append(h("div.screen.players.offline", pieces));
screen.showAll();
Object.assign(window, { hexmarch: screen });
