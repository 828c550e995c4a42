/** Playing the kept route many times over, and showing what comes of it. */

import { api } from "../../kit/api.js";
import { button } from "../../kit/controls.js";
import { badge, facts, progress, row, table } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { field } from "../../kit/forms.js";
import { effect, live, memo, signal } from "../../kit/signals.js";
import { capital, count, number, percent } from "../../kit/words.js";
import { answerOf } from "../../planning/asking.js";
import { drawAlternative, onTheMove } from "../../planning/routes.js";
import { arrivalChart } from "./chart.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("./trip.js").Trip} Trip */

const TRIALS = [500, 2000, 10_000, 100_000].map((n) => [n, n.toLocaleString("en-GB")]);
const [FIRST_GLANCE_MS, GLANCE_MS] = [20, 150];
const HEAT_STEPS = 5;
const LEAST_LABELLED = 0.02;

class Forecasting {
  /** From 0 to 1 while it plays. */
  progress = signal(/** @type {number | null} */ (null));
  answer = signal(/** @type {import("../../planning/asking.js").Answer<Server.Forecast[]>} */ ({}));
  /** Whether the answer is from only the first of the trials. */
  rough = signal(false);
  picked = signal(0);
  #runs = 0;

  /** @param {App} app */
  constructor(app) {
    this.trials = app.remembered("trials", /** @type {number} */ (2000));
    this.deadline = app.rememberedByParty("needed by day", /** @type {number | null} */ (null));
  }

  get shown() {
    return this.answer.value.value?.[this.picked.value];
  }

  /** @param {Given.Journey} order @param {boolean} compares */
  async play(order, compares) {
    const mine = ++this.#runs;
    const [trials, deadline] = [this.trials.peek(), this.deadline.peek()];
    [this.answer.value, this.picked.value, this.progress.value] = [{}, 0, 0];
    const asked = { order, trials, deadline, changes: compares ? null : [] };
    const reply = answerOf(api.post("/api/plan/forecast", asked));
    void this.#watch(mine);
    const answer = await reply.catch((/** @type {unknown} */ error) => {
      if (mine === this.#runs) [this.answer.value, this.progress.value] = [{}, null];
      throw error;
    });
    if (mine !== this.#runs) return;
    this.#show(answer, false);
    this.progress.value = null;
  }

  /** Shows each rough answer, for as long as this run plays. @param {number} run */
  async #watch(run) {
    const isPlaying = () => run === this.#runs && this.progress.peek() !== null;
    for (let shown = 0; isPlaying();) {
      await new Promise((resolve) => setTimeout(resolve, shown ? GLANCE_MS : FIRST_GLANCE_MS));
      const [{ value = [] }, done] = await Promise.all([
        answerOf(api.get("/api/plan/forecast/rough")),
        shown ? answerOf(api.get("/api/plan/forecast/progress")) : null,
      ]);
      if (!isPlaying()) return;
      this.progress.value = done?.value ?? 0;
      if (!value.length || value[0].trials === shown) continue;
      shown = value[0].trials;
      this.#show({ value }, true);
    }
  }

  /** @param {Forecasting["answer"]["value"]} answer @param {boolean} rough */
  #show(answer, rough) {
    const isFirst = !this.answer.peek().value;
    [this.answer.value, this.rough.value] = [answer, rough];
    if (isFirst) bringIntoView();
  }

  async drop() {
    const playing = this.progress.peek() !== null;
    this.#runs++;
    [this.answer.value, this.progress.value] = [{}, null];
    if (playing) await answerOf(api.post("/api/plan/forecast/cancel"));
  }
}

