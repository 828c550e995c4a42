/** The recap of an evening, with its map, to read and to copy into a chat. */

import { address, api, Refusal } from "../../kit/api.js";
import { copyMap } from "../../kit/clipboard.js";
import { button, choice, select, toggle } from "../../kit/controls.js";
import { busy, dialog, toast } from "../../kit/dialogs.js";
import { h } from "../../kit/dom.js";
import { note } from "../../kit/note.js";
import { live, signal } from "../../kit/signals.js";
import { answerOf } from "../../planning/asking.js";
import { played } from "../parties/switching.js";
import { nameOf } from "./marking.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {{evening: number, player: boolean, whole: boolean}} Which */

const EDITIONS = [
  [true, "For the players"],
  [false, "For the GM"],
];

/** @param {App} app */
export function showRecap(app) {
  const chosen = signal(/** @type {number | null} */ (null));
  const player = signal(/** @type {boolean} */ (true));
  const whole = signal(/** @type {boolean} */ (false));
  /** Unless she chooses, it is the latest that the party being played had a part in. */
  const usual = () => app.part("evenings").findLast((one) => one.players_number !== 0)?.number;
  const number = () => Math.min(chosen.value ?? usual() ?? Infinity, app.part("evenings").length);

  function choices() {
    const all = app.part("evenings").map((one) => [one.number, nameOf(one)]);
    const join = () => app.order({ type: "join-evening", evening: number() });
    return [
      all.length > 1 && select("Evening", all.reverse(), number(), (to) => (chosen.value = to)),
      choice("Edition", EDITIONS, player.value, (to) => (player.value = to)),
      !player.value &&
        app.part("home").ever_several &&
        toggle("All parties", whole.value, (on) => (whole.value = on)),
      number() > 1 && button(`Join to evening ${number() - 1}`, join, { kind: "quiet" }),
    ];
  }

  // A new element for each edition, so that the GM's is never copied while theirs is fetched.
  const body = () => {
    const theirs = app.part("evenings")[number() - 1].players_number ?? number();
    if (player.value && !theirs)
      return h("p.card", `${played(app).name} has not been played in this evening.`);
    const evening = player.value ? theirs : number();
    const which = { evening, player: player.value, whole: whole.value && !player.value };
    return live(() => told(app, which), h("div.stack"));
  };
  const render = () => [live(choices, h("div.row.recap-choices")), live(body, h("div.stack"))];
  return dialog("Recap", render, { wide: true });
}

/**
 * @param {App} app
 * @param {Which} which
 */
async function told(app, which) {
  const { revision } = app;
  const { value: found, refusal } = await answerOf(api.get("/api/recap", which));
  if (!found) return h("p.card.warn", refusal);
  const { recap, parts } = found;
  const picture = `${address("/api/recap/file", { kind: "svg", ...which })}#${revision}`;
  /** @param {"html" | "png"} kind */
  const save = (kind) =>
    busy("Drawing the map", api.download("/api/recap/file", { kind, ...which }));
  const copy = () =>
    copyMap(api.file("/api/recap/file", { kind: "png", ...which }), `Evening ${which.evening}.png`);
  return [
    !which.player &&
      h("p.card.secret", "This edition tells what really happened: not for sharing."),
    recap.notice && h("p.card.warn", recap.notice),
    h(
      "div.row",
      copier(recap.pieces),
      button("Copy the map", copy),
      button("Save the map", () => save("png"), { icon: "download" }),
      button("Save as a web page", () => save("html"), { icon: "download" }),
    ),
    h(
      "div.recap",
      { tabindex: 0, role: "region", "aria-label": "The evening’s story" },
      note(parts),
      h("img", { src: picture, alt: "The map, with the evening’s trail" }),
    ),
  ];
}

/** Each click copies the next piece. @param {string[]} pieces */
function copier(pieces) {
  const next = signal(0);
  async function copy() {
    const at = next.peek();
    await onClipboard(() => navigator.clipboard.writeText(pieces[at]));
    const more = at + 1 < pieces.length;
    const said = pieces.length > 1 ? `Copied part ${at + 1} of ${pieces.length}.` : "Copied.";
    toast(more ? `${said} Paste it, then copy the next.` : said, { kind: "good", about: "copied" });
    next.value = more ? at + 1 : 0;
  }
  const label = () =>
    pieces.length > 1 ? `Copy part ${next.value + 1} of ${pieces.length}` : "Copy for chat";
  return button(live(label, h("span")), copy, { kind: "primary", icon: "share" });
}

/** @param {() => Promise<void>} write */
async function onClipboard(write) {
  try {
    await write();
  } catch {
    throw new Refusal("This browser would not copy it. Save it instead, or select the text.");
  }
}
