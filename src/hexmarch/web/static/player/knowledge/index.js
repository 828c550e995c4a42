/** What a player can add: a note pinned to a hex, and a finger on where they want to go. */

import { api } from "../../kit/api.js";
import { button, iconButton } from "../../kit/controls.js";
import { askForm, toast } from "../../kit/dialogs.js";
import { h } from "../../kit/dom.js";
import { same } from "../../map/hexes.js";
import { showPins } from "../pins.js";
import { proposeButton } from "../seats/proposals.js";
import { drawPointers } from "../tokens.js";
import { who } from "../viewer.js";

/** @typedef {import("../screen.js").Screen} Screen */
/** @typedef {import("../screen.js").Hex} Hex */
/** @typedef {[number, Server.Pin]} Numbered */

const nameField = () => ({ name: "name", label: "Your name", value: who.peek(), required: true });

/**
 * A name is remembered only once the server has taken it.
 * @template {"/play/pin" | "/play/point"} Path
 * @param {string} name
 * @param {Path} path
 * @param {Server.Posts[Path]["body"]} body
 */
async function sendAs(name, path, body) {
  await api.post(path, { ...body, who: name.trim() });
  who.value = name.trim();
}

/** @param {Screen} screen */
export default function (screen) {
  screen.layer((pen) => drawPointers(pen, screen.rows("pointers").entries()), { order: 14 });
  showPins(screen, (pin) => takeOut(screen, pin));
  screen.hexNote({ order: 90, render: (hex) => screen.part("pinning") && actions(screen, hex) });
}

/**
 * @param {Screen} screen
 * @param {Numbered} numbered
 */
function takeOut(screen, [number, pin]) {
  const unpin = async () => {
    const sent = { number, who: pin.who };
    await api.post("/play/unpin", sent);
    const action = { label: "Put it back", run: () => api.post("/play/repin", sent) };
    toast("Your pin is taken out.", { action });
  };
  const isMine = pin.who === (screen.seat?.player ?? who.value) && screen.part("pinning");
  return isMine && iconButton("trash", "Take this pin out", unpin, { small: true });
}

/**
 * @param {Screen} screen
 * @param {Hex} hex
 */
function actions(screen, hex) {
  const pressed = same(screen.rows("pointers").get(who.value), hex);
  const point = () => sendAs(who.peek(), "/play/point", { hex: pressed ? null : hex });
  /** @param {Record<string, string>} values */
  const pointAs = ({ name }) => sendAs(name, "/play/point", { hex });
  const introduce = () => askForm("Who is pointing?", [nameField()], pointAs, { submit: "Point" });
  const { seat } = screen;
  const fields = () => [
    { name: "text", label: "Note", type: "textarea", required: true },
    ...(seat ? [] : [nameField()]),
  ];
  /** @param {Record<string, string>} values */
  const pin = ({ text, name }) =>
    seat
      ? api.post("/play/pin", { hex, text })
      : sendAs(name, "/play/pin", { hex, text, formerly: who.peek() });
  const write = () =>
    askForm(`Pin a note to ${screen.name(hex)}`, fields(), pin, { submit: "Pin" });
  return h(
    "div.row.board-actions",
    seat
      ? proposeButton(screen, seat, hex)
      : button("Let’s go here", who.value ? point : introduce, { icon: "target", pressed }),
    button("Pin a note", write, { icon: "pin" }),
  );
}
