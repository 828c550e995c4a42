/** Pointing at a far hex shows the route there. A click keeps it, and another travels it. */

import { api } from "../../kit/api.js";
import { h } from "../../kit/dom.js";
import { signal } from "../../kit/signals.js";
import { distance, same } from "../../map/hexes.js";
import { answerOf } from "../../planning/asking.js";
import { drawPointedRoute, routeFacts } from "../../planning/routes.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../app.js").Hex} Hex */

/** @param {App} app @param {import("./trip.js").Trip} trip */
export function addPointing(app, trip) {
  const pointed = signal(/** @type {Server.Route | null} */ (null));
  /** One question at a time, so that a sweep of the pointer does not queue up searches. */
  let turn = Promise.resolve();
  let latest = {};
  let prepared = "";

  /** @param {Given.Journey} order @param {number} revision */
  async function prepare(order, revision) {
    const radius = radiusOnScreen(app);
    const state = JSON.stringify([{ ...order, to: null }, revision, Math.ceil(Math.log2(radius))]);
    if (state === prepared) return;
    prepared = state;
    await answerOf(api.post("/api/plan/prepare", { order, radius }));
  }

  /** @param {Hex} hex */
  function hover(hex) {
    const [order, revision] = [trip.order(hex), app.revision];
    const [isKept, canBeLost] = [same(hex, trip.goal.value), trip.canBeLost.value];
    latest = order;
    const card = turn.then(async () => {
      if (order !== latest) return null;
      /** @type {import("../../planning/asking.js").Answer<Server.Route>} */
      const { value, refusal } = await answerOf(
        api.post("/api/plan/route", { order, brief: true }),
      );
      if (order === latest) pointed.value = isKept ? null : (value ?? null);
      if (!value) return h("p.warn", refusal);
      const hint = isKept ? "Choose it again to set out." : "Choose it to keep this route.";
      return [routeFacts(value, canBeLost), h("p.muted.small", hint)];
    });
    turn = card.then(() => (order === latest ? prepare(order, revision) : undefined));
    return card;
  }

  app.farHex = {
    hover,
    leave() {
      latest = {};
      pointed.value = null;
    },
    click: (hex) => (same(hex, trip.goal.peek()) ? trip.travel() : (trip.goal.value = hex)),
  };
  app.layer((pen) => pointed.value && drawPointedRoute(pen, pointed.value), {
    order: 12,
  });
}

/** Hexes from the party to the furthest corner of the screen. @param {App} app */
function radiusOnScreen(app) {
  const { clientWidth: width, clientHeight: height } = app.mapElement;
  const corners = [0, width].flatMap((x) => [0, height].map((y) => app.view.hexAt(x, y)));
  const furthest = Math.max(...corners.map((hex) => distance(hex, app.status.believed_hex)));
  return Math.max(1, Math.min(furthest, 2000));
}
