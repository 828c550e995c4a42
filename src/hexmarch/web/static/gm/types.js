/** The shapes that the server sends. Durations are seconds. */

/** @typedef {import("../map/hexes.js").Hex} Hex */
/** @typedef {import("../kit/display.js").Reason} Reason */

/**
 * @typedef {object} Member
 * @property {string} name
 * @property {string | null} load
 * @property {number | null} base_movement
 * @property {number | null} fatigue
 * @property {number | null} exhaustion
 * @property {boolean} at_risk
 * @property {boolean} guide
 * @property {number} slots
 * @property {number} filled
 * @property {number} carried
 * @property {string | null} rides
 * @property {number} corpus
 * @property {number} constitution
 * @property {number} survival
 * @property {number} cartography
 * @property {string[]} traits
 * @property {number} vitality
 * @property {number} corpus_score
 */

/**
 * @typedef {object} Leg A step or an exploration that is part paid.
 * @property {string} to
 * @property {Hex} to_hex
 * @property {boolean} exploring
 * @property {boolean} off_road
 * @property {"arrive" | "delay" | "blocked" | "stray" | "explore"} fate
 * @property {number} spent_s
 * @property {number} left_s
 */

/**
 * @typedef {object} DiceQuestion
 * @property {"dice"} asks
 * @property {string} text
 * @property {number} dice
 * @property {number} sides
 * @property {("pass" | "fail" | "lost")[]} rulings
 * @property {Reason[]} reasons
 */
/** @typedef {{asks: "terrain", text: string, source: string}} TerrainQuestion */

/**
 * @typedef {object} Status
 * @property {boolean} lost
 * @property {string | null} tier
 * @property {string} here
 * @property {Hex} here_hex
 * @property {string} believed_here
 * @property {Hex} believed_hex
 * @property {string | null} terrain
 * @property {number} day
 * @property {string} time
 * @property {number} watch
 * @property {boolean} night
 * @property {string} weather
 * @property {number} day_s
 * @property {number} day_left_s
 * @property {number} travelled_today_s
 * @property {number | null} exhaustion_days
 * @property {number | null} speed_kmh
 * @property {string | null} gait
 * @property {Reason | null} slowest
 * @property {string | null} hint
 * @property {Member[]} party
 * @property {Leg | null} leg
 * @property {string | null} cannot_reorient
 * @property {DiceQuestion | TerrainQuestion | null} question
 */

/**
 * @typedef {object} Entry A line of the journal.
 * @property {number} day
 * @property {string} time
 * @property {string} kind
 * @property {string} text
 * @property {Hex} hex
 * @property {Reason[]} [reasons]
 */

/**
 * @typedef {object} Outcome
 * @property {Status} status
 * @property {number} revision
 * @property {boolean} changed
 * @property {Entry[]} entries
 * @property {string[]} remarks
 * @property {string | null} halted
 * @property {(number | string)[]} unused_rolls
 */

/**
 * @typedef {object} Preview A step, before it is taken.
 * @property {string} hex
 * @property {string} true_hex
 * @property {boolean} adjacent
 * @property {string | null} terrain
 * @property {string | null} refusal
 * @property {string | null} warning
 * @property {number | null} seconds
 * @property {number | null} left_s
 * @property {Reason[]} reasons
 * @property {number | null} dc
 * @property {Reason[]} dc_reasons
 * @property {string | null} guide
 * @property {number} modifier
 * @property {number} edge
 * @property {number | null} p_arrive
 * @property {number | null} p_lost
 */

export {};
