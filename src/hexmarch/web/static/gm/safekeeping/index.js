/** Save points, play that was undone, and backups. */

import { api } from "../../kit/api.js";
import { button, iconButton } from "../../kit/controls.js";
import { askForm, busy, confirm, toast } from "../../kit/dialogs.js";
import { empty, fold, row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { signal } from "../../kit/signals.js";
import { count } from "../../kit/words.js";

/** @typedef {{id: number, moment: string, summary: string, name: string | null}} Point */
/** @typedef {{name: string, made: string, day: number}} Backup */

/**
 * @param {string} title
 * @param {string} detail
 * @param {...import("../../kit/dom.js").Content} controls
 */
function item(title, detail, ...controls) {
  return h("li.row", h("div.grow", h("div", title), h("small.muted", detail)), controls);
}

/** @param {import("../app.js").App} app */
export default function (app) {
  const backupsMade = signal(0);

  /** @param {Point} point */
  async function restore(point) {
    await api.post("/api/points/restore", { point: point.id, revision: app.revision });
    toast(`Restored to ${point.moment}. What you left is still in the history.`, { kind: "good" });
  }

  /** @param {Point[]} points */
  function listed(points) {
    const rows = points.map((point) => {
      const { name } = point;
      const forget = () => api.post("/api/points/forget", { name });
      return item(
        name ?? point.summary,
        point.moment,
        button("Restore", () => restore(point), { small: true }),
        name && iconButton("trash", `Forget ${name}`, forget, { small: true }),
      );
    });
    return h("ul.list", rows);
  }

  function nameThisMoment() {
    const name = { name: "name", label: "Name", required: true, placeholder: "Before the barrow" };
    return askForm("Save point", [name], (values) => api.post("/api/points/save", values));
  }

  async function history() {
    const { saved, recent, undone } = await api.get("/api/points", { at: app.revision });
    const save = button("Name this moment", nameThisMoment, { icon: "flag" });
    return [
      saved.length
        ? [listed(saved), row(save)]
        : empty("Name a moment, to come back to it later.", save),
      recent.length > 1 && fold("Earlier orders", listed(recent.slice(1))),
      undone.length > 0 && fold("Play that was undone", listed(undone)),
    ];
  }

  /** @param {Backup} backup */
  async function restoreBackup({ name, day }) {
    const text = `The campaign goes back to day ${day}. It is backed up first, as it is now.`;
    if (!(await confirm("Restore this backup?", text, { yes: "Restore" }))) return;
    await busy("Restoring", api.post("/api/backups/restore", { name }));
    backupsMade.value += 1;
  }

  async function backUp() {
    await busy("Backing up", api.post("/api/backups/make"));
    backupsMade.value += 1;
  }

  async function check() {
    const orders = await busy("Checking the file", api.get("/api/check"));
    toast(`The file is sound, with ${count(orders, "order")}.`, { kind: "good" });
  }

  async function backups() {
    const { folder, trouble, backups } = await api.get("/api/backups", { at: backupsMade.value });
    /** @param {Backup} backup */
    const shown = (backup) =>
      item(
        new Date(backup.made).toLocaleString(undefined, {
          dateStyle: "medium",
          timeStyle: "short",
        }),
        `Day ${backup.day}`,
        button("Restore", () => restoreBackup(backup), { small: true }),
      );
    const dump = () => busy("Writing the campaign", api.download("/api/dump"));
    return [
      trouble && h("div.card.danger", trouble),
      backups.length > 0 && h("ul.list", { "aria-label": "Backups" }, backups.map(shown)),
      h("p.hint", { title: folder }, "A backup is made by itself every 15 minutes of play."),
      row(
        button("Back up now", backUp),
        button("Check the file", check),
        button("Save as JSON", dump, { icon: "download" }),
      ),
    ];
  }

  app.section({ tab: "campaign", order: 60, title: "Save points", render: history });
  app.section({ tab: "campaign", order: 70, title: "Backups", render: backups });
}
