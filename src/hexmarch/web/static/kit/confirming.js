/** Asking before an order takes away anything of the GM's own. */

import { Refusal } from "./api.js";
import { button } from "./controls.js";
import { dialog } from "./dialogs.js";
import { h } from "./dom.js";

/**
 * Send it, and if the server names what would be lost, send it again by force once the GM agrees.
 * @param {(force: boolean) => Promise<unknown>} send
 */
export async function confirming(send) {
  try {
    await send(false);
  } catch (error) {
    if (!(error instanceof Refusal && error.unconfirmed)) throw error;
    const { lead, losses } = error.unconfirmed;
    const agreed = await dialog("Some of your own work would go", (close) => [
      h("p", `${lead}:`),
      h(
        "ul",
        losses.map((loss) => h("li", loss)),
      ),
      h(
        "div.row.end",
        button("Cancel", close),
        button("Go ahead", () => close(true), { kind: "danger" }),
      ),
    ]);
    if (agreed) await send(true);
  }
}
