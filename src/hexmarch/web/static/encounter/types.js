/** An encounter as the server sends it. The players' has only some of a token's fields. */

/** @typedef {"walk" | "run" | "combat"} Mode */

/**
 * @typedef {object} Token
 * @property {string} name
 * @property {boolean} foe
 * @property {number} number
 * @property {[number, number]} at Metres east and south of the field's origin.
 * @property {{to: string, metres: number, band: string} | null} range
 * @property {boolean} surprised
 * @property {Mode} [mode]
 * @property {"ground" | "climb" | "swim"} [footing]
 * @property {number} [reach_m]
 * @property {boolean} [drowning]
 * @property {boolean} [hidden]
 * @property {string} [known_as]
 * @property {number} [base]
 * @property {string | null} [borne_by]
 * @property {string | null} [cannot_run]
 * @property {Partial<Record<Mode, number>>} [rates]
 * @property {number} [corpus]
 * @property {number | null} [vitality]
 * @property {number | null} [corpus_score]
 * @property {{way: string, token: string, goal: [number, number], rounds: number | null} | null} [course]
 */

/**
 * @typedef {object} Field
 * @property {number} round
 * @property {boolean} [shown]
 * @property {import("../map/hexes.js").Hex} origin
 * @property {number} hex_metres
 * @property {number} finest
 * @property {Record<string, number>} bands
 * @property {Record<Mode, string>} consequences
 * @property {Token[]} tokens
 */

export {};
