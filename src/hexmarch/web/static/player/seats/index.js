/** What a player has from a seat of their own. Every screen of the party sees what is proposed. */

import { addDie } from "./die.js";
import { addProposals } from "./proposals.js";
import { atAGlance, sheets } from "./sheet.js";

/** @param {import("../screen.js").Screen} screen */
export default function (screen) {
  const present = () => screen.part("party").members.map(({ name }) => name);
  screen.fact({ order: 90, render: () => screen.seat && atAGlance(screen.seat, present()) });
  screen.section({ order: 5, render: () => screen.seat && sheets(screen.seat, present()) });
  addProposals(screen);
  addDie(screen);
}
