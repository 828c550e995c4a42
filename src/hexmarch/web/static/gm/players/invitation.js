/** Giving the players their link, with a code for phones to read. */

import { api, Refusal } from "../../kit/api.js";
import { button, choice, select } from "../../kit/controls.js";
import { confirm, dialog, toast } from "../../kit/dialogs.js";
import { facts } from "../../kit/display.js";
import { h, svg } from "../../kit/dom.js";
import { live, memo, signal } from "../../kit/signals.js";
import { count } from "../../kit/words.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {"nearby" | "internet"} Way */

const QUIET_ZONE = 4;
/** @type {[Way, string][]} */
const WAYS = [
  ["internet", "Over the internet"],
  ["nearby", "On this network"],
];

/** @type {(on: boolean, address?: string) => Promise<unknown>} */
const share = (on, address) => api.post("/api/players/share", { on, address });

/**
 * Its name, where there are several to tell apart.
 * @param {App} app
 * @param {number} party
 */
function whose(app, party) {
  const { links } = app.part("players");
  return links.length > 1 && links.find(({ number }) => number === party)?.name;
}

/**
 * @typedef {object} Link A party's, or a seat's.
 * @property {string} title
 * @property {{party?: number, seat?: string}} whose
 * @property {string} opens What can be done with it.
 * @property {() => unknown} edition It differs once the link has been replaced.
 * @property {() => string} watching
 * @property {() => unknown} replace
 */

/**
 * @param {App} app
 * @param {number} party
 * @param {Way} [first]
 */
export function invite(app, party, first) {
  const name = whose(app, party);
  const link = {
    title: `${name ? `${name}: join` : "Join"} on a phone or television`,
    whose: { party },
    opens: "sees the players’ map, and nothing of yours",
    edition: () => app.part("players").links.find(({ number }) => number === party)?.path,
    watching: () => `${count(app.part("players").screens, "screen")} connected.`,
    replace: () => replaceLink(app, party),
  };
  return showLink(app, link, first);
}

/**
 * @param {App} app
 * @param {string} player
 */
export function inviteToSeat(app, player) {
  const replaced = signal(0);
  const isConnected = () => {
    const { seats, connected } = app.part("seats");
    return seats.some((seat) => seat.player === player && connected.includes(seat.link));
  };
  return showLink(app, {
    title: `${player}’s own link`,
    whose: { seat: player },
    opens: `can act as ${player}, so give it to nobody else`,
    edition: () => replaced.value,
    watching: () => `${player} is ${isConnected() ? "connected" : "not connected"}.`,
    replace: () =>
      replacing(player, async () => {
        await api.post("/api/seats/token", { player });
        replaced.value = replaced.peek() + 1;
      }),
  });
}

/**
 * @param {App} app
 * @param {Link} link
 * @param {Way} [first] Unless told, it is the internet while that is open. To be told "nearby" is
 *   the GM's word to share; without that, she is asked first.
 */
async function showLink(app, link, first) {
  const way = signal(first ?? (app.part("internet").is_open ? "internet" : "nearby"));
  // Even if it is shared already, since the computer may have joined another network.
  if (way.peek() === "nearby" && (first || app.part("players").address)) await share(true);
  dialog(link.title, (close) =>
    live(() => {
      const isNearby = way.value === "nearby";
      if (isNearby && !memo(() => Boolean(app.part("players").address)).value) return offer(close);
      const edition = memo(() => `${app.part("players").address}${link.edition()}`);
      const areBothOpen = memo(() => app.part("internet").is_open && app.part("players").address);
      const stop = () => share(false).then(close);
      return [
        areBothOpen.value && choice("Where they are", WAYS, way.value, (to) => (way.value = to)),
        live(() => (void edition.value, invitation(link, isNearby))),
        live(() => h("p.muted", link.watching())),
        h(
          "div.row.spread",
          button("Replace the link", link.replace),
          isNearby && button("Stop sharing", stop, { kind: "danger" }),
        ),
      ];
    }),
  );
}

/** @param {() => void} close */
function offer(close) {
  return [
    h("p", "Phones cannot open this link until you share the players’ screen on this network."),
    h(
      "div.row.spread",
      button("Not now", close),
      button("Share on this network", () => share(true), { kind: "primary" }),
    ),
  ];
}

/**
 * @param {Link} link
 * @param {boolean} nearby
 */
async function invitation(link, nearby) {
  const asked = { ...link.whose, nearby };
  const { url, code, addresses } = await api.get("/api/players/invitation", asked);
  const chosen = new URL(url).hostname;
  /** @type {[string, string][]} */
  const networks = addresses.map(([address, name]) => [address, `${name}: ${address}`]);
  const anyone = nearby ? "Anyone on this network" : "Anyone, anywhere,";
  return [
    qrCode(code),
    h("p.players-link", url),
    !nearby && button("Copy the link", () => copyLink(url), { kind: "primary" }),
    h("p.muted", `${anyone} who has the link ${link.opens}.`),
    nearby &&
      addresses.length > 1 &&
      facts([["Network", select("Network", networks, chosen, (to) => share(true, to))]]),
  ];
}

/** @param {string} url */
async function copyLink(url) {
  await navigator.clipboard.writeText(url).catch(() => {
    throw new Refusal("This browser would not copy it. Select the link instead.");
  });
  toast("Copied the link.", { kind: "good", about: "copied" });
}

/**
 * @param {App} app
 * @param {number} party
 */
export function replaceLink(app, party) {
  const replace = () => api.post("/api/players/token", undefined, { query: { party } });
  return replacing(whose(app, party), replace);
}

/** @type {(name: string | false | undefined, replace: () => unknown) => Promise<void>} */
async function replacing(name, replace) {
  const text = "Every screen on the old link is cut off at once, and needs the new one.";
  if (await confirm(`Replace the link${name ? ` of ${name}` : ""}?`, text, { yes: "Replace" })) {
    await replace();
    toast("The link is replaced.");
  }
}

/** @param {string[]} rows */
function qrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const frame = { viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`, class: "players-code" };
  return svg(
    "svg",
    { ...frame, role: "img", "aria-label": "QR code of the link" },
    svg("path", { d: squares.join("") }),
  );
}
