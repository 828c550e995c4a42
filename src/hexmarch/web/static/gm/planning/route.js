/** The route that is kept: choosing it, shaping it, and setting out along it. */

import { api } from "../../kit/api.js";
import { button, iconButton, toggle } from "../../kit/controls.js";
import { empty, fold, row, table } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { form } from "../../kit/forms.js";
import { live } from "../../kit/signals.js";
import { capital, count, percent } from "../../kit/words.js";
import { at, key, same } from "../../map/hexes.js";
import {
  arrival,
  costsTheSame,
  drawAlternative,
  drawCamps,
  drawCourse,
  drawRoute,
  onTheMove,
  outcome,
  riskTone,
} from "../../planning/routes.js";
import { toolButton } from "../brush.js";
import { inkOf } from "../parties/marks.js";
import { areSeveral, played } from "../parties/switching.js";
import { allowsPushing } from "../travel/unfinished.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../app.js").Hex} Hex */
/** @typedef {import("./trip.js").Trip} Trip */

const TABS = ["travel", "party", "plan", "journal"];

/** @param {App} app @param {Trip} trip */
export function addRoute(app, trip) {
  const tools = courseTools(app, trip);
  app.section({ tab: "plan", order: 10, render: () => routeSection(app, trip, tools) });
  app.card({ order: 60, render: () => dockedCard(app, trip) });
  app.partyKey("j", "Travel the route that is kept", () => trip.travel(), {
    when: () => trip.goal.value,
  });
  const kept = () => trip.goal.value && trip.chosen.value;
  /** @param {import("../../map/pen.js").Pen} pen */
  const colourOn = (pen) => (areSeveral(app) ? inkOf(pen, played(app)) : undefined);
  // Lines run under the names of places, and discs and pins stand over them.
  app.layer(
    (pen) => {
      const [route, other] = [kept(), alternative(trip)];
      if (other && app.tab.value === "plan") drawAlternative(pen, other);
      if (route) drawRoute(pen, route, { colour: colourOn(pen) });
    },
    { order: -1, tabs: TABS },
  );
  app.layer(
    (pen) => {
      const route = kept();
      if (route) drawCamps(pen, route, colourOn(pen));
      drawCourse(pen, trip.via.value, trip.avoid.value);
    },
    { order: 10, tabs: TABS },
  );
}

/** The route that is not chosen, if it differs. @param {Trip} trip */
function alternative(trip) {
  const [fastest, safest] = [trip.routes.time.value.value, trip.routes.safety.value.value];
  if (!fastest || !safest || costsTheSame(fastest, safest)) return null;
  return trip.by.value === "time" ? safest : fastest;
}

/** @param {App} app @param {Hex} hex */
function titleOf(app, hex) {
  return `To ${app.land.places(hex)[0]?.name ?? app.name(hex)}`;
}

/** @param {App} app @param {Trip} trip */
function travelButton(app, trip) {
  const label = trip.isBegun ? "Go on" : "Travel";
  const disabled = !trip.chosen.value || Boolean(app.status.question);
  return button(label, () => trip.travel(), { kind: "primary", icon: "boot", key: "J", disabled });
}

/** @param {Trip} trip */
function forgetButton(trip) {
  const label = trip.isBegun ? "Call off this journey" : "Forget this route";
  return iconButton("close", label, () => trip.forget());
}

/** Away from the Plan tab, the route is kept in sight. @param {App} app @param {Trip} trip */
function dockedCard(app, trip) {
  const [goal, tab] = [trip.goal.value, app.tab.value];
  if (!goal || tab === "plan" || !TABS.includes(tab) || app.status.question) return null;
  const { value: route, refusal } = trip.chosen;
  const risk = route && trip.canBeLost.value && ` · ${percent(route.p_lost)} to get lost`;
  return h(
    "div.card",
    { role: "group", "aria-label": "Route" },
    row(
      h(
        "div.grow",
        h("b", titleOf(app, goal)),
        h(
          route?.stalls ? "small.hint.danger" : "small.hint",
          refusal ?? (route && [outcome(route), risk]),
        ),
      ),
      forgetButton(trip),
    ),
    row(
      travelButton(app, trip),
      button("Odds and options", () => (app.tab.value = "plan"), { icon: "route" }),
    ),
  );
}

/** @param {App} app @param {Trip} trip @param {ReturnType<typeof courseTools>} tools */
function routeSection(app, trip, tools) {
  const goal = trip.goal.value;
  if (!goal) {
    /** @param {Record<string, any>} typed */
    const plan = async ({ hex }) => {
      trip.goal.value = at(await api.get("/api/find", { hex }), app.believed[2]);
    };
    return [
      empty("Point at a far hex to see the way there, and click to keep it."),
      form([{ name: "hex", label: "Or type its number", required: true }], plan, {
        submit: "Plan",
      }),
      trip.avoid.value.length > 0 && course(app, trip, tools),
    ];
  }
  return [
    row(
      h("h3.grow", titleOf(app, goal)),
      live(() => travelButton(app, trip)),
      live(() => forgetButton(trip)),
    ),
    live(() => routes(app, trip), h("div.stack")),
    live(() => course(app, trip, tools), h("div.stack.tight")),
    fold(
      "How they travel",
      live(() => manner(app, trip), h("div.stack.tight")),
    ),
  ];
}

