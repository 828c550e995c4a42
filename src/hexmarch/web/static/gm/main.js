/** The GM's screen: fetch the campaign, let each subject add its pieces, and lay them out. */

import { h } from "../kit/dom.js";
import { loadPlugins } from "../kit/plugins.js";
import { live } from "../kit/signals.js";
import { loadArt } from "../map/art.js";
import { App } from "./app.js";
import { board, openingView } from "./board.js";
import { Mirror } from "./mirror.js";
import { followView } from "./regions.js";
import { shell } from "./shell.js";

const mirror = new Mirror();
const way = () => [" ", h("a", { href: "/start" }, "All campaigns")];
const trouble = () => mirror.trouble.value && h("p.trouble", mirror.trouble.value, way());
document.body.append(live(trouble, h("div", { role: "alert" })));

const [art, subjects] = await Promise.all([loadArt(), loadPlugins(), mirror.connect()]);
const app = new App(mirror, art);
for (const add of subjects) {
  try {
    add(app);
  } catch (error) {
    reportError(error);
  }
}
document.body.append(shell(app, board(app)));
openingView(app);
await app.view.waitFor(followView(app, mirror));
Object.assign(window, { hexmarch: app });
