/** Save points, play that was undone, and backups. */

import { api } from "../../kit/api.js";
import { button, iconButton } from "../../kit/controls.js";
import { askForm, busy, confirm, toast } from "../../kit/dialogs.js";
import { empty, fold, row } from "../../kit/display.js";
import { h } from "../../kit/dom.js";
import { signal } from "../../kit/signals.js";
import { count } from "../../kit/words.js";
import { backupList, whenMade } from "../../safekeeping/backups.js";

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

  /** @param {Server.Point} point */
  async function restore(point) {
    await api.post("/api/points/restore", { point: point.id, revision: app.revision });
    toast(`Restored to ${point.moment}. What you left is still in the history.`, { kind: "good" });
  }

  /** @param {Server.Point[]} points */
  function listed(points) {
    const rows = points.map((point) => {
      const { name } = point;
      const forget = () => name && api.post("/api/points/forget", { name });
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
    const field = { label: "Name", required: true, placeholder: "Before the barrow" };
    return askForm("Save point", [{ name: "name", ...field }], (values) =>
      api.post("/api/points/save", values),
    );
  }

  async function history() {
    void app.revision; // Read, so that this runs again after each order.
    const { saved, recent, undone } = await api.get("/api/points");
    const save = button("Name this moment", nameThisMoment, { icon: "flag" });
    return [
      saved.length
        ? [listed(saved), row(save)]
        : empty("Name a moment, to come back to it later.", save),
      recent.length > 1 && fold("Earlier orders", listed(recent.slice(1))),
      undone.length > 0 && fold("Play that was undone", listed(undone)),
    ];
  }

  /** @param {string} name */
  async function putBack(name) {
    const isHeld = await busy("Restoring", api.post("/api/backups/restore", { name }));
    const held = isHeld ? " The player screen is held." : "";
    toast(`Restored. What it replaced is kept among the backups.${held}`, { kind: "good" });
    backupsMade.value += 1;
  }

  /** @param {Server.BackupShown} backup */
  async function restoreBackup({ name, moment, last_order: last }) {
    const where = moment ? `Play goes to ${moment.toLowerCase()}, just after: “${last}” ` : "";
    const text = `${where}Nothing is lost: the campaign as it is now is kept as a backup.`;
    if (await confirm("Restore this backup?", text, { yes: "Restore" })) await putBack(name);
  }

  /** @param {Server.BackupShown} backup */
  async function deleteBackup(backup) {
    const text = `${backup.label}, ${whenMade(backup)}. This cannot be undone.`;
    if (!(await confirm("Delete this backup?", text, { yes: "Delete", danger: true }))) return;
    await api.post("/api/backups/delete", { name: backup.name });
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
    void [app.revision, backupsMade.value];
    const { folder, backups } = await api.get("/api/backups");
    /** @param {Server.BackupShown} backup */
    const controls = (backup) => [
      button("Restore", () => restoreBackup(backup), { small: true }),
      iconButton("trash", "Delete this backup", () => deleteBackup(backup), { small: true }),
    ];
    const dump = () => busy("Writing the campaign", api.download("/api/dump"));
    return [
      backups.length > 0 && backupList(backups, controls),
      h("p.hint", { title: folder }, "One is made every 15 minutes of play, and on closing."),
      row(
        button("Back up now", backUp),
        button("Check the file", check),
        button("Save as JSON", dump, { icon: "download" }),
      ),
    ];
  }

  function alarm() {
    const raised = app.part("alarm");
    if (!raised) return null;
    const { text, backup } = raised;
    const dismiss = () => api.post("/api/backups/dismiss-alarm");
    const seeBackups = () => (app.tab.value = "campaign");
    const ways = backup
      ? [
          button("Bring that play back", () => putBack(backup), { kind: "primary" }),
          button("Keep this copy", dismiss),
        ]
      : [button("See the backups", seeBackups), button("Dismiss", dismiss)];
    return h("div.card.danger.stack", { role: "alert" }, h("p", text), row(ways));
  }

  app.card({ order: 0, render: alarm });
  app.section({ tab: "campaign", order: 60, title: "Save points", render: history });
  app.section({ tab: "campaign", order: 70, title: "Backups", render: backups });
}
