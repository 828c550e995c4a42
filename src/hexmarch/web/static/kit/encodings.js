/** A choice of encoding, for a file whose letters have come out wrong. */

import { field } from "./forms.js";

const ENCODINGS = [
  ["utf-8", "Unicode (UTF-8)"],
  ["utf-16", "Unicode (UTF-16)"],
  ["cp1252", "Western European (Windows)"],
  ["mac-roman", "Western European (Mac)"],
  ["cp1250", "Central European (Windows)"],
  ["cp1251", "Cyrillic (Windows)"],
  ["koi8-r", "Cyrillic (KOI8-R)"],
  ["cp1253", "Greek (Windows)"],
  ["cp1254", "Turkish (Windows)"],
  ["cp1257", "Baltic (Windows)"],
  ["cp932", "Japanese (Shift JIS)"],
  ["gb18030", "Chinese, simplified"],
  ["big5", "Chinese, traditional"],
  ["cp949", "Korean"],
];

/**
 * @param {string} used The encoding that the file was read in.
 * @param {(encoding: string) => unknown} onchange
 * @param {string} [label] For a screen that reads more than one file.
 */
export function encodingChoice(used, onchange, label = "Encoding") {
  const value = used.toLowerCase().replace("windows-", "cp").replace("-sig", "");
  const listed = ENCODINGS.some(([name]) => name === value);
  const options = listed ? ENCODINGS : [[value, used], ...ENCODINGS];
  return field({ name: "encoding", label, type: "select", half: true, options, value }, onchange);
}
