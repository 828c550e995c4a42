/** Sending a map file and its tilesets, from the start page or the GM's screen. */

import { api } from "./api.js";
import { toast } from "./dialogs.js";
import { isFolder } from "./folders.js";

/** @typedef {{name?: string, tilesets: string[]}} Sent The names that the server holds them by. */

export const SHEET_FILES = [".csv", ".tsv", ".xlsx", ".ods", ".txt", ".md", ".markdown", ".zip"];
const OTHER_FILES = [
  ".wxx",
  ".hxm",
  ".hexfriend",
  ".map",
  ".tmx",
  ".tmj",
  ".json",
  ".tsx",
  ".tsj",
  ".tx",
  ".tj",
  ".tiled-project",
  ".xml",
  ".xls",
];
export const MAP_FILES = [...OTHER_FILES, ...SHEET_FILES];

const HANDED_OVER = "hexmarch map files";

/** @type {(file: File, endings: string[]) => boolean} */
const endsIn = (file, endings) => endings.some((end) => file.name.toLowerCase().endsWith(end));
/** @param {File} file */
export const isMapFile = (file) => isFolder(file) || endsIn(file, MAP_FILES);
/** @param {File} file */
export const isSheet = (file) => isFolder(file) || endsIn(file, SHEET_FILES);
/** Without the slash that marks a folder. @param {string} name */
export const titleOf = (name) => name.replace(/\/$/, "");

/**
 * Tilesets that come alone join the files sent `before`.
 * @param {File[]} files
 * @param {Sent} [before]
 * @returns {Promise<Sent>}
 */
export async function sendMapFiles(files, before = { tilesets: [] }) {
  const wanted = files.length > 1 ? files.filter(isMapFile) : files;
  const tilesets = [];
  const maps = [];
  for (const file of [...wanted].sort((a, b) => +isSheet(a) - +isSheet(b))) {
    const receipt = await api.upload("/api/import/file", file);
    if (receipt.is_tileset) tilesets.push(file.name);
    else maps.push(file.name);
  }
  if (maps.length > 1) toast(`A campaign has one map, so only ${maps[0]} is read.`);
  const earlier = maps.length && before.name ? [] : before.tilesets;
  return { name: maps[0] ?? before.name, tilesets: [...new Set([...earlier, ...tilesets])] };
}

/**
 * Go to the start page, which makes a new campaign from these files.
 * @param {File[]} files
 */
export async function handOver(files) {
  sessionStorage.setItem(HANDED_OVER, JSON.stringify(await sendMapFiles(files)));
  location.assign("/start#new");
}

/** @returns {Sent | null} */
export function takeHandedOver() {
  const kept = sessionStorage.getItem(HANDED_OVER);
  sessionStorage.removeItem(HANDED_OVER);
  return kept ? JSON.parse(kept) : null;
}
