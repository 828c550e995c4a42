/** The start page: continue a campaign, try the demo, or make a new one. */

import { api } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { loadPlugins } from "../kit/plugins.js";
import { live, signal } from "../kit/signals.js";
import { loadArt } from "../map/art.js";
import { keptChoice } from "./kept.js";
import { newCampaign } from "./new.js";
import { Preview } from "./preview.js";
import { welcome } from "./welcome.js";

const [art, sources, choices, lost] = await Promise.all([
  loadArt(),
  loadPlugins(),
  api.get("/api/start"),
  api.get("/api/start/lost"),
]);
const making = signal(location.hash === "#new");
addEventListener("hashchange", () => (making.value = location.hash === "#new"));

const start = keptChoice("start", /** @type {import("./preview.js").ChosenStart} */ (null));
const [frontispiece, draft] = [new Preview(art), new Preview(art, start)];
const first = h("main.start", welcome(choices, lost), frontispiece.element);
const second = h("main.start.start-new", newCampaign(choices, sources, draft), draft.element);
document.body.append(live(() => (making.value ? second : first)));

frontispiece.showDemo(choices.rules[0].terrain);
