/** A player's own characters: their load, their condition, and moving their items. */

import { api } from "../../kit/api.js";
import { button } from "../../kit/controls.js";
import { askForm } from "../../kit/dialogs.js";
import { badge, progress } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { bandOfLoad } from "../../kit/loads.js";
import { ills } from "../../kit/party-sheets.js";
import { capital } from "../../kit/words.js";

/** @param {Server.OwnSheet} sheet */
function burden({ load, how_full: howFull }) {
  return `${load ? `${bandOfLoad(load)}, ` : ""}${howFull}`;
}

/** @param {Pick<Server.ShownMember, "fatigue" | "exhaustion" | "conditions">} one */
export function ailments({ fatigue, exhaustion, conditions }) {
  const tired = [fatigue && `Fatigue ${fatigue}`, exhaustion && `Exhaustion ${exhaustion}`];
  return [...tired.filter(Boolean), ...ills(conditions)].map((ill) => badge(ill, "warn"));
}

/**
 * @param {Server.OwnCharacter} character
 * @param {string[]} present The members of the party on the screen.
 */
function marks({ name, where, sheet }, present) {
  return [
    where === "with a party" && !present.includes(name) && badge("In another party"),
    where !== "with a party" && badge(capital(where)),
    sheet?.down && badge("Down", "danger"),
    sheet && ailments(sheet),
  ];
}

/**
 * A line for each, where the margin is a closed drawer.
 * @param {Server.SeatView} seat
 * @param {string[]} present
 */
export function atAGlance({ characters }, present) {
  return characters.map((one) =>
    h(
      "span.row.seat-glance",
      h("b", one.name),
      one.sheet && h("span", burden(one.sheet)),
      marks(one, present),
    ),
  );
}

/** @param {Server.SeatView} seat @param {string[]} present */
export function sheets({ player, characters, moves_items: movesItems }, present) {
  return [
    h("h2", `${player}’s seat`),
    characters.map((one) =>
      h(
        "div.stack.seat-sheet",
        { role: "group", "aria-label": one.name, "data-key": one.name },
        h("div.row", h("h3", one.name), marks(one, present)),
        one.sheet && details(one, one.sheet, movesItems),
      ),
    ),
  ];
}

/**
 * @param {Server.OwnCharacter} character
 * @param {Server.OwnSheet} sheet
 * @param {boolean} movesItems
 */
function details(character, sheet, movesItems) {
  const { vitality, rides } = sheet;
  const canMove = movesItems && character.where === "with a party" && !sheet.down;
  /** @param {Server.OwnItem} item */
  const line = (item) => {
    const control = canMove && button("Move", () => move(character, item), { small: true });
    if (control) control.setAttribute("aria-label", `Move ${item.text}`);
    return h("li.row", h("span.grow", capital(item.text)), h("small.muted", item.fills), control);
  };
  return [
    h(
      "p.row.spread",
      h("span", burden(sheet)),
      vitality && h("span.muted", `Vitality ${vitality.join(" of ")}`),
    ),
    sheet.load && progress(Math.min(1, sheet.carried / sheet.slots), `${character.name}’s load`),
    rides && h("p.muted", `Rides ${rides}`),
    h("ul.seat-items", sheet.items.map(line)),
  ];
}

/** @type {(character: Server.OwnCharacter, item: Server.OwnItem) => unknown} */
function move({ name: holder, companions }, { name: item, slots, count: all, text }) {
  const options = [...companions, [null, "Nobody: leave it here"]];
  /** @type {import("../../kit/forms.js").Field[]} */
  const fields = [{ name: "taker", label: "Who takes it", type: "select", options }];
  if (all > 1)
    fields.push({ name: "count", label: "How many", type: "number", value: all, min: 1, max: all });
  /** @param {Record<string, any>} values */
  const send = ({ taker, count }) => api.post("/play/move", { holder, item, slots, taker, count });
  return askForm(`Move ${text}`, fields, send, { submit: "Move", about: holder });
}