/** @param {App} app @param {Trip} trip */
export function addForecast(app, trip) {
  const forecasting = new Forecasting(app);
  // Odds for another trip, or from before a step or an edit of the map or rules, would mislead.
  const change = lastChange(app);
  const subject = memo(() => {
    const goal = trip.goal.value;
    return JSON.stringify([goal && trip.order(goal), app.status, app.party, change.value]);
  });
  effect(() => subject.value && forecasting.drop());
  app.section({
    tab: "plan",
    title: "Forecast",
    order: 20,
    when: () => trip.goal.value && !trip.chosen.refusal,
    render: () => [
      live(() => controls(trip, forecasting), h("div.stack")),
      live(() => results(app, trip, forecasting), h("div.stack.plan-results")),
    ],
  });
  const tabs = ["plan"];
  app.layer((pen) => drawHeat(pen, forecasting.shown?.lost_in ?? []), { order: 3, tabs });
  app.layer(
    (pen) => {
      const { shown, picked } = forecasting;
      // Any choice but the first may have a route of its own.
      if (shown && picked.value) drawAlternative(pen, shown.route);
      for (const { hex, share } of pen.radius > 20 && shown ? shown.lost_in : []) {
        const style = { bold: true, size: 13, dy: -0.5 * pen.radius };
        if (share >= LEAST_LABELLED) pen.text(percent(share), hex, style);
      }
    },
    { order: 13, tabs },
  );
  app.hoverNote((hex) => {
    const name = app.name(hex);
    const spot =
      app.tab.value === "plan" && forecasting.shown?.lost_in.find((x) => x.name === name);
    return spot && h("p.danger.small", `${percent(spot.share)} of trials end up here, lost.`);
  });
}

/**
 * The journal's last line that may have changed the odds. The GM's own notes cannot, nor can
 * another party's handling of its items.
 * @param {App} app
 */
function lastChange(app) {
  /** @param {[number, Server.Entry]} line */
  const bearsOnOdds = ([, { kind, party = 0 }]) =>
    kind !== "written" && (kind !== "items" || party === app.party);
  /** @type {[number, Server.Entry] | undefined} */
  let last;
  let next = 0;
  return memo(() => {
    const lines = app.part("latest");
    const [first] = lines[0] ?? [0];
    // Only the latest lines are sent. An earlier one stands, unless some have gone by unseen.
    const stands = last && last[0] < first && first <= next;
    last = lines.findLast(bearsOnOdds) ?? (stands ? last : lines[0]);
    next = (lines.at(-1)?.[0] ?? -1) + 1;
    return last;
  });
}

/** What failed saves and want of rest can bring: `fatigue`, or `weary`. @param {Server.RuleSet} rules */
function illsOfTheMarch({ strain, rest }) {
  const unrested = (rest?.one_day_in || rest?.watches) && (rest.gives ?? strain.penalty);
  return [...new Set([strain.saves !== "none" && strain.penalty, unrested])]
    .filter(Boolean)
    .join(" or ");
}

/** @param {Trip} trip @param {Forecasting} forecasting */
function controls(trip, forecasting) {
  if (memo(() => forecasting.progress.value !== null).value) {
    const bar = live(() => progress(forecasting.progress.value, "Playing the trip"), h("div.grow"));
    return row(
      bar,
      button("Cancel", () => forecasting.drop(), { small: true }),
    );
  }
  /** @param {boolean} compares */
  const play = (compares) => () => {
    const goal = trip.goal.peek();
    if (goal) void forecasting.play(trip.order(goal), compares);
  };
  const [trials, deadline] = [forecasting.trials.peek(), forecasting.deadline.peek()];
  return [
    h(
      "div.plan-pair",
      field(
        { name: "deadline", label: "Needed by day", type: "number", value: deadline, min: 1 },
        (day) => (forecasting.deadline.value = day),
      ),
      field(
        { name: "trials", label: "Trials", type: "select", options: TRIALS, value: trials },
        (size) => (forecasting.trials.value = Number(size)),
      ),
      button("Forecast", play(false), { icon: "dice" }),
      button("Compare choices", play(true), { icon: "scales" }),
    ),
    trip.player.value && h("p.muted.small", "A forecast follows your route, not the party’s own."),
  ];
}

function bringIntoView() {
  const show = () => document.querySelector(".plan-results")?.scrollIntoView({ block: "nearest" });
  requestAnimationFrame(show);
}

