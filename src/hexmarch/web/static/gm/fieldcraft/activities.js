/** Activities: a button for each that applies here, and a dialog for all the rest. */

import { button } from "../../kit/controls.js";
import { dialog, toast } from "../../kit/dialogs.js";
import { house } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { form } from "../../kit/forms.js";
import { capital } from "../../kit/words.js";
import { costOf } from "../previews.js";

/** @typedef {import("../app.js").App} App */

const BUTTONS = [
  { activity: "searching", label: "Search", icon: "target" },
  { activity: "tracking", label: "Track", icon: "tracks" },
  { activity: "hiding the trail", label: "Hide the trail", icon: "brush" },
  { activity: "making camp", label: "Make camp", icon: "home" },
];

/** @param {App} app */
export function addActivities(app) {
  BUTTONS.forEach(({ activity, label, icon }, index) =>
    app.action({
      order: 31 + index,
      label,
      icon,
      when: () => app.part("fieldcraft").offered.includes(activity),
      preview: () => app.part("activities")[activity],
      run: () => app.order({ type: "undertake", activity }),
    }),
  );
  addResults(app);
  app.action({ order: 35, label: "Activity…", icon: "flag", key: "l", run: () => choose(app) });
}

/**
 * What came of a check. The journal has it too, but lies far down the tab.
 * @param {App} app
 */
function addResults(app) {
  const results = () => app.part("fieldcraft").results;
  app.section({
    tab: "travel",
    order: 20.5,
    when: () => results().length,
    render: () =>
      h(
        "div.card.fieldcraft-results",
        { role: "status" },
        results().map((text) => h("p.small", text)),
      ),
  });
  // Scrolling to the card would move the buttons from under the pointer.
  app.whenChanged("fieldcraft results", results, async (lines) => {
    await new Promise(requestAnimationFrame);
    if (lines.length && !(await isInFullView(document.querySelector(".fieldcraft-results"))))
      toast(lines.join(" "), { about: "fieldcraft" });
  });
}

/**
 * @param {Element | null} element
 * @returns {Promise<boolean>}
 */
function isInFullView(element) {
  return new Promise((resolve) => {
    if (!element) return resolve(false);
    const observer = new IntersectionObserver(([seen]) => {
      observer.disconnect();
      resolve(seen.intersectionRatio > 0.9);
    });
    observer.observe(element);
  });
}

/** @param {App} app */
function choose(app) {
  const findsFood = app.part("expedition").supplies;
  const usual = Object.entries(app.part("activities")).filter(
    ([name]) => name !== "foraging" || !findsFood,
  );
  const skill = app.part("rules").outdoor_skill ?? "";
  const members = [[null, "The best at it"], ...app.status.party.map(({ name }) => name)];
  /** @type {import("../../kit/forms.js").FieldsOf<Given.Undertake>} */
  const fields = [
    { name: "activity", label: "What they do", placeholder: "Building a raft", half: true },
    { name: "duration", label: "How long", placeholder: "3 ticks, 2 marks, 1d4h", half: true },
    { name: "dc", label: "DC", type: "number", min: 0, half: true },
    { name: "who", label: "Who rolls", type: "select", options: members, half: true },
    { name: "skill", label: "Skill", placeholder: capital(skill), half: true },
    { name: "modifier", label: "Modifier", type: "number", placeholder: "Their own", half: true },
    { name: "note", label: "A note for your journal" },
  ];
  return dialog("Spend some time", (close) => {
    /** One of the rule set's, while its button is sending the form. */
    let chosen = "";
    /** @param {Record<string, any>} values */
    const undertake = async ({ activity, duration, skill, ...rest }) => {
      const typed = { duration: duration.trim() || null, skill: skill.trim() || null, ...rest };
      close(await app.order({ type: "undertake", activity: chosen || activity, ...typed }));
    };
    const own = form(fields, undertake, { submit: "Begin" });
    const choices = usual.map(([name, preview]) => {
      const { cost, title } = costOf(preview);
      const begin = () => {
        chosen = name;
        /** @type {HTMLElement} */ (own.querySelector("[type=submit]")).click();
        chosen = "";
      };
      return button([capital(name), h("small.hint", cost)], begin, { title });
    });
    return [
      choices.length > 0 && [
        h("div.fieldcraft-activities", choices),
        h("small.hint", "None of it counts as travel. Times and DCs: ", house()),
        h("p.muted.small", "Or name your own. What you fill in holds for those above, too."),
      ],
      own,
    ];
  });
}
