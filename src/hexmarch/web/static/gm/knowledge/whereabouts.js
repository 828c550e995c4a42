/** Declaring the party lost or found, and moving it or its token. */

import { button } from "../../kit/controls.js";
import { row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { toolButton } from "../brush.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../app.js").Hex} Hex */

/** @param {App} app */
export function addWhereabouts(app) {
  app.section({ tab: "players", order: 30, title: "Lost and found", render: whereabouts(app) });
}

/** @param {App} app */
function whereabouts(app) {
  /** @type {(label: string, hint: string, order: (hex: Hex) => Given.Order) => import("../app.js").Tool} */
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
    return [
      row(standing, button(lost ? "Declare found" : "Declare lost", declare, { small: true })),
      row(tools.map((one) => toolButton(app, one, { small: true }))),
    ];
  };
}
