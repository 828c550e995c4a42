/** Moving an item: by dragging it, by its keys, or from the choices that a click offers. */

import { Refusal } from "../../kit/api.js";
import { button } from "../../kit/controls.js";
import { dialog } from "../../kit/dialogs.js";
import { row } from "../../kit/display.js";
import { hasLimit, loadOf } from "../../kit/loads.js";
import { h } from "../../kit/dom.js";
import { field } from "../../kit/forms.js";
import { capital } from "../../kit/words.js";
import { holders, move } from "./holders.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("./holders.js").Lot} Lot */

const HOW = "Drag it, or click for choices. Shift+↑ or ↓ hands it on, and Delete drops it.";

/** @type {Lot | null} */
let dragged = null;

/** Other gear goes a slot's worth at a time, and anything else whole. @type {(app: App, lot: Lot) => number | null} */
const handful = (app, { item, holder }) =>
  holder && item.name === "gear" ? Math.min(app.part("rules").weight?.slot ?? 1, item.count) : null;
/** @type {(holder: string, item: Server.ItemStatus) => string} */
const idOf = (holder, { name, slots }) => JSON.stringify([holder, name.toLowerCase(), slots]);

/**
 * The properties of an element that stands for an item. Only its first piece takes the focus.
 * @param {App} app
 * @param {Lot} lot
 * @param {boolean} isFirst
 */
export function handle(app, lot, isFirst) {
  const { item, holder } = lot;
  const pointing = {
    draggable: "true",
    title:
      `${capital(item.text)}: ${loadOf(app.part("rules"), item.filled)}. ${holder ? HOW : ""}`.trim(),
    onclick: () => offerMoves(app, lot),
    /** @param {DragEvent} event */
    ondragstart(event) {
      dragged = lot;
      event.dataTransfer?.setData("text/plain", item.text);
    },
    ondragend: () => (dragged = null),
  };
  if (!isFirst) return { ...pointing, "aria-hidden": true };
  return {
    ...pointing,
    role: "button",
    tabindex: 0,
    "aria-label": item.text,
    "data-item": idOf(holder ?? "", item),
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      const act = actionOf(app, lot, event);
      if (!act) return undefined;
      event.preventDefault();
      return event.repeat ? undefined : act();
    },
  };
}

/**
 * @param {App} app
 * @param {Lot} lot
 * @param {KeyboardEvent} event
 */
function actionOf(app, lot, { key, shiftKey }) {
  if (key === "Enter" || key === " ") return () => offerMoves(app, lot);
  if (!lot.holder) return null;
  if (key === "Delete" || key === "Backspace") return () => move(app, lot, null, handful(app, lot));
  if (shiftKey && key === "ArrowDown") return () => handOn(app, lot, 1);
  return shiftKey && key === "ArrowUp" ? () => handOn(app, lot, -1) : null;
}

/**
 * To the next in the list who has room. The focus goes with it.
 * @param {App} app
 * @param {Lot} lot
 * @param {1 | -1} way
 */
async function handOn(app, lot, way) {
  const everyone = way > 0 ? holders(app) : holders(app).reverse();
  const onward = everyone.slice(everyone.findIndex(({ name }) => name === lot.holder) + 1);
  const needed = handful(app, lot) ?? lot.item.filled;
  const taker =
    onward.find((one) => !hasLimit(one) || one.slots - one.carried >= needed) ?? onward[0];
  if (!taker) return;
  await move(app, lot, taker.name, handful(app, lot));
  const moved = `[data-item="${CSS.escape(idOf(taker.name, lot.item))}"]`;
  /** @type {HTMLElement | null} */ (document.querySelector(moved))?.focus();
}

/**
 * Let items be dropped on an element, for `taker`, or with none for the ground.
 * @template {HTMLElement} Target
 * @param {App} app
 * @param {Target} element
 * @param {string | null} taker
 */
export function takesItems(app, element, taker) {
  const wanted = () => ((dragged?.holder ?? null) === taker ? null : dragged);
  element.addEventListener("dragover", (event) => {
    if (!wanted()) return;
    event.preventDefault();
    element.classList.add("inventory-target");
  });
  element.addEventListener("dragleave", () => element.classList.remove("inventory-target"));
  element.addEventListener("drop", (event) => {
    const lot = wanted();
    if (!lot) return undefined;
    event.preventDefault();
    element.classList.remove("inventory-target");
    dragged = null;
    return move(app, lot, taker, handful(app, lot));
  });
  return element;
}

/**
 * @param {App} app
 * @param {Lot} lot
 */
function offerMoves(app, lot) {
  const { item, holder } = lot;
  const title = `${capital(item.text)}${holder ? `, with ${holder}` : ""}`;
  return dialog(title, (close) => {
    const range = { min: 1, max: item.count, value: handful(app, lot) ?? item.count };
    const howMany = field({ name: "count", label: "How many", type: "number", ...range });
    const problem = h("p.problem", { role: "alert" });
    /** @type {(give: (count: number | null) => Promise<unknown>) => () => Promise<void>} */
    const trying = (give) => async () => {
      const typed = Number(howMany.querySelector("input")?.value);
      try {
        close(await give(item.count > 1 ? typed : null));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        problem.textContent = error.message;
      }
    };
    /** @param {string | null} taker */
    const to = (taker) => trying((count) => move(app, lot, taker, count));
    const takers = holders(app)
      .filter(({ name }) => name !== holder)
      .map((one) => {
        const free = `${Math.max(one.slots - one.carried, 0)} free`;
        return button([one.name, hasLimit(one) && h("small.hint", free)], to(one.name));
      });
    /** @param {string} holder */
    const remove = (holder) =>
      trying((count) =>
        app.order({ type: "remove-item", holder, item: item.name, slots: item.slots, count }),
      );
    return [
      item.count > 1 && howMany,
      takers.length > 0 &&
        h(
          "div.inventory-takers",
          { role: "group", "aria-label": "Give it to" },
          h("h4", "Give it to"),
          takers,
        ),
      problem,
      holder
        ? row(
            button("Drop it in a cache here", to(null), { icon: "chest" }),
            button("Used up or lost", remove(holder), { kind: "danger", icon: "trash" }),
          )
        : row(button("Whoever it slows least", to(null))),
    ];
  });
}
