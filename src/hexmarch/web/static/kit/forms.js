/** Labelled fields, alone or gathered into a form. */

import { Refusal } from "./api.js";
import { button, occupy, optionsOf, orRevert, pairs } from "./controls.js";
import { h, newId } from "./dom.js";
import { markSent } from "./refill.js";

/**
 * @template {string} [Name=string]
 * @typedef {object} Field
 * @property {Name} name
 * @property {string} label
 * @property {string} [type] text (the default), number, textarea, select, checkbox or colour
 * @property {any} [value]
 * @property {import("./controls.js").Options} [options]
 * @property {import("./dom.js").Content} [hint]
 * @property {number} [min]
 * @property {number} [max]
 * @property {number} [rows]
 * @property {boolean} [required]
 * @property {boolean} [half] It shares a line with the next.
 * @property {string} [placeholder]
 */

/**
 * The fields of a form whose values go straight into an order, so each is named for one of its own.
 * @template Order
 * @typedef {Field<Exclude<keyof Order, "type"> & string>[]} FieldsOf
 */

/** @param {Field} spec */
function control({ name, type = "text", value, options = [], ...spec }) {
  const { min, max, required, placeholder, rows = 3 } = spec;
  const shared = { name, required, placeholder };
  if (type === "select") return h("select", shared, optionsOf(options, value));
  if (type === "textarea") return h("textarea", { ...shared, rows, value });
  if (type === "checkbox") return h("input", { name, type, checked: Boolean(value) });
  if (type === "colour") return h("input", { name, type: "color", value });
  if (type === "number") return h("input", { ...shared, type, min, max, step: "any", value });
  return h("input", { ...shared, type, autocomplete: "off", value });
}

/**
 * @param {Field} spec
 * @param {any} input
 */
function valueOf({ type, options = [] }, input) {
  if (type === "select") return pairs(options)[input.selectedIndex]?.[0] ?? null;
  if (type === "checkbox") return input.checked;
  if (type === "number") return input.value === "" ? null : input.valueAsNumber;
  return input.value;
}

/**
 * @param {Field} spec
 * @param {(value: any) => unknown} [onchange]
 */
export function field(spec, onchange) {
  const input = control(spec);
  const hint = spec.hint ? h("small.hint", { id: newId() }, spec.hint) : null;
  if (hint) input.setAttribute("aria-describedby", hint.id);
  input.id = newId();
  const label = h("label", { for: input.id }, spec.label);
  const property = spec.type === "checkbox" ? "checked" : "value";
  const before = Reflect.get(input, property);
  input.addEventListener("change", () =>
    orRevert(
      () => onchange?.(valueOf(spec, input)),
      () => Reflect.set(input, property, before),
    ),
  );
  const size = spec.half ? "half" : "";
  if (spec.type === "checkbox") return h(`div.field.tick.${size}`, input, label, hint);
  return h(`div.field.${size}`, label, input, hint);
}

/**
 * A refusal is shown inside the form, and what was typed is kept.
 * @template {string} Name
 * @param {Field<Name>[]} specs
 * @param {(values: Record<Name, any>) => unknown} onsubmit
 * @param {{submit?: string, cancel?: () => unknown, extra?: import("./dom.js").Content}} [options]
 */
export function form(specs, onsubmit, { submit = "Save", cancel, extra } = {}) {
  const fields = specs.map((spec) => field(spec));
  const problem = h("p.problem", { role: "alert" });
  const send = h("button.button.primary", { type: "submit" }, submit);
  const buttons = h("div.row.end", extra, cancel && button("Cancel", cancel), send);
  const element = h("form.form", fields, problem, buttons);

  async function trySubmit() {
    const inputs = fields.map((holder) => holder.querySelector("[name]"));
    const values = specs.map((spec, index) => [spec.name, valueOf(spec, inputs[index])]);
    problem.textContent = "";
    markSent(element, true);
    try {
      await onsubmit(Object.fromEntries(values));
    } catch (error) {
      markSent(element, false);
      if (!(error instanceof Refusal && element.isConnected)) throw error;
      problem.textContent = error.message;
    }
  }

  element.addEventListener("submit", (event) => {
    event.preventDefault();
    occupy(send, trySubmit);
  });
  return element;
}
