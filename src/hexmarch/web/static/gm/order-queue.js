/** Sending orders to the server: one at a time, and each exactly once. */

import { api, Refusal } from "../kit/api.js";
import { dismissToast, toast } from "../kit/dialogs.js";

/** @typedef {"/api/orders" | "/api/answer" | "/api/history/undo" | "/api/history/redo"} Path */

const RESENDS = 2;
const RESEND_MS = 300;

export class OrderQueue {
  #mirror;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {{message: string, outcome: Promise<Server.Outcome>} | null} */
  #last = null;
  #inSecondClick = false;

  /** @param {import("./mirror.js").Mirror} mirror */
  constructor(mirror) {
    this.#mirror = mirror;
    addEventListener("click", ({ detail }) => (this.#inSecondClick = detail === 2), true);
    addEventListener("keydown", () => (this.#inSecondClick = false), true);
    addEventListener("pointerdown", () => (this.#inSecondClick = false), true);
  }

  /**
   * Resolves once the screen shows what came of it.
   * @template {Path} P
   * @param {P} path
   * @param {Server.Posts[P]["body"]} body
   * @returns {Promise<Server.Outcome>}
   */
  send(path, body) {
    // The first click has spent any dice that were rolled ahead, so they are not compared.
    const message = JSON.stringify([path, "order" in body ? body.order : body]);
    if (this.#inSecondClick && this.#last?.message === message) return this.#last.outcome;
    dismissToast("refusal"); // It would be taken for an answer to this order.
    const outcome = this.#queue.then(() => this.#deliver(path, body));
    this.#queue = outcome.catch(() => {});
    this.#last = { message, outcome };
    // A promise of the caller's own, so that a refusal which nobody catches is still noticed.
    return outcome.then();
  }

  /**
   * @param {Path} path
   * @param {object} body
   */
  async #deliver(path, body) {
    const sent = { ...body, id: crypto.randomUUID(), revision: this.#mirror.revision.peek() };
    const outcome = await post(path, sent, RESENDS);
    await this.#mirror.reaches(outcome.revision);
    const { halted, remarks, unused_rolls: unused } = outcome;
    const spare = unused.length > 0 && `Not needed: ${unused.join(", ")}.`;
    const told = [...new Set([halted, ...remarks, spare])].filter(Boolean).join(" ");
    if (told) toast(told, { about: "order" });
    return outcome;
  }
}

/**
 * With no reply, nobody knows whether it arrived. Its id makes sending it again safe.
 * @param {Path} path
 * @param {object} sent
 * @param {number} resends
 * @returns {Promise<Server.Outcome>}
 */
async function post(path, sent, resends) {
  try {
    return await api.post(path, sent);
  } catch (error) {
    if (!resends || !(error instanceof Refusal) || error.status) throw error;
    await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    return post(path, sent, resends - 1);
  }
}
