/** Answers that follow their questions. */

import { Refusal } from "../kit/api.js";
import { effect, signal } from "../kit/signals.js";

/**
 * @template T
 * @typedef {{value?: T, refusal?: string}} Answer Empty while there is no question.
 */

/**
 * A refusal is an answer too: it says what blocks the way.
 * @template T
 * @param {Promise<T>} reply
 * @returns {Promise<Answer<T>>}
 */
export async function answerOf(reply) {
  try {
    return { value: await reply };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

/**
 * A signal that holds the answer to `ask`, which is asked again when anything it read changes.
 * @template T
 * @param {() => Promise<T> | null | false} ask
 */
export function answered(ask) {
  const answer = signal(/** @type {Answer<T>} */ ({}));
  let asked = 0;
  effect(async () => {
    const [mine, reply] = [++asked, ask()];
    const given = reply ? await answerOf(reply) : {};
    if (mine === asked) answer.value = given;
  });
  return answer;
}
