/** Real dice for the rolls that an order never asks for, since asking would tell the table (T8). */

import { h } from "../../kit/dom.js";

/** @typedef {import("../app.js").App} App */

/** @param {App} app */
export function addSecretDice(app) {
  const faces = h("input.grow", { name: "secret faces", autocomplete: "off" });
  faces.placeholder = "such as 3 5";
  faces.addEventListener("keydown", ({ key }) => key === "Enter" && faces.blur());
  const field = h(
    "div.stack.tight",
    h("label.row", h("span.small", "Secret dice"), faces),
    h("small.hint", "They are never asked for. The next order takes these faces first."),
  );
  const when = () => app.asksForDice.value && !app.status.question;
  app.section({ tab: "travel", order: 21, when, render: () => field });
  /** @param {string} text */
  const show = (text) => {
    faces.value = text;
    faces.dispatchEvent(new Event("input", { bubbles: true }));
  };
  app.withFacesInHand = async (send) => {
    // Only while they can be seen, so that none is spent unawares.
    const typed = faces.offsetParent ? faces.value : "";
    if (!typed) return send([]);
    show("");
    try {
      return await send(typed.split(/[\s,]+/).filter(Boolean));
    } catch (refusal) {
      show(typed);
      throw refusal;
    }
  };
}
