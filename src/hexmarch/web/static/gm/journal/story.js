/** Saving the journal as a story to read or share. */

import { api } from "../../kit/api.js";
import { button, choice } from "../../kit/controls.js";
import { busy } from "../../kit/dialogs.js";
import { row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { signal } from "../../kit/signals.js";

const EDITIONS = [
  [false, "For the GM"],
  [true, "For the players"],
];

/** @param {import("../app.js").App} app */
export function addStory(app) {
  const forPlayers = signal(/** @type {boolean} */ (true));

  /** @param {"md" | "html"} kind */
  const save = (kind) =>
    busy("Writing the story", api.download("/api/story", { kind, player: forPlayers.peek() }));

  app.section({
    tab: "journal",
    order: 10,
    title: "Save the story",
    folded: true,
    render: () => [
      choice("Edition", EDITIONS, forPlayers.value, (value) => (forPlayers.value = value)),
      h(
        "p.hint",
        forPlayers.value
          ? "Only what the party knows, on its own map."
          : "Where they really were, with every roll and secret.",
      ),
      row(
        button("Web page", () => save("html"), { icon: "download" }),
        button("Markdown", () => save("md"), { icon: "download" }),
      ),
    ],
  });
}
