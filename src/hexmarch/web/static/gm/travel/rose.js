/** The six ways on from the party's hex, each with its time and DC. */

import { iconButton } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { live } from "../../kit/signals.js";
import { briefly } from "../../kit/words.js";
import { neighbour } from "../../map/hexes.js";
import { previewsAround } from "../previews.js";
import { isDaySpent } from "./unfinished.js";

/** @typedef {import("../app.js").App} App */

/** Clockwise, like the directions. On the keyboard they make the same ring. */
const KEYS = ["w", "e", "d", "s", "a", "q"];

/** @param {App} app */
export function addDirectionKeys(app) {
  for (const [direction, point] of app.land.grid.compass.entries()) {
    app.partyKey(KEYS[direction], `Travel ${point}`, () => app.travel(point), { order: 0 });
  }
}

/** @param {App} app */
export function rose(app) {
  const { compass, flat } = app.land.grid;
  const ways = compass.map((point, direction) => {
    const show = () => (app.hovered.value = neighbour(app.believed, direction));
    const hide = () => (app.hovered.value = null);
    const way = h(
      "button.rose-way",
      {
        type: "button",
        style: { "--turn": `${60 * direction + (flat ? 0 : 30)}deg` },
        onclick: () => app.travel(point),
        onpointerenter: show,
        onpointerleave: hide,
        onfocus: () => way.matches(":focus-visible") && show(),
        onblur: hide,
      },
      h(
        "small",
        h("span.unseen", "Travel "),
        point,
        h("kbd", { "aria-hidden": true }, KEYS[direction]),
      ),
      live(async () => cost((await previewsAround(app)).at(direction))),
    );
    return way;
  });
  const props = { role: "group", "aria-label": "Directions", "data-repeats": true };
  return h(
    `div.rose.${flat ? "flat" : "pointy"}`,
    props,
    live(() => middle(app)),
    ways,
  );
}

/** Once the day is spent it makes camp, since an entry may have scrolled Camp away. @param {App} app */
function middle(app) {
  if (!isDaySpent(app) || app.status.question) return icon("compass");
  const camp = () => app.order({ type: "camp" });
  return iconButton("tent", "Stop for the night", camp, { kind: "primary" });
}

/** In letters, to fit the foot of a hex at the usual size. */
const LONGEST_ROLL = 8;

/** @param {Server.Preview} [preview] */
function cost(preview) {
  if (!preview) return null;
  const { refusal, terrain, seconds, left_s: left, check, dc_reasons: waiver } = preview;
  if (seconds === null) return h("i", refusal || terrain ? "no way" : "unknown");
  if (left !== null) return [h("b", briefly(left)), h("small", "to go")];
  // “No roll” is news only where the rules would otherwise call for one.
  const roll = check ?? (waiver.length > 0 && "no roll");
  return [
    h("b", briefly(seconds)),
    roll && h(`small.${roll.length > LONGEST_ROLL ? "long" : ""}`, roll),
  ];
}
