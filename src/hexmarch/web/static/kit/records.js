/** Plain objects, with their keys' types kept. */

/**
 * @template {object} T
 * @param {T} record
 */
export function entriesOf(record) {
  return /** @type {[keyof T, T[keyof T]][]} */ (Object.entries(record));
}
