/** The Players tab: their screen, what they have pinned, and whether they are lost. */

import { api } from "../../kit/api.js";
import { button, iconButton, toggle } from "../../kit/controls.js";
import { confirm } from "../../kit/dialogs.js";
import { row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { effect, memo, signal } from "../../kit/signals.js";
import { count } from "../../kit/words.js";
import { liesIn } from "../../map/hexes.js";
import { drawPins, drawPointers } from "../../player/tokens.js";
import { brushes } from "../knowledge/brushes.js";
import { invite, replaceLink } from "./invitation.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../app.js").Hex} Hex */

const peeking = signal(/** @type {boolean} */ (false));
const peek = () => (peeking.value = !peeking.value);

/** @param {App} app */
export default function (app) {
  const hold = () => api.post("/api/players/hold", { on: !app.part("players").held });
  app.key("h", "Hold the player screen, or release it", hold);
  app.key("v", "See exactly what the players see", peek);
  app.corner({ order: 60, render: () => [peekButton(), holdButton(app, hold)] });
  showTheirScreen(app);

  app.section({
    tab: "players",
    order: 10,
    title: "Their screen",
    render: () => screen(app, hold),
  });
  app.section({ tab: "players", order: 20, title: "Their map", render: brushes(app) });
  app.section({ tab: "players", order: 30, title: "Lost and found", render: whereabouts(app) });
  app.section({ tab: "players", order: 40, title: "Pins and pointing", render: () => pins(app) });

  app.layer((pen) => drawPointers(pen, app.part("pointers")), { order: 14 });
  app.layer((pen) => drawPins(pen, app.part("pins")), { order: 16 });
  app.hoverNote((hex) => {
    const all = app.part("pins");
    const here = all.filter(([, pin]) => liesIn(pin.hex, hex));
    return here
      .slice(0, 3)
      .map(([, { who, text }]) => h("p", icon("pin"), ` ${who || "Pinned"}: ${text}`));
  });
}

function peekButton() {
  return peeking.value
    ? button("The players’ view", peek, { icon: "eye", key: "V", pressed: true })
    : iconButton("eye", "See what the players see", peek, { key: "V" });
}

/**
 * While the screen is held it says so in words, so that it is not forgotten.
 * @param {App} app
 * @param {() => unknown} hold
 */
function holdButton(app, hold) {
  return app.part("players").held
    ? button("Held: release", hold, { icon: "play", key: "H", kind: "primary" })
    : iconButton("pause", "Hold the player screen", hold, { key: "H" });
}

/**
 * It is the player page itself, in a frame, so it cannot differ from theirs.
 * @param {App} app
 */
function showTheirScreen(app) {
  const path = memo(() => peeking.value && app.part("players").path);
  /** @type {HTMLElement | undefined} */
  let frame;
  effect(() => {
    frame?.remove();
    if (!path.value) return;
    frame = h("iframe.players-frame", { src: path.value, title: "The player screen" });
    app.mapElement.after(frame);
  });
  effect(() => {
    if (app.tool.value) peeking.value = false;
  });
}

/**
 * @param {App} app
 * @param {() => unknown} hold
 */
function screen(app, hold) {
  const { held, address, path, screens } = app.part("players");
  const watching = screens ? `${count(screens, "screen")} connected` : "No screen is connected yet";
  const open = () => window.open(path, "_blank", "noopener,popup,width=1100,height=700");
  return [
    row(
      button("Second window", open, { icon: "eye" }),
      button(address ? "Show the code" : "Share with phones", () => invite(app), { icon: "share" }),
    ),
    row(
      h("p.muted.small.grow", `${watching}. ${address ? `Shared at ${address}.` : "Not shared."}`),
      !address && button("Replace the link", replaceLink, { small: true }),
    ),
    toggle("Hold the screen", held, hold, {
      key: "H",
      hint: "They see nothing new until you release it.",
    }),
  ];
}

/** @param {App} app */
function whereabouts(app) {
  /** @type {(label: string, hint: string, order: (hex: Hex) => any) => import("../app.js").Tool} */
  const tool = (label, hint, order) => ({
    label,
    hint,
    async click({ hex }) {
      await app.order(order(hex));
      app.tool.value = null;
    },
  });
  const tools = [
    tool("Place the party", "Click a hex. They know where they are.", (hex) => ({
      type: "place-party",
      hex,
    })),
    tool("Move them unawares", "Click where they really are. Their token stays.", (hex) => ({
      type: "place-party",
      hex,
      unawares: true,
    })),
    tool("Move their token", "Click where they think they are.", (believing) => ({
      type: "declare-lost",
      believing,
    })),
  ];
  return () => {
    const { lost, here, believed_here: believed } = app.status;
    const declare = () => app.order({ type: lost ? "declare-found" : "declare-lost" });
    const standing = lost
      ? h("p.secret.grow", `Lost in ${here}, believing ${believed}.`)
      : h("p.grow", `In ${here}, and they know it.`);
    const pickUp = tools.map((one) => {
      const pressed = app.tool.value === one;
      const options = { pressed, title: one.hint, small: true };
      return button(one.label, () => (app.tool.value = pressed ? null : one), options);
    });
    return [
      row(standing, button(lost ? "Declare found" : "Declare lost", declare, { small: true })),
      row(pickUp),
    ];
  };
}

/** @param {App} app */
function pins(app) {
  const allow = (/** @type {boolean} */ on) => api.post("/api/players/pinning", { on });
  /** @type {(hex: Hex, who: string, text: string, removal: object) => HTMLElement} */
  const line = (hex, who, text, removal) =>
    h(
      "li.players-pin",
      button(app.name(hex), () => app.view.centreOn(hex, { animate: true }), { small: true }),
      h("p.grow", h("b", who || "Someone"), text),
      iconButton("trash", "Delete", () => api.post("/api/players/unpin", removal), { small: true }),
    );
  const [pointers, pinned] = [app.part("pointers"), app.part("pins")];
  const lines = [
    ...pointers.map(([who, hex]) => line(hex, who, " wants to go here.", { who })),
    ...pinned.map(([number, { hex, who, text }]) => line(hex, who, `: ${text}`, { number })),
  ];
  const clear = async () =>
    (await confirm("Delete every pin?", "This cannot be undone.", {
      yes: "Delete",
      danger: true,
    })) && api.post("/api/players/unpin");
  return [
    toggle("Players may pin notes and point", app.part("players").pinning, allow),
    lines.length > 0 && h("ul.list", lines),
    lines.length > 1 && row(button("Delete all", clear, { small: true })),
  ];
}
