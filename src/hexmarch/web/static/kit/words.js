/** Numbers and times as a GM would say them. These follow `hexmarch.words`. */

const MINUTE = 60;
const HOUR = 3600;
const DAY = 86400;

/** @param {number} value */
export function number(value) {
  return String(Math.round(value * 100) / 100);
}

/**
 * `2 h 40 min` or `3 days 4 h`: the two largest units that matter.
 * @param {number} seconds
 */
export function duration(seconds) {
  const total = seconds < HOUR ? Math.round(seconds) : Math.round(seconds / MINUTE) * MINUTE;
  const days = total >= 2 * DAY ? Math.floor(total / DAY) : 0;
  const left = total - days * DAY;
  const parts = [
    [days, "days"],
    [Math.floor(left / HOUR), "h"],
    [Math.floor((left % HOUR) / MINUTE), "min"],
    [left % MINUTE, "s"],
  ];
  const said = parts.filter(([size]) => size).slice(0, 2);
  return said.flat().join(" ") || "0 min";
}

/** "2 h 40", which fits where "2 h 40 min" does not. @param {number} seconds */
export function briefly(seconds) {
  return duration(seconds).replace(/^(\d+ (?:h|min) \d+) .*/, "$1");
}

/**
 * A chance from 0 to 1. Only the impossible reads 0%, and only the certain 100%.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  if (chance < 1 && chance >= 0.995) return ">99%";
  return `${Math.round(chance * 100)}%`;
}

/**
 * @param {number} size
 * @param {string} noun
 */
export function count(size, noun, plural = `${noun}s`) {
  return `${size.toLocaleString("en-GB")} ${size === 1 ? noun : plural}`;
}

/** @param {number} modifier */
export function signed(modifier) {
  return modifier < 0 ? `−${-modifier}` : `+${modifier}`;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const SPELLINGS = [..."abcdefghijklmnopqrstuvwxyz'", "ae", "oe", "ss"];
/** Made when first needed, since it takes as long as a frame. @type {Intl.Collator | undefined} */
let alike;

/** As it is typed in a search: “Søren” and “Þórr” are “soren” and “thorr”. @param {string} text */
export function searchable(text) {
  /** @param {string} letter */
  const plain = (letter) => {
    const { compare } = (alike ??= new Intl.Collator("en", { sensitivity: "base" }));
    return SPELLINGS.find((one) => !compare(one, letter)) ?? letter;
  };
  const bare = text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  return bare
    .replaceAll("þ", "th")
    .replaceAll("ı", "i")
    .replace(/[^ -~]/gu, plain);
}
