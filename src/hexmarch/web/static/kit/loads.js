/** Loads, in the slots or the weight that a rule set counts them in. */

import { capital, count } from "./words.js";

/** @typedef {Pick<Server.RuleSet, "pace"> & {weight?: Server.Weight | null}} Carrying */

/** `3 slots`, or `400 coins`. @type {(rules: Carrying, amount: number) => string} */
export const loadOf = ({ weight }, amount) =>
  weight ? count(amount, weight.unit, weight.units) : count(amount, "slot");

/** @typedef {Server.MemberStatus | Server.CarrierStatus} Holder */

/** A person has none under rules that ignore load. @param {Holder} one */
export const hasLimit = (one) => !("load" in one) || one.load !== null;

/** `3 of 10 slots`. @type {(rules: Carrying, one: Holder) => string} */
export const howFull = (rules, one) =>
  hasLimit(one)
    ? `${one.carried.toLocaleString("en-GB")} of ${loadOf(rules, one.slots)}`
    : loadOf(rules, one.carried);

/** `Heavy load`, but `Lightly laden`. @type {(band: string) => string} */
export const bandOfLoad = (band) => capital(/(ed|en)$/.test(band) ? band : `${band} load`);

/** Whether what people carry slows them. @param {Carrying} rules */
export const goesByLoad = ({ pace }) => "loads" in pace;

/** The figure that each pace model reads of a terrain, and of a mount. */
const FIGURES = /** @type {const} */ ({
  load: { terrain: "speed", mount: "kmh" },
  hours: { terrain: "hours", mount: "extra_hours" },
  gait: { terrain: "speed", mount: "extra_hours" },
  miles: { terrain: "speed", mount: "speed" },
  points: { terrain: "cost", mount: "speed" },
});

/** @param {Carrying} rules */
export const figuresRead = ({ pace }) => FIGURES[pace.model];

/** Whether the pace is a day's budget, which goes by a speed in feet. @param {Carrying} rules */
export const hasBudget = (rules) => figuresRead(rules).mount === "speed";

/** Whether it reads that speed from each sheet. @param {Carrying} rules */
export const goesByFeet = (rules) => hasBudget(rules) && !goesByLoad(rules);

/** The load of one who rides, or is carried. @param {Server.RuleSet} rules */
export const riderLoad = ({ weight, rider_slots: slots = 10 }) =>
  weight ? (weight.rider ?? slots * weight.slot) : slots;

/** @type {(rules: Carrying, kind: Server.CarrierKind) => number} */
export const capacityOf = ({ weight }, { slots, carries }) =>
  weight ? (carries ?? slots * weight.slot) : slots;