/** @param {App} app @param {Trip} trip */
function routes(app, trip) {
  const [{ value: route, refusal }, other] = [trip.chosen, alternative(trip)];
  if (!route) return refusal && h("p.warn", { role: "status" }, refusal);
  const pair = other ? [route, other].sort((a) => (a.by === "time" ? -1 : 1)) : [route];
  const halts = route.camps.map((camp) => [`Day ${camp.day}`, camp.time, camp.name]);
  return [
    h(
      "div.plan-routes",
      pair.map((one) => routeCard(trip, one, !other)),
    ),
    h("small.hint", "Times are for a journey where every roll succeeds and the weather holds."),
    app.status.lost &&
      h("p.secret.small", "The party is lost. This is the way from where it believes it is."),
    route.tires && h("p.warn.small", route.tires),
    route.carry.length > 0 &&
      h(
        "ul.reasons",
        route.carry.map((need) => h("li", `Carry ${need}`)),
      ),
    halts.length > 0 && fold(count(halts.length, "camp"), table(["Night of", "From", "In"], halts)),
  ];
}

/** @param {Trip} trip @param {Server.Route} route @param {boolean} alone */
function routeCard(trip, route, alone) {
  const canBeLost = trip.canBeLost.value;
  const name =
    alone && canBeLost ? "Fastest, and safest" : route.by === "time" ? "Fastest" : "Safest";
  const pressed = !alone && route.by === trip.by.value;
  return h(
    alone ? "div.plan-route" : "button.plan-route",
    !alone && {
      type: "button",
      "aria-pressed": pressed,
      onclick: () => (trip.by.value = route.by),
    },
    h("small", name),
    route.stalls ? h("b.danger", outcome(route)) : h("b", capital(arrival(route))),
    h("span", `${onTheMove(route.travel_s)}, ${count(route.hexes.length - 1, "hex", "hexes")}`),
    canBeLost && h(`span.${riskTone(route.p_lost)}`, `${percent(route.p_lost)} to get lost`),
  );
}

/** @param {App} app @param {Trip} trip */
function courseTools(app, trip) {
  /** @param {readonly Hex[]} hexes @param {readonly Hex[]} these */
  const without = (hexes, these) => {
    const keys = new Set(these.map(key));
    return hexes.filter((hex) => !keys.has(key(hex)));
  };
  /** @type {import("../app.js").Tool} */
  const waypoints = {
    label: "Waypoints",
    hint: "Click hexes in the order to pass them. Click one again to drop it.",
    click({ hex }) {
      const via = trip.via.peek();
      const isOne = via.some((one) => same(one, hex));
      if (app.land.has(hex)) trip.via.value = isOne ? without(via, [hex]) : [...via, hex];
    },
  };
  /** @type {import("../app.js").Tool} */
  const avoiding = {
    label: "Avoid",
    hint: "Click or drag over hexes to keep out of. Start on one to clear them.",
    stroke(hexes) {
      const [avoid, stroke] = [trip.avoid.peek(), new Map(hexes.map((hex) => [key(hex), hex]))];
      const clears = avoid.some((one) => same(one, hexes[0]));
      trip.avoid.value = [...without(avoid, hexes), ...(clears ? [] : stroke.values())];
    },
  };
  return { waypoints, avoiding };
}

/** @param {App} app @param {Trip} trip @param {ReturnType<typeof courseTools>} tools */
function course(app, trip, { waypoints, avoiding }) {
  /** @type {(text: string, label: string, hexes: {value: Hex[]}) => HTMLElement | false} */
  const listed = (text, label, hexes) =>
    hexes.value.length > 0 &&
    row(
      h("span.grow.small", text),
      iconButton("trash", label, () => (hexes.value = [])),
    );
  const via = trip.via.value.map((hex) => app.name(hex)).join(", then ");
  const avoided = count(trip.avoid.value.length, "hex", "hexes");
  return [
    row(
      toolButton(app, waypoints, { icon: "pin", small: true }),
      toolButton(app, avoiding, { icon: "warning", small: true }),
    ),
    listed(`By way of ${via}`, "Drop the waypoints", trip.via),
    listed(`Keeping out of ${avoided}`, "Avoid nothing", trip.avoid),
  ];
}

/** @param {App} app @param {Trip} trip */
function manner(app, trip) {
  const { push, off_road: offRoad } = app.travelOptions.value;
  return [
    toggle(
      "Camp and go on",
      trip.camps.value,
      (on) => (trip.camps.value = trip.usuallyCamps.value = on),
      {
        hint: "Otherwise the journey stops when the day runs out.",
      },
    ),
    toggle(
      "Stop at unread entries",
      trip.stops.value,
      (on) => (trip.stops.value = trip.usuallyStops.value = on),
      { hint: "Wherever the key has something that you have not seen." },
    ),
    allowsPushing(app) &&
      toggle("Push on", push, (on) => app.setTravelOption("push", on), {
        hint: trip.camps.value ? "Until dusk, each day." : "Through the night, until dawn.",
      }),
    toggle("Off road", offRoad, (on) => app.setTravelOption("off_road", on)),
    toggle("By the party’s own map", trip.player.value, (on) => (trip.player.value = on), {
      hint: "They take unseen hexes for open plains, and think again as they go.",
    }),
  ];
}
