/** The trip that the GM has in mind, and its routes. */

import { api } from "../../kit/api.js";
import { toast } from "../../kit/dialogs.js";
import { effect, memo, signal } from "../../kit/signals.js";
import { remembered } from "../../kit/theme.js";
import { same } from "../../map/hexes.js";
import { answered } from "../../planning/asking.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../app.js").Hex} Hex */
/** @typedef {import("../../planning/routes.js").By} By */

export class Trip {
  goal = signal(/** @type {Hex | null} */ (null));
  via = signal(/** @type {Hex[]} */ ([]));
  avoid = signal(/** @type {Hex[]} */ ([]));
  by = signal(/** @type {By} */ ("time"));
  /** The party goes by its own map, not by the GM's route. */
  player = signal(false);
  camps = remembered("journeys camp", /** @type {boolean} */ (true));

  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.canBeLost = memo(() => Boolean(app.part("rules").navigation));
    this.routes = {
      time: answered(() => this.#ask("time")),
      safety: answered(() => this.canBeLost.value && this.#ask("safety")),
    };
    effect(() => this.canBeLost.value || (this.by.value = "time"));
    effect(() => this.#takeUp(app.part("journey")));
    const here = memo(() => app.believed, same);
    effect(() => this.#moveOn(here.value));
  }

  /** The answer for the route that is chosen. */
  get chosen() {
    return this.routes[this.by.value].value;
  }

  /** @param {Hex} to @param {By} by @returns {Given.Journey} */
  order(to, by = this.by.value) {
    const { via, avoid, camps, player } = this;
    const course = { via: via.value, avoid: avoid.value, camp: camps.value, player: player.value };
    return { type: "journey", to, by, ...course, ...this.#app.travelOptions.value };
  }

  async travel() {
    const goal = this.goal.peek();
    if (!goal) return;
    const { entries, halted, status } = await this.#app.order(this.order(goal));
    const isOver = !halted && !status.question && same(status.believed_hex, goal);
    const told = entries.findLast(({ kind }) => kind === "travel" || kind === "lost");
    if (isOver && told && this.#app.tab.peek() === "plan") toast(told.text);
  }

  forget() {
    this.goal.value = null;
    this.via.value = [];
  }

  /** @param {By} by @returns {Promise<Server.Route> | null} */
  #ask(by) {
    const goal = this.goal.value;
    void this.#app.revision;
    return goal && api.post("/api/plan/route", { order: this.order(goal, by) });
  }

  /**
   * A journey that has stopped short, whichever screen or command ordered it.
   * @param {Server.StoppedJourney | null} journey
   */
  #takeUp(journey) {
    if (!journey) return;
    this.goal.value = journey.stops[journey.stops.length - 1];
    this.via.value = journey.stops.slice(0, -1);
    this.avoid.value = journey.avoid.filter((hex) => typeof hex !== "string");
    this.by.value = journey.by;
    this.player.value = journey.player;
  }

  /** @param {Hex} here */
  #moveOn(here) {
    const [goal, via] = [this.goal.peek(), this.via.peek()];
    if (same(via[0], here)) this.via.value = via.slice(1);
    else if (goal && (goal[2] !== here[2] || same(goal, here))) this.forget();
  }
}
