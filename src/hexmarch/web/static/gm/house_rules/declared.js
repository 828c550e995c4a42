/** The checks, statistics and conditions of the rule set: listed, added, changed and removed. */

import { api } from "../../kit/api.js";
import { button, iconButton } from "../../kit/controls.js";
import { askForm, dialog, toast } from "../../kit/dialogs.js";
import { house } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { form } from "../../kit/forms.js";
import { capital } from "../../kit/words.js";
import { askCheck } from "./check.js";

/** @typedef {import("../app.js").App} App */

const KINDS = [
  ["modifier", "A modifier, added to the dice"],
  ["score", "A score, to roll under"],
];
const ENDINGS = [
  ["rest", "A full rest"],
  ["idle day", "A day without travel"],
  ["never", "Nothing: you take it off yourself"],
];
const OF_A_ROLL =
  /^(strain|navigation)\.(saves|dice|ability|statistic|succeeds|target|penalty|adds_at_most|rest_day|when|secret)$/;

/** @param {App} app @param {string} [old] */
function askStatistic(app, old) {
  const kind = old && app.part("rules").statistics[old];
  /** @type {import("../../kit/forms.js").FieldsOf<Given.DeclareStatistic>} */
  const fields = [
    { name: "name", label: "Name", value: old, placeholder: "strength", required: true },
    { name: "kind", label: "It is", type: "select", options: KINDS, value: kind },
  ];
  /** @param {{name: string, kind: any}} values */
  const send = (values) => app.order({ type: "declare-statistic", ...values, replacing: old });
  const text = "Every traveller’s sheet has it. A modifier begins at 0, and a score at 10.";
  const submit = old ? "Save" : "Add it";
  return askForm(old ? capital(old) : "Add a statistic", fields, send, { submit, text });
}

/** @param {App} app @param {string} [old] */
async function askCondition(app, old) {
  const known = old ? app.part("rules").conditions?.[old] : { ends: "rest" };
  const { modifier = 0, ends = "never" } = /** @type {Server.Condition} */ (known);
  // Only its setting has the speed exactly, so that ⅔ is not saved back as 0.67.
  const settings = old ? await api.get("/api/rules/settings", { idle: true }) : [];
  const speed = settings.find(({ name }) => name === `conditions.${old}.speed`)?.value ?? "1";
  const figure = { half: true, required: true };
  const fields = [
    { name: "name", label: "Name", value: old, placeholder: "chilled", required: true },
    {
      ...figure,
      name: "modifier",
      label: "Added to checks, for each level",
      type: "number",
      value: modifier,
    },
    { ...figure, name: "speed", label: "Speed ×", value: speed, hint: "Such as 1/2" },
    { name: "ends", label: "A level is lost after", type: "select", options: ENDINGS, value: ends },
  ];
  /** @param {Record<string, any>} values */
  const send = ({ name, ...condition }) =>
    app.order({ type: "declare-condition", name, condition, replacing: old });
  const text = "A check can give a level of it, and so can you, on a traveller’s sheet.";
  const submit = old ? "Save" : "Add it";
  return askForm(old ? capital(old) : "Add a condition", fields, send, { submit, text });
}

/**
 * The dice of the save, or of getting lost, with each terrain's target for that.
 * @param {App} app
 * @param {Server.Declaration} roll
 */
