/** Talking to the server. Anything that it refuses is thrown as one plain sentence. */

import { h } from "./dom.js";
import { prefixed } from "./public-prefix.js";

export class Refusal extends Error {
  /**
   * @param {string} sentence
   * @param {object} [about]
   * @param {number} [about.status] 0 means that no reply came.
   * @param {boolean} [about.stale]
   * @param {string} [about.field] The path to the field at fault, such as `member.filled`.
   * @param {{lead: string, losses: string[]}} [about.unconfirmed] What going ahead would lose.
   */
  constructor(sentence, { status = 400, stale = false, field, unconfirmed } = {}) {
    super(sentence);
    this.status = status;
    this.stale = stale;
    this.field = field;
    this.unconfirmed = unconfirmed;
  }
}

/** @typedef {{signal?: AbortSignal}} Options */

const RETRY_MS = 2000;
const HIDDEN_MS = 20_000;

const always = {};

/** @param {object} query What this page says of itself, whatever it asks. */
export function addToEveryAddress(query) {
  Object.assign(always, query);
}

/**
 * @param {string} path
 * @param {object} [query] Arrays repeat their name; null is left out.
 */
export function address(path, query = {}) {
  const url = new URL(prefixed(path), location.href);
  for (const [name, value] of Object.entries({ ...always, ...query })) {
    for (const item of [value].flat()) if (item != null) url.searchParams.append(name, `${item}`);
  }
  return url;
}

/**
 * @param {URL} url
 * @param {RequestInit} [init]
 */
export async function send(url, init) {
  const reply = await fetch(url, init).catch((error) => {
    if (error.name === "AbortError") throw error;
    throw new Refusal("Hexmarch is not answering. Is it still running?", { status: 0 });
  });
  if (reply.ok) return reply;
  const { error, ...about } = await reply.json().catch(() => ({}));
  throw new Refusal(error ?? "Hexmarch refused that.", { ...about, status: reply.status });
}

/**
 * @param {Response} reply
 * @returns {Promise<any>}
 */
async function read(reply) {
  const text = await reply.text();
  return text ? JSON.parse(text) : null;
}

export const api = {
  /**
   * @template {keyof Server.Gets} P
   * @param {P} path
   * @param {Server.Gets[P]["query"]} [query]
   * @param {Options} [options]
   * @returns {Promise<Server.Gets[P]["answer"]>}
   */
  get: async (path, query, options) => read(await send(address(path, query), options)),

  /**
   * @template {keyof Server.Posts} P
   * @param {P} path
   * @param {Server.Posts[P]["body"]} [body]
   * @param {Options & {query?: Server.Posts[P]["query"]}} [options]
   * @returns {Promise<Server.Posts[P]["answer"]>}
   */
  async post(path, body, { query, ...options } = {}) {
    const headers = { "content-type": "application/json" };
    const init = { ...options, method: "POST", headers, body: JSON.stringify(body ?? {}) };
    return read(await send(address(path, query), init));
  },

  /**
   * @template {keyof Server.Posts} P
   * @param {P} path
   * @param {File} file
   * @param {Partial<Server.Posts[P]["query"]>} [query] The file's own name is added.
   * @returns {Promise<Server.Posts[P]["answer"]>}
   */
  async upload(path, file, query) {
    const headers = { "content-type": "application/octet-stream" };
    const url = address(path, { name: file.name, ...query });
    return read(await send(url, { method: "POST", headers, body: file }));
  },

  /**
   * @template {keyof Server.Gets} P
   * @param {P} path
   * @param {Server.Gets[P]["query"]} [query]
   */
  async download(path, query) {
    const reply = await send(address(path, query));
    const name = reply.headers.get("content-disposition")?.split("UTF-8''")[1] ?? "";
    saveFile(await reply.blob(), decodeURIComponent(name));
    return reply.headers;
  },

  /**
   * @template {keyof Server.Gets} P
   * @param {P} path
   * @param {Server.Gets[P]["query"]} [query]
   */
  file: async (path, query) => (await send(address(path, query))).blob(),
};

/** @param {Blob} file @param {string} name */
export function saveFile(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Follow a stream of JSON events, finding the way back after any break. Returns a way to stop.
 * @param {string} path
 * @param {(message: any) => void} onMessage
 * @param {(status: "live" | "dropped" | "refused") => void} [onStatus]
 */
export function stream(path, onMessage, onStatus = () => {}) {
  /** @type {EventSource} */
  let source;
  let timer = 0;
  const connect = () => {
    clearTimeout(timer);
    source = new EventSource(address(path));
    source.onopen = () => onStatus("live");
    source.onmessage = (event) => onMessage(JSON.parse(event.data));
    source.onerror = () => {
      // The browser retries a dropped line by itself, but gives up on a refusal.
      const refused = source.readyState === EventSource.CLOSED;
      onStatus(refused ? "refused" : "dropped");
      if (refused) timer = setTimeout(connect, RETRY_MS);
    };
  };
  const hangUp = () => {
    clearTimeout(timer);
    source.close();
  };
  // A browser keeps only six lines open to a server, so a forgotten tab gives its own back.
  let resting = 0;
  const restOrWake = () => {
    clearTimeout(resting);
    if (document.hidden) resting = setTimeout(hangUp, HIDDEN_MS);
    else if (source.readyState === EventSource.CLOSED) connect();
  };
  document.addEventListener("visibilitychange", restOrWake);
  connect();
  restOrWake(); // It may have been opened in the background.
  return () => {
    document.removeEventListener("visibilitychange", restOrWake);
    clearTimeout(resting);
    hangUp();
  };
}
