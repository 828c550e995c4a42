/** What the party can do without leaving its hex. */

import { button, toggle } from "../../kit/controls.js";
import { askForm, dialog } from "../../kit/dialogs.js";
import { h } from "../../kit/dom.js";
import { form } from "../../kit/forms.js";
import { briefly, capital } from "../../kit/words.js";

/** @typedef {import("../app.js").App} App */

const SPANS = ["1 tick", "1 hour", "1 watch", "1 day"];

/** Returns the way to explore, as the switches stand. @param {App} app */
export function addActions(app) {
  const rules = () => app.part("rules");
  const camp = () => app.order({ type: "camp" });
  const chart = () => app.order({ type: "chart" });
  const marking = app.rememberedByParty("blaze trail", /** @type {boolean} */ (true));
  const explore = () =>
    app.order({ type: "explore", push: app.travelOptions.peek().push, marks: marking.peek() });
  app.action({
    order: 10,
    label: "Camp",
    icon: "tent",
    key: "c",
    // Where it must wrap, the length stays in one piece.
    hint: () =>
      `to ${app.status.camp_until} · ${briefly(app.status.camp_s).replaceAll(" ", "\u00a0")}`,
    run: camp,
  });
  app.action({ order: 15, label: "Wait…", icon: "hourglass", key: "t", run: () => wait(app) });
  app.action({
    order: 20,
    label: "Explore",
    icon: "search",
    key: "x",
    preview: () => app.part(app.travelOptions.value.push ? "exploring_pushed" : "exploring"),
    beside: () => blazing(app, marking),
    run: explore,
  });
  app.action({
    order: 25,
    label: "Chart",
    icon: "quill",
    key: "m",
    when: () => rules().mapping,
    preview: () => app.part("charting"),
    run: chart,
  });
  app.action({
    order: 30,
    label: "Reorient…",
    icon: "compass",
    key: "r",
    when: () => rules().navigation,
    run: () => reorient(app),
  });
  return explore;
}

/**
 * Whether a Ranger blazes the way while exploring (T12).
 * @param {App} app
 * @param {{value: boolean}} marking
 */
function blazing(app, marking) {
  const traits = app.status.party.flatMap((member) => member.traits);
  const canMark = traits.includes("ranger") || traits.includes("warden");
  if (!canMark || !app.part("rules").navigation) return null;
  const hint = "while exploring";
  return toggle("Blaze trail", marking.value, (on) => (marking.value = on), { hint });
}

/** @param {App} app */
function wait(app) {
  return dialog("Wait or rest", (close) => {
    /** @param {Given.Order} order */
    const give = async (order) => close(await app.order(order));
    /** @param {string} duration */
    const waitFor = (duration) => give({ type: "wait", duration });
    const span = { name: "span", label: "Or wait for", placeholder: "45m, 2h, 3 ticks" };
    const hours = { name: "hours", label: "Or camp for so many hours", type: "number", min: 0 };
    return [
      h("div.travel-spans", ...SPANS.map((one) => button(capital(one), () => waitFor(one)))),
      h(
        "div.stack.travel-lengths",
        form([{ ...span, required: true }], (given) => waitFor(given.span), { submit: "Wait" }),
        form([{ ...hours, required: true }], (given) => give({ type: "camp", ...given }), {
          submit: "Camp",
        }),
      ),
    ];
  });
}

/** @param {App} app */
async function nameNavigator(app) {
  const { party } = app.status;
  const options = party.map(({ name }) => name);
  const value = party.find(({ guide }) => guide)?.name;
  const fields = [
    { name: "name", label: "Name", hint: "Who is trained?", type: "select", options, value },
  ];
  /** @param {Record<string, any>} values */
  const train = ({ name }) => {
    const { traits } = party[options.indexOf(name)];
    return app.order({ type: "edit-member", name, traits: [...traits, "navigator"] });
  };
  const about = { text: app.status.cannot_reorient, submit: "Tick Navigator" };
  if (await askForm("Nobody can take bearings", fields, train, about)) await reorient(app);
}

/**
 * @param {App} app
 * @returns {Promise<unknown>}
 */
function reorient(app) {
  const obstacle = app.status.cannot_reorient;
  if (!app.status.party.some(({ traits }) => traits.includes("navigator"))) {
    return nameNavigator(app);
  }
  const hint = "Leave it blank for this hex’s own, or for no roll on a road.";
  /** @param {Record<string, any>} values */
  const send = ({ dc }) => app.order({ type: "reorient", dc, anywhere: Boolean(obstacle) });
  const label = `Another ${app.part("navigation").short}`;
  return askForm("Reorient", [{ name: "dc", label, type: "number", hint }], send, {
    text:
      obstacle ?? "A navigator can try here. It costs the same whether the party is lost or not.",
    submit: obstacle ? "Allow it here" : "Take bearings",
  });
}