async function askRoll(app, { part, name: title }) {
  const all = await api.get("/api/rules/settings", { idle: true });
  const own = all.filter(({ name, path }) => path[0] === part && OF_A_ROLL.test(name));
  const targets = all.filter(({ name }) => part === "navigation" && /^terrain\..*\.dc$/.test(name));
  const [dice, rest] = [true, false].map((is) =>
    own.filter(({ path }) => ["dice", "succeeds"].includes(path[1]) === is),
  );
  const settings = [...dice, ...rest, ...targets];
  const fields = settings.map(({ name, path, labels, value, choices, switch: isSwitch }) => ({
    setting: name,
    name: path[1],
    label: path[0] === part ? labels[1] : `Target in ${path[1]}`,
    type: isSwitch ? "checkbox" : choices.length ? "select" : "text",
    options: choices.map((one) => [one, capital(one)]),
    value: isSwitch ? value === "yes" : value,
    half: !isSwitch,
  }));
  /** @param {Record<string, any>} given */
  function send(given) {
    const changed = fields.filter(({ name, value }) => given[name] !== value);
    const values = Object.fromEntries(
      changed.map(({ setting, name }) => [setting, `${given[name]}`]),
    );
    return app.order({ type: "set-rules", values });
  }
  const text =
    part === "navigation"
      ? "To be lost 2 times in 6, roll 1d6, succeeding over a target of 2."
      : "A save made with a score is rolled under it, less the target.";
  return dialog(capital(title), (close) => {
    /** @param {Record<string, any>} given */
    const save = async (given) => (await send(given), close());
    const element = form(fields, save, { cancel: close });
    if (part === "strain") hideUnused(element);
    return [h("p.muted", text), element];
  });
}

/** A save's dice show as soon as there is a save. @param {HTMLFormElement} element */
function hideUnused(element) {
  const input = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (element.elements.namedItem(name));
  /** @type {(names: string[], isUnused: boolean) => void} */
  const hide = (names, isUnused) =>
    names.forEach((name) => input(name).closest(".field")?.toggleAttribute("hidden", isUnused));
  function fit() {
    const cannotPush = input("adds_at_most").value.trim() === "0";
    hide(["saves", "rest_day"], cannotPush);
    hide(["dice", "succeeds", "target"], cannotPush || input("saves").value === "none");
  }
  element.addEventListener("input", fit);
  fit();
}

/** @param {App} app @param {Server.Declaration} one */
function edit(app, one) {
  if (one.part === "checks") return askCheck(app, one.name);
  if (one.part === "statistics") return askStatistic(app, one.name);
  return one.part === "conditions" ? askCondition(app, one.name) : askRoll(app, one);
}

/** @param {App} app @param {Server.Declaration} one */
function line(app, one) {
  const { part, name, summary, state, waits_for: waits } = one;
  const small = true;
  const buttons = [];
  if (state !== "removed")
    buttons.push(iconButton("pencil", `Edit ${name}`, () => edit(app, one), { small }));
  if (part !== "strain") {
    const restore = () => app.order({ type: "restore-rule", part, name });
    const remove = async () => {
      await app.order({ type: "remove-rule", part, name });
      toast(`${capital(name)} is no longer in the rules. Undo brings it back.`);
    };
    if (state === "changed")
      buttons.unshift(iconButton("undo", `Put ${name} back as it was`, restore, { small }));
    buttons.push(
      state === "removed"
        ? button("Use it", restore, { small, title: `Put ${name} in the rules` })
        : iconButton("trash", `Remove ${name}`, remove, { small }),
    );
  }
  const isOwn = state === "added" || state === "changed";
  return h(
    `div.declared.${state}`,
    { "data-key": `${part} ${name}` },
    h(
      "div.grow",
      h("b", capital(name)),
      isOwn && [" ", house()],
      h("small.hint", state === "removed" ? "Not in these rules." : summary),
      waits && h("small.hint", `Needs ${waits} turned on`),
    ),
    buttons,
  );
}

/** @param {App} app */
export async function declarations(app) {
  app.part("rules");
  app.part("expedition");
  const all = await api.get("/api/rules/declared");
  /** @type {(parts: string[], noun: string, add: (app: App) => unknown) => any} */
  const group = (parts, noun, add) => [
    h(
      "div.row.spread",
      h("h4", `${capital(noun)}s`),
      button(`Add a ${noun}`, () => add(app), { icon: "plus", small: true }),
    ),
    all.filter(({ part }) => parts.includes(part)).map((one) => line(app, one)),
    !all.some(({ part }) => parts.includes(part)) &&
      h("small.hint", `These rules declare no ${noun}s.`),
  ];
  return h(
    "div.stack.tight.declarations",
    group(["strain", "navigation", "checks"], "check", askCheck),
    group(["statistics"], "statistic", askStatistic),
    group(["conditions"], "condition", askCondition),
  );
}
