/** A signal with a value for each party, which gives that of the one being played. */

import { Signal, memo } from "../kit/signals.js";

/**
 * @template T
 * @extends {Signal<T>}
 */
export class PartySignal extends Signal {
  #party;
  #values;
  #usual;
  #shown;

  /**
   * @param {Signal<number>} party
   * @param {Signal<Record<number, T>>} values Those that are not the `usual`.
   * @param {T} usual
   */
  constructor(party, values, usual) {
    super(usual);
    this.#party = party;
    this.#values = values;
    this.#usual = usual;
    this.#shown = memo(() => (void [party.value, values.value], this.peek()));
  }

  get value() {
    void this.#shown.value;
    return this.peek();
  }

  set value(value) {
    if (!Object.is(value, this.peek())) this.setFor(this.#party.peek(), value);
  }

  /** Whichever party is being played by now. @param {number} party @param {T} value */
  setFor(party, value) {
    const values = { ...this.#values.peek(), [party]: value };
    if (value === this.#usual) delete values[party];
    this.#values.value = values;
  }

  peek() {
    const [party, values] = [this.#party.peek(), this.#values.peek()];
    return party in values ? values[party] : this.#usual;
  }
}
