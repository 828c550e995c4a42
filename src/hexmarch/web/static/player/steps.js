/** The way that the party has just come. One update may tell of many steps, as may a phone's waking. */

/**
 * Each call gives the hexes that the journal has told of entering since the last, in order.
 * @param {import("./screen.js").Screen} screen
 */
export function followSteps(screen) {
  let told = Infinity;
  let party = screen.party;
  return () => {
    const entries = screen.rows("journal").entries();
    const after = party === screen.party ? told : Infinity;
    told = Math.max(-1, ...entries.map(([number]) => number));
    party = screen.party;
    return entries.flatMap(([number, { kind, hex }]) =>
      number > after && kind === "travel" ? [hex] : [],
    );
  };
}