/** @param {App} app @param {Trip} trip @param {Forecasting} forecasting */
function results(app, trip, forecasting) {
  const [{ value: all = [], refusal }, shown] = [forecasting.answer.value, forecasting.shown];
  if (!shown) return refusal && h("p.warn", refusal);
  const { margins, mean_travel_s: mean, mean_encounters: met, deadline } = shown;
  /** @type {(text: string, margin: string) => import("../../kit/dom.js").Content} */
  const within = (text, margin) => [h("b", text), h("span.muted.small", ` ± ${margin}`)];
  /** @type {(value: number, name: string) => import("../../kit/dom.js").Content} */
  const chance = (value, name) => within(percent(value), (100 * margins[name]).toFixed(1));
  const ills = illsOfTheMarch(app.part("rules"));
  const hours = ((margins.mean_travel_s ?? 0) / 3600).toFixed(1);
  const trials = count(shown.trials, "trial");
  return [
    forecasting.rough.value && row(badge("Rough", "warn"), h("span.small", `${trials} so far`)),
    all.length > 1 && comparison(all, trip.canBeLost.value, ills, forecasting),
    all.length > 1 && h("b", shown.label),
    arrivalChart(shown),
    facts([
      ["Half arrive by", day(shown.arrival_day.p50)],
      ["Nine in ten by", day(shown.arrival_day.p90)],
      shown.p_deadline !== null && [`By day ${deadline}`, chance(shown.p_deadline, "p_deadline")],
      ["On the move", within(onTheMove(Math.round(mean / 360) * 360), `${hours} h`)],
      trip.canBeLost.value && ["Gets lost", chance(shown.p_lost, "p_lost")],
      ["Never arrives", chance(shown.p_unfinished, "p_unfinished")],
      ills !== "" && [capital(ills), chance(shown.p_strain, "p_strain")],
      met !== null && ["Encounters", within(met.toFixed(1), number(margins.mean_encounters ?? 0))],
      ...Object.entries(shown.p_ran_out ?? {}).map(([supply, value]) => [
        `Out of ${supply}`,
        chance(value, `p_ran_out.${supply}`),
      ]),
    ]),
    h(
      "p.muted.small",
      `From ${trials}; ± is the sampling error at 95%.`,
      shown.lost_in.length > 0 && " Red on the map is where lost parties end up.",
    ),
  ];
}

/** @param {number | null} number */
function day(number) {
  return number === null ? "never" : `day ${number}`;
}

/**
 * @param {Server.Forecast[]} all
 * @param {boolean} canBeLost
 * @param {string} ills
 * @param {Forecasting} forecasting
 */
function comparison(all, canBeLost, ills, forecasting) {
  const timed = all[0].deadline !== null;
  const rows = all.map((one, index) => [
    button(one.label, () => (forecasting.picked.value = index), {
      kind: "quiet",
      small: true,
      pressed: index === forecasting.picked.value,
    }),
    day(one.arrival_day.p50),
    percent(one.p_deadline ?? 1 - one.p_unfinished),
    percent(canBeLost ? one.p_lost : one.p_strain),
  ]);
  const risk = canBeLost ? "Lost" : capital(ills || "worn");
  const headings = ["", "Half by", timed ? "In time" : "Arrives", risk];
  return h("div.plan-choices", table(headings, rows));
}

/** @param {import("../../map/pen.js").Pen} pen @param {Server.Forecast["lost_in"]} spots */
function drawHeat(pen, spots) {
  /** @param {{share: number}} spot */
  const heat = ({ share }) => Math.ceil(HEAT_STEPS * Math.sqrt(share / spots[0].share));
  for (let step = 1; step <= HEAT_STEPS; step++) {
    const hexes = spots.filter((spot) => heat(spot) === step).map(({ hex }) => hex);
    pen.shade(hexes, pen.colours.danger, { alpha: (0.5 * step) / HEAT_STEPS });
  }
}
