/** What a GM may say of a hex key that it does not say itself. */

import { h } from "./dom.js";
import { encodingChoice } from "./encodings.js";
import { field } from "./forms.js";

/** @typedef {NonNullable<Server.MapRead["numbering"]>} Numbering */
/** @typedef {{numbering?: Numbering, encoding?: string}} KeyChoices */

const NUMBERINGS = [
  ["column-first", "Column, then row"],
  ["row-first", "Row, then column"],
];

/**
 * @param {{numbering: Numbering | null, encoding: string | null}} used Each, if it applies.
 * @param {(changed: KeyChoices) => unknown} choose
 */
export function keyChoices({ numbering, encoding }, choose) {
  const numbers = { name: "numbering", label: "Hex numbers give", options: NUMBERINGS };
  return h(
    "div.form",
    numbering &&
      field({ ...numbers, type: "select", half: true, value: numbering }, (to) =>
        choose({ numbering: to }),
      ),
    encoding && encodingChoice(encoding, (to) => choose({ encoding: to })),
  );
}
