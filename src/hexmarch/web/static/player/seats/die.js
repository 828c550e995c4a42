/** Asking a player for the die that is theirs to roll. */

import { api } from "../../kit/api.js";
import { button, occupy } from "../../kit/controls.js";
import { toast } from "../../kit/dialogs.js";
import { h } from "../../kit/dom.js";
import { discardDrafts } from "../../kit/drafts.js";
import { memo } from "../../kit/signals.js";

/** @param {import("../screen.js").Screen} screen */
export function addDie(screen) {
  const asked = memo(
    () => screen.seat?.die ?? null,
    (a, b) => JSON.stringify(a) === JSON.stringify(b),
  );
  screen.overlay({ render: () => asked.value && ask(asked.value) });
}

/**
 * The phone is the die. A face of the campaign's own would tell them something of its seed.
 * @param {number} sides
 */
function throwDie(sides) {
  const [drawn] = crypto.getRandomValues(new Uint32Array(1));
  return 1 + Math.floor((drawn / 2 ** 32) * sides);
}

/** @param {Server.OwnDie} die */
function ask({ who, what, dice, sides, call }) {
  const wanted = `${dice > 1 ? dice : ""}d${sides}`;
  const inputs = Array.from({ length: dice }, (_, at) =>
    h("input", {
      name: `face ${at + 1}`,
      type: "number",
      inputmode: "numeric",
      min: 1,
      max: sides,
      required: true,
      placeholder: `d${sides}`,
      "aria-label": dice > 1 ? `Die ${at + 1}` : `Your d${sides}`,
    }),
  );
  /** @param {number[]} faces */
  const tell = (faces) => toast(`${who} rolls ${faces.join(" and ")}.`, { about: "roll" });
  /** @param {number[]} faces */
  const send = async (faces) => {
    await api.post("/play/roll", { call, faces });
    discardDrafts(form);
    tell(faces);
  };
  const use = h("button.button.grow", { type: "submit" }, "Use my roll");
  const form = h("form.row", { "data-key": call }, inputs, use);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    occupy(use, () => send(inputs.map((input) => input.valueAsNumber)));
  });
  // If it does not get through, they must see what to tell the GM, and cannot tap for a better one.
  const thrown = inputs.map(() => throwDie(sides));
  const roll = () => {
    inputs.forEach((input, at) => (input.valueAsNumber = thrown[at]));
    return send(thrown).catch((error) => {
      tell(thrown);
      throw error;
    });
  };
  return h(
    "section.stack.seat-die",
    { "aria-label": "Your roll", "data-key": call },
    h("h2", { role: "alert" }, `${who}: ${what}`),
    button(`Tap to roll ${wanted}`, roll, { icon: "dice", kind: "primary" }),
    h("small.muted", `Or roll your own, and type the ${dice > 1 ? "faces" : "face"}. Add nothing.`),
    form,
  );
}
