/** Campaigns that are missing or damaged, and bringing them back from their backups. */

import { api } from "../kit/api.js";
import { button } from "../kit/controls.js";
import { dialog } from "../kit/dialogs.js";
import { badge, row } from "../kit/display.js";
import { h } from "../kit/dom.js";
import { backupList } from "../safekeeping/backups.js";

/**
 * @typedef {object} Ways
 * @property {(path: string, backup: string) => unknown} recover
 * @property {() => unknown} find Ask where a file is now.
 */

/**
 * @param {Server.LostCampaign[]} lost
 * @param {Ways} ways
 */
export function recovery(lost, ways) {
  /** @param {Server.LostCampaign} campaign */
  const line = (campaign) =>
    h(
      "li.row",
      { title: campaign.path },
      h("b.grow", campaign.name),
      badge(campaign.is_missing ? "Missing" : "Damaged", "danger"),
      button("Recover…", () => offer(campaign, ways), { small: true }),
    );
  const list = h("ul.list", { "aria-label": "Campaigns to recover" }, lost.map(line));
  return lost.length > 0 && h("section.stack", h("h2", "Recover"), list);
}

/**
 * @param {Server.LostCampaign} campaign
 * @param {Ways} ways
 */
function offer({ name, path, is_missing: isMissing, backups }, { recover, find }) {
  const story = isMissing
    ? `There is no longer a file at ${path}. Choose a backup to bring the campaign back.`
    : `${path} is damaged. Choose a backup to take its place. The damaged file is kept with them.`;
  async function forget() {
    await api.post("/api/start/forget", { path });
    location.reload();
  }
  return dialog(`Recover ${name}`, () => [
    h("p", story),
    backupList(backups, (backup) =>
      button("Restore", () => recover(path, backup.name), {
        small: true,
        kind: backup === backups[0] ? "primary" : undefined,
      }),
    ),
    isMissing &&
      row(
        button("I moved it…", find),
        button("Take it off this list", forget, { kind: "quiet", title: "Its backups stay." }),
      ),
  ]);
}
