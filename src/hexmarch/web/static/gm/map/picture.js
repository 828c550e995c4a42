/** A picture under the map: loading it, fitting it, and what the players get of it. */

import { api } from "../../kit/api.js";
import { button, filePicker, iconButton } from "../../kit/controls.js";
import { busy, confirm, toast } from "../../kit/dialogs.js";
import { row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { field } from "../../kit/forms.js";
import { remembered } from "../../kit/remembered.js";
import { effect, memo, signal } from "../../kit/signals.js";
import { ACCEPTED, fetchImage, fitThrough, placement } from "../../picture/fit.js";
import { fitGrid } from "../../picture/fitter.js";
import { Fitting } from "../../picture/fitting.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {"gm" | "players"} Whose */

const WASH_WHILE_EDITING = 0.55;
/** On a finer tier a picture is a blur, and would hide the local detail that is played on. */
const WASH_OF_DETAIL = 0.94;
const CALLED = { gm: "your picture", players: "the players' picture" };

/** @param {Whose} whose @param {string} digest */
const imageOf = (whose, digest) => fetchImage(`/api/map/picture?whose=${whose}&digest=${digest}`);

/** @param {App} app */
export function addPicture(app) {
  const wash = remembered("terrain over the picture", /** @type {number} */ (0));
  const image = signal(/** @type {HTMLImageElement | null} */ (null));
  const digest = memo(() => app.part("pictures").gm?.digest);
  const hasDetail = memo(() => Boolean(app.part("local detail")));
  effect(async () => {
    const wanted = digest.value;
    image.value = null;
    const fetched = wanted && (await busy("Fetching the picture", imageOf("gm", wanted)));
    if (!fetched || wanted !== digest.peek()) return;
    image.value = fetched;
    if (app.tab.peek() === "map") app.view.fit();
  });
  effect(() => {
    const picture = app.part("pictures").gm;
    const terrain = Math.max(wash.value, app.tab.value === "map" ? WASH_WHILE_EDITING : 0);
    const closeTerrain = hasDetail.value ? WASH_OF_DETAIL : 0;
    const where = picture && placement(fitThrough(app.land.grid, picture.anchors), picture);
    app.view.picture = where &&
      image.value && { image: image.value, ...where, terrain, closeTerrain };
  });

  /** @param {Event & {target: HTMLInputElement}} event */
  const oninput = (event) => (wash.value = event.target.valueAsNumber);
  const slider = () =>
    h(
      "label.row",
      h("span.grow", "Drawn terrain, in play"),
      h("input", { type: "range", min: 0, max: 1, step: 0.05, value: wash.peek(), oninput }),
    );

  function render() {
    if (app.part("pictures").gm) {
      return [holder(app, "gm"), stagger(app), slider(), holder(app, "players"), sharing(app)];
    }
    const advice = "Lay a PNG, JPEG or WebP of this region under the hexes, and play on that.";
    return [h("p.muted", advice), holder(app, "gm"), app.part("pictures").players && sharing(app)];
  }
  app.section({ tab: "map", order: 40, title: "Picture", folded: true, render });
}

/** @param {App} app @param {Whose} whose */
function holder(app, whose) {
  const picture = app.part("pictures")[whose];
  /** @param {File} file */
  async function load(file) {
    const isFirst = !app.part("pictures").gm;
    const sending = api.upload("/api/map/picture", file, { whose });
    const loaded = await busy("Loading the picture", sending);
    for (const remark of loaded.remarks) toast(remark);
    if (isFirst) await refit(app, whose, loaded.picture);
  }
  if (!picture) {
    const label = whose === "gm" ? "Load a picture" : "Load a picture for the players";
    return filePicker(label, load, { accept: ACCEPTED, small: true });
  }
  const remove = () => app.order({ type: "set-picture", whose });
  return h(
    "div.card",
    { "data-key": whose },
    row(
      h(
        "span.grow.map-file",
        h("b", picture.name),
        h("small.hint", whose === "gm" ? "Yours" : "For the players"),
      ),
      iconButton("trash", `Remove ${CALLED[whose]}`, remove),
    ),
    row(
      button("Fit the grid", () => refit(app, whose, picture), { icon: "hex", small: true }),
      filePicker("Replace", load, { accept: ACCEPTED, small: true }),
    ),
  );
}

/** @param {App} app @param {Whose} whose @param {Server.Picture} picture */
async function refit(app, whose, picture) {
  const fitting = new Fitting({
    image: await imageOf(whose, picture.digest),
    size: picture,
    fitted: { grid: app.land.grid, anchors: picture.anchors },
    save: ({ anchors: [first, second] }) =>
      app.order({ type: "fit-picture", first, second, whose }),
  });
  await fitGrid(fitting);
}

/** @param {App} app */
function stagger(app) {
  void app.revision;
  const { flat, even } = app.land.grid;
  const options = [
    ["even", "Even"],
    ["odd", "Odd"],
  ];
  const label = flat ? "Stagger: columns that sit lower" : "Stagger: rows that sit further right";
  const hint = "If half the numbers are wrong, change this. Nothing moves on the picture.";
  return field(
    { name: "stagger", label, type: "select", options, value: even ? "even" : "odd", hint },
    (lines) => app.order({ type: "restagger", even: lines === "even" }),
  );
}

/** @param {App} app */
function sharing(app) {
  const { gm, players, shown, warning } = app.part("pictures");
  const options = [
    ["drawn", "Drawn terrain"],
    ...(players ? [["players", "Their own picture"]] : []),
    ...(gm ? [["gm", "Your picture"]] : []),
  ];
  /** @param {"drawn" | Whose} wanted */
  async function share(wanted) {
    const agreed =
      wanted === "drawn" ||
      (await confirm(`Show ${CALLED[wanted]}?`, warning, { yes: "Show it", danger: true }));
    if (!agreed) throw new DOMException("The GM thought better of it.", "AbortError");
    await app.order({ type: "show-players", shown: wanted, warned: true });
  }
  const hint = "Only ever the hexes that they have seen, where they believe them to be.";
  return field(
    { name: "shown", label: "Players see", type: "select", options, value: shown, hint },
    share,
  );
}
