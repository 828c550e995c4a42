/** A list of backups, as the Campaign tab and the start page both show it. */

import { badge } from "../kit/display.js";
import { h } from "../kit/dom.js";

/** @param {Server.BackupShown} backup */
export function whenMade({ made }) {
  return new Date(made).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/**
 * @param {Server.BackupShown[]} backups
 * @param {(backup: Server.BackupShown) => import("../kit/dom.js").Content} controls
 */
export function backupList(backups, controls) {
  const rows = backups.map((backup) => {
    const about = h(
      "div.grow",
      { title: backup.last_order },
      h("div", backup.moment ?? "Unreadable", backup.lasting && [" ", badge("Kept")]),
      h("div.small.muted", backup.label),
      h("div.small.muted", whenMade(backup)),
    );
    return h("li.row", about, controls(backup));
  });
  return h("ul.list", { "aria-label": "Backups" }, rows);
}
