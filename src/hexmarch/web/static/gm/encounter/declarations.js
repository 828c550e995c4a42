/** What the picked tokens can declare. */

import { button, choice, select } from "../../kit/controls.js";
import { row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { distance } from "../../kit/units.js";
import { capital } from "../../kit/words.js";
import { editFoes } from "./arrivals.js";
import { askBreath, askClimb, askFall, askHurt, askSwim, askThrough } from "./hazards.js";
import { pick, picked } from "./picking.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {Server.TokenView["mode"]} Mode */

/** @type {Mode[]} */
const MODES = ["walk", "run", "combat"];
const small = true;

/**
 * What every one of them has, if they agree.
 * @template T
 * @param {Server.TokenView[]} tokens
 * @param {(token: Server.TokenView) => T} read
 */
function shared(tokens, read) {
  return tokens.every((token) => read(token) === read(tokens[0])) ? read(tokens[0]) : undefined;
}

/**
 * @param {App} app
 * @param {Server.EncounterView} field
 */
export function declarations(app, field) {
  const tokens = picked(field);
  const who = tokens.map(({ name }) => name);
  /** @param {object} declared */
  const declare = (declared) => app.order({ type: "declare", who, ...declared });
  const mode = shared(tokens, (token) => token.mode);
  const modes = MODES.map((one) => {
    const rate = shared(tokens, ({ rates }) => rates?.[one]);
    return [one, rate === undefined ? capital(one) : `${capital(one)} ${distance(rate)}`];
  });
  const held = tokens.find((token) => token.cannot_run && !token.down);
  return h(
    "div.stack.tight.encounter-orders",
    heading(field, tokens),
    choice("Mode", modes, mode, (to) => declare({ mode: to })),
    course(field, tokens, declare),
    h(
      "small.hint",
      tokens.every(({ down }) => down)
        ? "Is down, and cannot act."
        : mode && field.consequences[mode],
      held && ` ${held.name} cannot run: ${held.cannot_run}.`,
    ),
    row(hazards(app, field, tokens), tokens.every(({ foe }) => foe) && forFoes(app, tokens)),
  );
}

/**
 * @param {Server.EncounterView} field
 * @param {Server.TokenView[]} tokens
 */
function heading(field, tokens) {
  const sides = [false, true].map((foe) => {
    const side = field.tokens.filter((token) => token.foe === foe);
    const pressed = side.length === tokens.length && side.every((one) => tokens.includes(one));
    const all = () => pick(side.map(({ name }) => name));
    return side.length > 0 && button(foe ? "All foes" : "All the party", all, { small, pressed });
  });
  const [{ name, base, borne_by: mount, known_as: known }] = tokens;
  const alias = known && known !== name && `“${known}” to the players`;
  const notes = [`Base ${base}`, mount && `on ${mount}`, alias].filter(Boolean).join(", ");
  return tokens.length > 1
    ? row(h("h4.grow", `${tokens.length} picked`), sides)
    : row(h("h4.grow", { title: notes }, name, " ", h("small.muted", notes)), sides);
}

/**
 * Toward or away from a side, or from any one token.
 * @param {Server.EncounterView} field
 * @param {Server.TokenView[]} tokens
 * @param {(declared: object) => unknown} declare
 */
function course(field, tokens, declare) {
  const others = field.tokens.filter((token) => !tokens.includes(token));
  const side = shared(tokens, ({ foe }) => (foe ? "party" : "foes"));
  const opposed = others.filter(({ foe }) => foe !== tokens[0].foe);
  const targets = [
    ...(side && opposed.length > 1 ? [[side, side === "party" ? "the party" : "the foes"]] : []),
    ...[...new Set([...opposed, ...others])].map(({ name }) => [name, name]),
  ];
  const options = [
    ["hold", "Hold still"],
    ...targets.flatMap(([name, label]) => [
      [`toward ${name}`, `Toward ${label}`],
      [`away ${name}`, `Away from ${label}`],
    ]),
  ];
  const now = shared(tokens, ({ course }) => (course ? `${course.way} ${course.token}` : "hold"));
  const unlisted = now === "to " ? "To a spot" : "Each as declared";
  if (!options.some(([value]) => value === now)) options.unshift([`${now}`, unlisted]);
  return select("Course", options, `${now}`, (chosen) => {
    const [way, ...name] = chosen.split(" ");
    return declare({ [way]: way === "hold" || name.join(" ") });
  });
}

/**
 * @param {App} app
 * @param {Server.EncounterView} field
 * @param {Server.TokenView[]} tokens
 */
function hazards(app, field, tokens) {
  const who = tokens.map(({ name }) => name);
  const others = field.tokens.map(({ name }) => name).filter((name) => name !== who[0]);
  const land = () => app.order({ type: "declare", who, footing: "ground" });
  const through = () => askThrough(app, who[0], others, tokens[0].range?.to);
  return [
    tokens.some(({ footing }) => footing !== "ground") &&
      button("On firm ground", land, { small, kind: "primary" }),
    button("Climb", () => askClimb(app, who), { small }),
    button("Swim", () => askSwim(app, who), { small }),
    tokens.some(({ footing }) => footing === "swim") &&
      button("Hold breath", () => askBreath(app, who), { small }),
    who.length === 1 && others.length > 0 && button("Through", through, { small }),
    button("Fall", () => askFall(app, who), { small }),
    button("Damage", () => askHurt(app, who), { small }),
  ];
}

/**
 * @param {App} app
 * @param {Server.TokenView[]} tokens
 */
function forFoes(app, tokens) {
  const who = tokens.map(({ name }) => name);
  /** @param {boolean} surprise */
  const reveal = (surprise) => () => app.order({ type: "reveal-foes", who, surprise });
  const title = "Reveal, and surprise the party";
  return [
    tokens.some(({ hidden }) => hidden)
      ? [
          button("Reveal", reveal(false), { small, icon: "eye" }),
          button("Ambush", reveal(true), { small, title }),
        ]
      : button("Hide", () => app.order({ type: "hide-foes", who }), { small, icon: "eye-off" }),
    who.length === 1 && button("Edit", () => editFoes(app, tokens[0]), { small }),
    button("Remove", () => app.order({ type: "remove-foes", who }), { small, kind: "danger" }),
  ];
}
