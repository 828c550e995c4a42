/** Opening the player screen to the local network, with a code for phones to read. */

import { api } from "../../kit/api.js";
import { button, select } from "../../kit/controls.js";
import { confirm, dialog, toast } from "../../kit/dialogs.js";
import { facts } from "../../kit/display.js";
import { h, svg } from "../../kit/dom.js";
import { live, memo } from "../../kit/signals.js";
import { count } from "../../kit/words.js";

const QUIET_ZONE = 4;

/** @type {(on: boolean, address?: string) => Promise<unknown>} */
const share = (on, address) => api.post("/api/players/share", { on, address });

/** @param {import("../app.js").App} app */
export async function invite(app) {
  if (!app.part("players").address) await share(true);
  dialog("Join on a phone or television", (close) =>
    live(() => {
      const link = memo(() => `${app.part("players").address}${app.part("players").path}`);
      const stop = () => share(false).then(close);
      return [
        live(() => (void link.value, invitation())),
        live(() => h("p.muted", `${count(app.part("players").screens, "screen")} connected.`)),
        h(
          "div.row.spread",
          button("Replace the link", replaceLink),
          button("Stop sharing", stop, { kind: "danger" }),
        ),
      ];
    }),
  );
}

async function invitation() {
  const { url, code, addresses } = await api.get("/api/players/invitation");
  const chosen = new URL(url).hostname;
  return [
    qrCode(code),
    h("p.players-link", url),
    h(
      "p.muted",
      "Anyone on this network who has the link sees the players’ map, and nothing of yours.",
    ),
    addresses.length > 1 &&
      facts([["Network", select("Network", addresses, chosen, (to) => share(true, to))]]),
  ];
}

export async function replaceLink() {
  const text = "Every screen on the old link is cut off at once, and needs the new one.";
  if (await confirm("Replace the link?", text, { yes: "Replace" })) {
    await api.post("/api/players/token");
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
