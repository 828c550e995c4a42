/** The trip that the GM has in mind, and its routes. */

import { api } from "../../kit/api.js";
import { toast } from "../../kit/dialogs.js";
import { remembered } from "../../kit/remembered.js";
import { effect, memo } from "../../kit/signals.js";
import { same } from "../../map/hexes.js";
import { answered } from "../../planning/asking.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../app.js").Hex} Hex */
/** @typedef {import("../../planning/routes.js").By} By */

export class Trip {
  /** Whether journeys camp, unless one that was ordered elsewhere says otherwise. */
  usuallyCamps = remembered("journeys camp", /** @type {boolean} */ (true));
  /** The same, for stopping at an entry of the key that the GM has not read. */
  usuallyStops = remembered("journeys stop at unread entries", /** @type {boolean} */ (true));

  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.goal = app.rememberedByParty("goal", /** @type {Hex | null} */ (null));
    this.via = app.rememberedByParty("waypoints", /** @type {Hex[]} */ ([]));
    this.avoid = app.rememberedByParty("avoided hexes", /** @type {Hex[]} */ ([]));
    this.by = app.rememberedByParty("route by", /** @type {By} */ ("time"));
    /** The party goes by its own map, not by the GM's route. */
    this.player = app.rememberedByParty("by their own map", /** @type {boolean} */ (false));
    this.camps = app.rememberedByParty("this journey camps", this.usuallyCamps.peek());
    this.stops = app.rememberedByParty(
      "this journey stops at unread entries",
      this.usuallyStops.peek(),
    );
    this.canBeLost = memo(() => Boolean(app.part("rules").navigation));
    this.routes = {
      time: answered(() => this.#ask("time")),
      safety: answered(() => this.canBeLost.value && this.#ask("safety")),
    };
    app.onSwitch(() => (this.routes.time.value = this.routes.safety.value = {}));
    effect(() => this.canBeLost.value || (this.by.value = "time"));
    app.whenChanged(
      "journey",
      () => app.status.journey,
      (journey) => journey && this.#takeUp(journey),
    );
    app.whenChanged(
      "believed hex",
      () => app.believed,
      (here) => this.isBegun || this.#moveOn(here),
    );
  }

  /** The answer for the route that is chosen. */
  get chosen() {
    return this.routes[this.by.value].value;
  }

  /** Whether the goal is that of a journey that has stopped short. */
  get isBegun() {
    return same(this.#app.status.journey?.stops.at(-1), this.goal.value);
  }

  /** @param {Hex} to @param {By} by @returns {Given.Journey} */
  order(to, by = this.by.value) {
    const { via, avoid, camps, player } = this;
    const course = { via: via.value, avoid: avoid.value, camp: camps.value, player: player.value };
    return {
      type: "journey",
      to,
      by,
      stop_at_keys: this.stops.value,
      ...course,
      ...this.#app.travelOptions.value,
    };
  }

  async travel() {
    const goal = this.goal.peek();
    if (!goal) return;
    const { entries, halted, status } = await this.#app.order(this.order(goal));
    const isOver = !halted && !status.question && same(status.believed_hex, goal);
    const told = entries.findLast(({ kind }) => kind === "travel" || kind === "lost");
    if (isOver && told && this.#app.tab.peek() === "plan") toast(told.text);
  }

  /** Drop the route, and call off any journey, which would otherwise be taken up again. */
  async forget() {
    const party = this.#app.playing.meant;
    if (this.#app.status.journey) await this.#app.order({ type: "call-off" }, { party });
    this.#clear(party);
  }

  /** @param {number} party */
  #clear(party) {
    this.goal.setFor(party, null);
    this.via.setFor(party, []);
    this.camps.setFor(party, this.usuallyCamps.peek());
    this.stops.setFor(party, this.usuallyStops.peek());
  }

  /** @param {By} by @returns {Promise<Server.Route> | null} */
  #ask(by) {
    const goal = this.goal.value;
    void this.#app.revision;
    return goal && api.post("/api/plan/route", { order: this.order(goal, by) });
  }

  /**
   * A journey that has stopped short, whichever screen or command ordered it.
   * @param {Server.JourneyStatus} journey
   */
  #takeUp({ stops, avoid, by, player, camp, push, off_road, careful, mode, stop_at_keys }) {
    this.goal.value = stops[stops.length - 1];
    this.via.value = stops.slice(0, -1);
    this.avoid.value = avoid;
    this.by.value = by;
    this.player.value = player;
    this.camps.value = camp;
    this.stops.value = stop_at_keys;
    this.#app.travelOptions.value = { push, off_road, careful, mode };
  }

  /** @param {Hex} here */
  #moveOn(here) {
    const [goal, via] = [this.goal.peek(), this.via.peek()];
    if (same(via[0], here)) this.via.value = via.slice(1);
    else if (goal && (goal[2] !== here[2] || same(goal, here))) this.#clear(this.#app.party);
  }
}
