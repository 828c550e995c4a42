/** A folder of notes, chosen or dropped. It travels as one file, whose name ends in a slash. */

import { button, occupy } from "./controls.js";
import { h } from "./dom.js";

/** @typedef {[path: string, file: File]} Note */

/** @param {File} file */
export const isFolder = (file) => file.name.endsWith("/");

/** Folders such as `.obsidian` are not the GM's writing. @param {string} path */
const isNote = (path) => /\.(md|markdown|txt)$/i.test(path) && !/(^|\/)\./.test(path);

/** The server works out the encoding, so the bytes go as they are. @param {File} file */
async function inBase64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @type {(name: string, notes: Note[]) => Promise<File>} */
async function packed(name, notes) {
  const wanted = notes.filter(([path]) => isNote(path));
  const files = await Promise.all(wanted.map(async ([path, file]) => [path, await inBase64(file)]));
  return new File([JSON.stringify(Object.fromEntries(files))], `${name}/`);
}

/** @type {(entry: FileSystemEntry, path: string) => Promise<Note[]>} */
async function notesIn(entry, path) {
  if (entry.isFile) {
    const { file } = /** @type {FileSystemFileEntry} */ (entry);
    return isNote(path) ? [[path, await new Promise(file.bind(entry))]] : [];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Promise<Note[]>[]} */
  const found = [];
  for (;;) {
    // A folder is listed a hundred entries at a time.
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return (await Promise.all(found)).flat();
    const shown = batch.filter(({ name }) => !name.startsWith("."));
    found.push(...shown.map((each) => notesIn(each, path ? `${path}/${each.name}` : each.name)));
  }
}

/**
 * What was dropped. A folder, or several Markdown notes, come as one file.
 * @param {DataTransfer} dropped It is emptied when its event ends, so call this at once.
 * @returns {Promise<File[]>}
 */
export async function filesDropped(dropped) {
  const files = [...dropped.files];
  const entries = [...dropped.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.some(({ isDirectory }) => isDirectory)) {
    const alone = entries.length === 1;
    const notes = await Promise.all(entries.map((each) => notesIn(each, alone ? "" : each.name)));
    return [await packed(alone ? entries[0].name : "Notes", notes.flat())];
  }
  if (files.filter(({ name }) => /\.(md|markdown)$/i.test(name)).length < 2) return files;
  /** @type {Note[]} */
  const notes = files.map((file) => [file.name, file]);
  return [await packed("Notes", notes)];
}

/**
 * @param {string} label
 * @param {(folder: File) => unknown} onfolder
 * @param {{small?: boolean}} [options]
 */
export function folderPicker(label, onfolder, options) {
  const input = h("input", { type: "file", hidden: true, "aria-label": label });
  input.webkitdirectory = true;
  const opener = button(label, () => input.click(), { icon: "upload", ...options });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (!files.length) return;
    const [name] = files[0].webkitRelativePath.split("/");
    /** @type {Note[]} */
    const notes = files.map((file) => [file.webkitRelativePath.slice(name.length + 1), file]);
    occupy(opener, async () => onfolder(await packed(name, notes)));
  });
  return h("span.live", opener, input);
}
