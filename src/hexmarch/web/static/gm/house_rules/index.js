/** Every number in the rule set, with its published value and a way back. */

import { api } from "../../kit/api.js";
import { button, filePicker, orRevert } from "../../kit/controls.js";
import { askForm } from "../../kit/dialogs.js";
import { empty, fold, house, row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { live, signal } from "../../kit/signals.js";
import { capital } from "../../kit/words.js";

/**
 * @typedef {object} Setting
 * @property {string} name
 * @property {string[]} path
 * @property {string} value
 * @property {string | null} usual
 * @property {boolean} published
 * @property {boolean} switch
 */

/** The keys that do not read well as they are. @type {Record<string, string>} */
const WORDING = {
  dc: "DC",
  kmh: "km/h",
  mph: "miles an hour, past the day's hours",
  day_miles: "miles a day",
  opens: "hour at which a campaign opens",
  dawn: "hour of dawn",
  dusk: "hour of dusk",
  renewal_hours: "hours of halt after a night march",
  camp_hours: "hours in the shortest camp",
  base_per_kmh: "Base for each km/h",
  bonus_kmh: "km/h added",
  up_to: "up to this share of slots",
  runs: "can run",
  vantage: "bearings can be taken",
  speed: "speed ×",
  lost_by: "lost on failing by",
  conditions_at_most: "most that weather and night add",
  retry_hours: "hours for another try at bearings",
  travel_times: "times the travel time",
  rising: "target rises each hour by",
  recovers: "levels recovered (none is all)",
  strain: "past the day's hours",
  carriers: "mounts and vehicles",
  activities: "activities, in minutes",
  bands: "range bands, in metres",
  finds: "DC to find",
  watch_chance: "% chance each Watch",
  hex_chance: "% chance each hex",
};

/** @param {string} key */
function label(key) {
  return capital(Object.hasOwn(WORDING, key) ? WORDING[key] : key.replaceAll("_", " "));
}

/** @param {Setting} setting */
function isChanged({ value, usual }) {
  return usual !== null && value !== usual;
}

/** @param {import("../app.js").App} app */
export default function (app) {
  const sought = signal("");

  /** @param {Record<string, string | null>} values */
  const set = (values) => app.order({ type: "set-rules", values });

  /** @param {Setting} setting */
  function control(setting) {
    const named = { name: setting.name, "aria-label": setting.path.map(label).join(", ") };
    const checked = setting.value === "yes";
    const input = setting.switch
      ? h("input", { ...named, type: "checkbox", checked })
      : h("input", { ...named, type: "text", autocomplete: "off", value: setting.value });
    const typed = () => (setting.switch ? `${input.checked}` : input.value.trim() || "none");
    input.addEventListener("change", () =>
      orRevert(
        () => set({ [setting.name]: typed() }),
        () => Object.assign(input, { value: setting.value, checked }),
      ),
    );
    return input;
  }

  /** @param {Setting} setting */
  function origin(setting) {
    if (!isChanged(setting))
      return setting.published ? h("span.muted.small", "published") : house();
    const source = setting.published ? "Published" : "Was";
    return button(`${source}: ${setting.usual}`, () => set({ [setting.name]: null }), {
      icon: "undo",
      small: true,
      title: `Go back to ${setting.usual}`,
    });
  }

  /**
   * @param {Setting} setting
   * @param {number} from The part of its path to begin its name with.
   */
  function line(setting, from) {
    const name = h("span", setting.path.slice(from).map(label).join(" › "));
    return h(
      "div.house-rule",
      { "data-key": setting.name },
      name,
      control(setting),
      origin(setting),
    );
  }

  /**
   * The settings that end at this depth, then a fold for each group below it.
   * @param {Setting[]} settings
   * @param {number} depth
   * @returns {import("../../kit/dom.js").Content}
   */
  function tree(settings, depth) {
    const deeper = settings.filter(({ path }) => path.length > depth + 1);
    const groups = [...new Set(deeper.map(({ path }) => path[depth]))];
    const inside = (/** @type {string} */ key) => deeper.filter(({ path }) => path[depth] === key);
    return [
      groups.map((key) => fold(label(key), tree(inside(key), depth + 1))),
      settings.filter(({ path }) => path.length === depth + 1).map((one) => line(one, depth)),
    ];
  }

  /** @param {Setting[]} settings */
  function found(settings) {
    const words = sought.value.toLowerCase().split(/\s+/).filter(Boolean);
    if (!words.length) return tree(settings, 0);
    const matches = settings.filter(({ name, path }) => {
      const text = `${name} ${path.map(label).join(" ")}`.toLowerCase();
      return words.every((word) => text.includes(word));
    });
    if (!matches.length) return empty("No setting has that name.");
    const groups = matches.map(({ path }) => path.slice(0, -1).map(label).join(" › "));
    return matches.map((one, index) => [
      groups[index] !== groups[index - 1] && groups[index] && h("h4", groups[index]),
      line(one, one.path.length - 1),
    ]);
  }

  async function editor() {
    app.part("rules");
    /** @type {Setting[]} */
    const settings = await api.get("/api/rules/settings");
    const changed = settings.filter(isChanged);
    const resetAll = () => set(Object.fromEntries(changed.map(({ name }) => [name, null])));
    const search = h("input", {
      type: "search",
      name: "setting",
      placeholder: "Find a setting, such as forest",
      "aria-label": "Find a setting",
      value: sought.peek(),
      oninput: () => (sought.value = search.value),
    });
    return [
      h("p.hint", "A change applies from now on. Fractions such as 2/3 are exact."),
      search,
      h(
        "div.house-rules.stack.tight",
        live(() => found(settings)),
      ),
      changed.length > 0 &&
        h(
          "div.card.stack.tight",
          h("strong", "Changed in this campaign"),
          changed.map((one) => line(one, 0)),
          row(button("Put them all back", resetAll, { icon: "undo", small: true })),
        ),
    ];
  }

  async function chooseAnother() {
    const options = Object.entries(await api.get("/api/rules/shipped"));
    await askForm(
      "Play on under other rules",
      [{ name: "name", label: "Rule set", type: "select", options, value: app.part("rules").name }],
      ({ name }) => app.order({ type: "use-rules", name }),
      {
        submit: "Use these rules",
        text: "The past stays as it was played, and this can be undone.",
      },
    );
  }

  /** @param {File} file */
  async function load(file) {
    await app.order({ type: "use-rules", name: file.name, toml: await file.text() });
  }

  app.section({
    tab: "rules",
    order: 10,
    title: "Rule set",
    render: () => [
      h("strong", app.part("rules").title),
      h("p.hint.house-rules-credit", app.part("rules").credit),
      row(
        button("Save as TOML", () => api.download("/api/rules/toml"), { icon: "download" }),
        filePicker("Load", load, { accept: ".toml" }),
        button("Switch…", chooseAnother),
      ),
    ],
  });
  app.section({ tab: "rules", order: 20, title: "House rules", render: editor });
}
