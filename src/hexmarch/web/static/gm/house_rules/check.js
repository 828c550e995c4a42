/** The form for one of a rule set's own checks. */

import { Refusal } from "../../kit/api.js";
import { button, iconButton } from "../../kit/controls.js";
import { dialog } from "../../kit/dialogs.js";
import { fold, row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { discardDrafts, restoreDrafts } from "../../kit/drafts.js";
import { field, form } from "../../kit/forms.js";
import { capital } from "../../kit/words.js";

/** @typedef {import("../../kit/forms.js").Field} Field */
/** @typedef {Partial<Server.ResultBand>} Outcome */

const WHEN = [
  ["morning", "Each morning"],
  ["day", "At any time each day"],
  ["march", "As a day’s march begins"],
  ["watch", "At the start of a Watch"],
  ["hex", "On entering each hex"],
];
const WHO = [
  ["party", "The party, as one"],
  ["guide", "The guide"],
  ["best", "Whoever is best at it"],
  ["everyone", "Everyone"],
];
const READINGS = [
  ["bands", "By bands of totals"],
  ["at or over", "Success: target or more"],
  ["over", "Success: over the target"],
  ["at or under", "Success: target or less"],
  ["under", "Success: under the target"],
];
const NEEDS = [
  [null, "Always"],
  ["encounters", "If encounters are on"],
  ["supplies", "If supplies are on"],
];
const half = true;

/** @param {HTMLElement} holder @param {string} name */
const inputIn = (holder, name) =>
  /** @type {HTMLInputElement} */ (holder.querySelector(`[name="${CSS.escape(name)}"]`));

/** @param {HTMLInputElement} input @param {boolean} shown */
function show(input, shown) {
  /** @type {HTMLElement} */ (input.closest(".field")).hidden = !shown;
}

/** As if it were typed, so that it is a draft. @param {HTMLInputElement} input @param {string} value */
function fill(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @type {(names: string[], none: string) => string[][]} */
const orNone = (names, none) => [["", none], ...names.map((name) => [name, capital(name)])];

/** @param {Server.RuleSet} rules @param {string} name @param {Partial<Server.Routine>} check @returns {Field[]} */
function fieldsOf(rules, name, check) {
  const statistics = Object.keys(rules.statistics);
  const isBanded = !(check.success || check.failure);
  /** @type {(name: string, label: string, options: any[], value: unknown) => Field} */
  const menu = (name, label, options, value) => ({
    name,
    label,
    options,
    value,
    type: "select",
    half,
  });
  return [
    { name: "name", label: "Name", value: name, placeholder: "omens", required: true, half },
    { name: "dice", label: "Dice", value: check.dice ?? "1d20", required: true, half },
    menu("when", "It falls due", WHEN, check.when),
    {
      name: "watches",
      label: "In which Watches",
      value: check.watches?.join(", ") ?? "",
      placeholder: "2, 4",
      hint: "Counted from dawn. Blank for all.",
      half,
    },
    menu("who", "Who rolls", WHO, check.who),
    menu("statistic", "Made with", orNone(statistics.sort(), "No statistic"), check.statistic),
    menu(
      "succeeds",
      "How it is read",
      READINGS,
      isBanded ? "bands" : (check.succeeds ?? "at or over"),
    ),
    { name: "target", label: "Target", type: "number", value: check.target ?? 10, half, hint: " " },
    menu("needs", "It is made", NEEDS, check.needs),
    { name: "secret", label: "Rolled in secret", type: "checkbox", value: check.secret, half },
  ];
}

/**
 * What comes of success, of failure, or of one band.
 * @param {Server.RuleSet} rules
 * @param {string} key Sets its fields' names apart.
 * @param {Outcome} given
 * @param {import("../../kit/dom.js").Content} lead
 */
function outcome(rules, key, given, lead) {
  const { penalty } = rules.strain;
  const conditions = [...new Set([penalty, ...Object.keys(rules.conditions ?? {}).sort()])];
  const supplies = Object.keys(rules.expedition.supplies.kinds).sort();
  /** @type {Field[]} */
  const specs = [
    { name: "says", label: "The journal says", value: given.says ?? "" },
    {
      name: "gives",
      label: "Gives a level of",
      type: "select",
      options: orNone(conditions, "Nothing"),
      value: given.gives,
    },
    {
      name: "finds",
      label: "Finds",
      type: "select",
      options: orNone(supplies, "Nothing"),
      value: given.finds,
    },
    { name: "amount", label: "Amount found", value: given.amount ?? "1" },
    { name: "encounter", label: "Brings an encounter", type: "checkbox", value: given.encounter },
    { name: "stops", label: "Stops the clock", type: "checkbox", value: given.stops },
  ];
  const [says, ...rest] = specs.map((spec) => field({ ...spec, name: `${key} ${spec.name}` }));
  const element = h(
    "div.card.check-outcome",
    { role: "group", "aria-label": capital(key) },
    h("div.check-line", lead, says),
    h("div.check-line", rest),
  );
  says.classList.add("check-says");
  const input = (/** @type {string} */ name) => inputIn(element, `${key} ${name}`);
  const fit = () => show(input("amount"), Boolean(input("finds").value));
  element.addEventListener("input", fit);
  fit();

  /** Only what it does. @returns {Outcome} */
  function read() {
    const typed = specs.map(({ name, type }) => [
      name,
      type === "checkbox" ? input(name).checked : input(name).value.trim(),
    ]);
    return Object.fromEntries(
      typed.filter(([name, value]) => value && (name !== "amount" || input("finds").value)),
    );
  }
  return { element, input, read };
}

/** @param {Server.RuleSet} rules @param {Record<string, Server.ResultBand>} given */
function bandsOf(rules, given) {
  const sorted = Object.entries(given).sort(([, a], [, b]) => a.up_to - b.up_to);
  /** @type {[string, Outcome][]} */
  const first = sorted.length ? sorted : [["", { up_to: 1 }]];
  /** @type {Map<number, ReturnType<typeof outcome>>} */
  const bands = new Map();
  const list = h("div.stack.tight");
  // Which bands there are is a field too, so that it is kept and discarded as typed text is.
  const roster = h("input", {
    type: "hidden",
    name: "bands",
    value: first.map((_, index) => index + 1).join(" "),
  });

  /** @param {number} number */
  function draw(number) {
    const [name, band] = first[number - 1] ?? ["", {}];
    const key = `band ${number}`;
    const one = outcome(rules, key, band, [
      field({ name: `${key} up_to`, label: "Totals up to", type: "number", value: band.up_to }),
      field({ name: `${key} name`, label: "Called", value: name, placeholder: "omen" }),
    ]);
    const remove = () => fill(roster, [...bands.keys()].filter((x) => x !== number).join(" "));
    one.element.firstElementChild?.append(iconButton("trash", "Remove this band", remove));
    return one;
  }

  function followRoster() {
    const wanted = roster.value.split(" ").filter(Boolean).map(Number);
    const drawn = new Map(bands);
    for (const [number, { element }] of drawn) if (!wanted.includes(number)) discardDrafts(element);
    bands.clear();
    for (const number of wanted) bands.set(number, drawn.get(number) ?? draw(number));
    list.replaceChildren(...[...bands.values()].map(({ element }) => element));
    restoreDrafts(list);
  }

  function addNext() {
    const ends = [...bands.values()].map(({ input }) => input("up_to").valueAsNumber || 0);
    const number = Math.max(first.length, ...bands.keys()) + 1;
    fill(roster, `${roster.value} ${number}`.trim());
    const { input } = /** @type {ReturnType<typeof outcome>} */ (bands.get(number));
    fill(input("up_to"), `${Math.max(0, ...ends) + 1}`);
    input("name").focus();
  }

  function read() {
    const rows = [...bands.values()].map(({ input, read }) => {
      const end = input("up_to").valueAsNumber;
      if (Number.isNaN(end)) throw new Refusal("Say which total each band goes up to.");
      const name = input("name").value.trim();
      if (!name) throw new Refusal(`Give the band that goes up to ${end} a name.`);
      return /** @type {const} */ ([name, { ...read(), up_to: end }]);
    });
    if (!rows.length) throw new Refusal("Add a band, or read the check against a target.");
    if (new Map(rows).size < rows.length) throw new Refusal("Give each band a name of its own.");
    return { bands: Object.fromEntries(rows) };
  }

  roster.addEventListener("input", followRoster);
  followRoster();
  const more = row(
    button("Add a band", addNext, { icon: "plus", small: true }),
    h("small.hint", "Higher totals than the last band’s come to nothing."),
  );
  return { element: h("div.stack.tight", list, more, roster), read };
}

/** @param {Server.RuleSet} rules @param {Partial<Server.Routine>} check */
function sidesOf(rules, check) {
  const [success, failure] = /** @type {const} */ (["success", "failure"]).map((side) =>
    outcome(rules, side, check[side] ?? {}, h("strong.check-side", `On a ${side}`)),
  );
  const terrains = Object.keys(rules.terrain).sort();
  const targets = terrains.map((name) =>
    field({
      name: `in ${name}`,
      label: capital(name),
      type: "number",
      value: check.terrain?.[name],
    }),
  );
  const byTerrain = fold("Another target in some terrains", h("div.check-terrains", targets));
  byTerrain.open = Object.keys(check.terrain ?? {}).length > 0;
  const element = h("div.stack.tight", byTerrain, success.element, failure.element);

  function read() {
    const sides = Object.entries({ success: success.read(), failure: failure.read() });
    const said = sides.filter(([, one]) => Object.keys(one).length);
    if (!said.length) throw new Refusal("Say what comes of a success, or of a failure.");
    const typed = terrains.map((name) => [name, inputIn(element, `in ${name}`).valueAsNumber]);
    const terrain = Object.fromEntries(typed.filter(([, target]) => !Number.isNaN(target)));
    return { ...Object.fromEntries(said), terrain };
  }
  return { element, read };
}

/** Anything that is no number goes as it is, for the server to refuse. @param {string} typed */
function watchesIn(typed) {
  const words = typed.split(/[\s,&]+/).filter((word) => word && word !== "and");
  return words.map((word) => (/^\d+$/.test(word) ? Number(word) : word));
}

/**
 * @param {import("../app.js").App} app
 * @param {string} [old] The name of the check to change. With none, one is added.
 */
export function askCheck(app, old) {
  const rules = app.part("rules");
  const check = /** @type {Partial<Server.Routine>} */ ((old && rules.checks?.[old]) || {});
  const [bands, sides] = [bandsOf(rules, check.bands ?? {}), sidesOf(rules, check)];

  /** @param {Record<string, any>} values */
  function order({ name, watches, statistic, succeeds, target, ...rest }) {
    const made = {
      ...rest,
      watches: rest.when === "watch" ? watchesIn(watches) : [],
      statistic: (rest.who !== "party" && statistic) || null,
      ...(succeeds === "bands" ? bands.read() : { succeeds, target: target ?? 0, ...sides.read() }),
    };
    return app.order({
      type: "declare-check",
      name,
      check: /** @type {any} */ (made),
      replacing: old,
    });
  }

  /** @param {() => void} close */
  function render(close) {
    /** @param {Record<string, any>} values */
    const send = async (values) => (await order(values), close());
    const element = form(fieldsOf(rules, old ?? "", check), send, {
      submit: old ? "Save" : "Add it",
      cancel: close,
    });
    element.classList.add("check-form");
    element.querySelector(".problem")?.before(bands.element, sides.element);
    const input = (/** @type {string} */ name) => inputIn(element, name);
    const isScore = () =>
      input("who").value !== "party" && rules.statistics[input("statistic").value] === "score";
    function fit() {
      const isBanded = input("succeeds").value === "bands";
      show(input("watches"), input("when").value === "watch");
      show(input("statistic"), input("who").value !== "party");
      show(input("target"), !isBanded);
      [bands.element.hidden, sides.element.hidden] = [!isBanded, isBanded];
      const hint = /** @type {HTMLElement} */ (input("target").nextElementSibling);
      const isLow = input("succeeds").value === "at or under";
      hint.textContent = isScore()
        ? "It comes off the score."
        : isLow
          ? "On 1d6, 2 is 2 in 6."
          : "";
    }
    input("statistic").addEventListener("change", () => {
      if (!isScore() || input("succeeds").value.endsWith("under")) return;
      fill(input("succeeds"), "at or under");
      fill(input("target"), "0");
    });
    element.addEventListener("input", fit);
    fit();
    return element;
  }
  return dialog(old ? `The ${old} check` : "Add a check", render, { wide: true });
}
