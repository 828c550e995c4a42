/** The players' own planning. The answers rest on their map alone. */

import { api } from "../../kit/api.js";
import { button, choice } from "../../kit/controls.js";
import { row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { effect, memo, signal } from "../../kit/signals.js";
import { percent } from "../../kit/words.js";
import { same } from "../../map/hexes.js";
import { answered } from "../../planning/asking.js";
import {
  costsTheSame,
  drawAlternative,
  drawCamps,
  drawCourse,
  drawPointedRoute,
  drawReach,
  drawRoute,
  outcome,
  routeFacts,
} from "../../planning/routes.js";
import { followSteps } from "../steps.js";
import { avoid, by, via } from "./course.js";

/** @typedef {import("../screen.js").Screen} Screen */
/** @typedef {import("../screen.js").Hex} Hex */
/** @typedef {import("../../planning/routes.js").By} By */

const LINGER_MS = 60;
/** @type {[Record<string, number> | null, string][]} */
const SPANS = [
  [null, "Off"],
  [{ watches: 1 }, "A Watch"],
  [{ days: 1 }, "A day"],
  [{ days: 3 }, "3 days"],
  [{ days: 7 }, "7 days"],
];

/** @param {Screen} screen */
export default function (screen) {
  addRoutes(screen);
  addPointing(screen);
  addReach(screen);
}

/** @param {Screen} screen @param {Hex | null} to @param {By} by @returns {Promise<Server.Route> | null} */
function ask(screen, to, by) {
  if (!to || to[2] !== screen.believed[2] || same(to, screen.believed)) return null;
  void screen.revision; // Any news may change the way.
  const [stops, shunned] = [via.value, avoid.value].map((all) => all.map((x) => screen.name(x)));
  return api.get("/play/route", { to: screen.name(to), by, via: stops, avoid: shunned });
}

/** @param {Screen} screen */
function addRoutes(screen) {
  // Each hex has answers of its own, so that no card shows the way to the one tapped before.
  const answers = memo(() => {
    const to = screen.selected.value;
    return {
      fastest: answered(() => ask(screen, to, "time")),
      safest: answered(() => ask(screen, to, "safety")),
    };
  });
  const both = memo(() => {
    const { fastest, safest } = answers.value;
    const [quick, safe] = [fastest.value.value, safest.value.value];
    if (!quick || !safe || costsTheSame(quick, safe)) return [quick];
    return by.value === "time" ? [quick, safe] : [safe, quick];
  });
  const newSteps = followSteps(screen);
  effect(() => {
    for (const hex of [...newSteps(), screen.believed]) {
      if (same(via.peek()[0], hex)) via.value = via.peek().slice(1);
    }
  });

  /** @param {Hex} hex */
  function render(hex) {
    const [[route, other], { refusal }] = [both.value, answers.value.fastest.value];
    if (!route && !refusal) return null;
    const ways = [
      ["time", "Fastest"],
      ["safety", "Safest"],
    ];
    return h(
      "div.stack.tight",
      { role: "group", "aria-label": "Route" },
      other && choice("Which route", ways, by.value, (chosen) => (by.value = chosen)),
      route ? routeFacts(route, route.p_lost > 0 || Boolean(other)) : h("p.warn", refusal),
      route?.carry.map((need) => h("small.hint", `Carry ${need}`)),
      row(
        marker("Waypoint", "pin", via, hex),
        marker("Avoid", "warning", avoid, hex),
        via.value.length + avoid.value.length > 0 &&
          button("Clear", () => ([via.value, avoid.value] = [[], []]), { small: true }),
      ),
    );
  }
  screen.hexNote({ order: 10, render });
  screen.layer(
    (pen) => {
      const [route, other] = both.value;
      if (other) drawAlternative(pen, other);
      if (route) drawRoute(pen, route);
    },
    { order: -1 },
  );
  screen.layer(
    (pen) => {
      const [route] = both.value;
      if (route) drawCamps(pen, route);
      drawCourse(pen, via.value, avoid.value);
    },
    { order: 10 },
  );
}

/** @param {string} label @param {string} icon @param {{value: Hex[]}} hexes @param {Hex} hex */
function marker(label, icon, hexes, hex) {
  const others = hexes.value.filter((one) => !same(one, hex));
  const pressed = others.length < hexes.value.length;
  const flip = () => (hexes.value = pressed ? others : [...others, hex]);
  return button(label, flip, { icon, pressed, small: true });
}

/** With a mouse, the route follows the pointer wherever it lingers. @param {Screen} screen */
function addPointing(screen) {
  const lingered = signal(/** @type {Hex | null} */ (null));
  let timer = 0;
  effect(() => {
    const hex = screen.selected.value ? null : screen.hovered.value;
    clearTimeout(timer);
    timer = setTimeout(() => (lingered.value = hex), LINGER_MS);
  });
  const pointed = answered(() => ask(screen, lingered.value, by.value));
  screen.layer(
    (pen) => {
      const route = pointed.value.value;
      if (!route) return;
      const risk = route.p_lost ? `, ${percent(route.p_lost)} to get lost` : "";
      const end = route.hexes[route.hexes.length - 1];
      drawPointedRoute(pen, route);
      pen.text(`${outcome(route)}${risk}`, end, { bold: true, dy: -0.6 * pen.radius - 8 });
    },
    { order: 12 },
  );
}

/** @param {Screen} screen */
function addReach(screen) {
  const span = signal(SPANS[0][0]);
  const reach = answered(
    () => span.value && screen.revision > 0 && api.get("/play/reach", span.value),
  );
  screen.section({
    order: 45,
    title: "How far can we get?",
    folded: true,
    render: () => [
      choice("Shade the reach", SPANS, span.value, (chosen) => (span.value = chosen)),
      h("small.hint", reach.value.refusal ?? "Unseen country is taken for open ground."),
    ],
  });
  screen.layer((pen) => reach.value.value && drawReach(pen, reach.value.value, screen.believed), {
    order: 2,
  });
}
