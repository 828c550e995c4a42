/** An order that has stopped to ask for a die or a terrain. */

import { button, occupy } from "../../kit/controls.js";
import { reasons, row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { discardDrafts, sendDrafts, TEXT_FIELDS } from "../../kit/drafts.js";
import { live, memo } from "../../kit/signals.js";
import { dark } from "../../kit/theme.js";
import { capital } from "../../kit/words.js";
import { isTyping } from "../keys.js";
import { aboutParty } from "../parties/lines.js";
import { areSeveral } from "../parties/switching.js";
import { whoIsAsked } from "../seats/asked.js";

/** @typedef {import("../app.js").App} App */

const RULINGS = { pass: "Pass", fail: "Fail", lost: "Lost" };

/** While a reply is on its way the question may be gone, and Esc would undo some other order. */
let replies = 0;

/** @param {App} app */
export function addQuestions(app) {
  // The same question twice running is still a new one, so the journal counts too.
  const asked = memo(
    () => ({ question: app.status.question, latest: app.part("latest"), at: app.status.elapsed_s }),
    (a, b) => a.latest === b.latest && JSON.stringify(a.question) === JSON.stringify(b.question),
  );
  let last = "";
  app.card({
    order: 0,
    render() {
      const { question, at } = asked.value;
      // A face typed for a die that was then answered elsewhere is not for the next one.
      const [die, typed] = [`${at} ${question?.text}`, dieField()];
      if (typed && die !== last && !replies) discardDrafts(typed);
      last = die;
      if (!question) return null;
      const body = question.asks === "dice" ? askDice(app, question) : askTerrain(app, question);
      const card = h(
        "div.card.accent.question",
        { role: "group", "aria-label": "Question" },
        live(() => whose(app)),
        body,
      );
      card.addEventListener("keydown", ({ key }) => key === "Escape" && cancel(app));
      requestAnimationFrame(offerDie);
      return card;
    },
  });
  app.partyKey("Escape", "Cancel the order that is waiting", () => cancel(app), {
    when: () => app.status.question,
    order: 90,
  });
  addEventListener("keydown", sendDigitToDie, true);
  // An order given from a dialog asks before that closes and hands the focus back.
  addEventListener("close", offerDie, true);
}

/** @param {App} app */
function whose(app) {
  const party = areSeveral(app) && app.part("parties").find(({ needs }) => needs === "answer");
  if (!party) return null;
  const go = button("Go to it", () => app.play(party.number), { small: true });
  return aboutParty(app, party, "is waiting for this", !party.playing && go);
}

/** Prep goes on while a die waits, so the die takes no keys from a field or a tool in use. */
function offerDie() {
  const isWriting = document.activeElement?.matches(TEXT_FIELDS);
  if (!isWriting && !document.querySelector(".with-tool")) dieField()?.focus();
}

/** @param {() => Promise<unknown>} send */
async function reply(send) {
  replies++;
  try {
    await send();
  } finally {
    replies--;
  }
}

/** @param {App} app */
async function cancel(app) {
  if (replies || !app.status.question) return;
  const faces = dieField();
  await reply(() => app.undo());
  if (faces) discardDrafts(faces);
}

/** @returns {HTMLElement | null} */
function dieField() {
  return document.querySelector(".question input");
}

/**
 * While a die is wanted, a digit is its face and not the number of a tab.
 * @param {KeyboardEvent} event
 */
function sendDigitToDie(event) {
  const faces = dieField();
  if (faces && /^\d$/.test(event.key) && !isTyping(event)) {
    faces.focus();
    event.stopPropagation();
  }
}

/** @param {App} app */
function cancelButton(app) {
  return button("Cancel", () => cancel(app), {
    kind: "quiet",
    small: true,
    key: "Esc",
    title: "Undo the order",
  });
}

/**
 * @param {App} app
 * @param {Server.DiceQuestion} question
 */
function askDice(app, { text, dice, sides, rulings, reasons: why }) {
  const wanted = `${dice > 1 ? dice : ""}d${sides}`;
  const faces = h("input", {
    name: "faces",
    "data-die": true,
    "aria-label": `Your ${wanted}`,
    placeholder: wanted,
    inputmode: dice === 1 ? "numeric" : "text",
    autocomplete: "off",
  });
  const send = h("button.button.primary.grow", { type: "submit" }, "Roll for me");
  faces.addEventListener("input", () => {
    send.textContent = faces.value.trim() ? "Use my roll" : "Roll for me";
  });
  const form = h("form.row", faces, send);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    faces.select();
    const answer = () => app.answer({ rolls: faces.value.split(/[\s,]+/).filter(Boolean) });
    occupy(send, () => reply(() => sendDrafts(form, answer, () => faces)));
  });
  const rule = rulings.map((ruling) =>
    button(RULINGS[ruling], () => reply(() => app.answer({ rolls: [ruling] })), { small: true }),
  );
  return [
    h("h3", text),
    reasons(why),
    live(() => whoIsAsked(app)),
    form,
    dice > 1 && h("small.hint", `Type ${dice} faces, with spaces between.`),
    row(
      rule.length > 0 && h("span.muted.small", "Or rule:"),
      rule,
      h("span.grow"),
      cancelButton(app),
    ),
  ];
}

/**
 * @param {App} app
 * @param {Server.TerrainQuestion} question
 */
function askTerrain(app, { text, source }) {
  const scope = source ? "It holds for every hex so called." : "It holds for this hex alone.";
  const kinds = Object.entries(app.part("rules").terrain).map(([terrain, { symbol, colour }]) => {
    const kind = button(capital(terrain), () => reply(() => app.answer({ terrain })));
    kind.prepend(app.art.terrainIcon(symbol, { colour, size: 24, dark: dark.value }));
    return kind;
  });
  return [
    h("h3", "What terrain is this?"),
    h("p", text),
    h("div.question-terrains", kinds),
    h("div.row.spread", h("small.hint", scope), cancelButton(app)),
  ];
}
