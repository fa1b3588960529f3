// Brings a file into the campaign page. A backup is restored whole, or nothing changes.

import { button } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { openDialog } from "../../controls/dialog.js";
import { segmented } from "../../controls/fields.js";
import { notify } from "../../controls/notice.js";
import { html } from "../../lit.js";
import { currentCampaign } from "../../storage/campaigns.js";
import { askSaves } from "../../storage/exchange.js";
import { upload } from "../../storage/files.js";
import { keepInOrder } from "../../storage/library.js";
import { commit } from "../../storage/store.js";
import { arrive } from "../arrivals/index.js";
import { kinds, MOMENT, words } from "../words.js";
import { Plan } from "./plan.js";
import { withProgress } from "./progress.js";
import { readBackup } from "./reading.js";

/** @typedef {import("./plan.js").Clash} Clash */

/** @param {File} file A backup, an exported campaign, or a single save. */
export async function restore(file) {
  const backup = await withProgress(words.reading, (show) => readBackup(file, show));
  if (!backup) return takeSave(file);
  for (;;) {
    const plan = await Plan.of(backup);
    if (plan.clashes.length && !(await decide(plan.clashes))) return;
    const written = await withProgress(words.restoring, async (show) =>
      commit(await plan.decided(), show),
    );
    // Another window has written meanwhile, so what differs must be found again.
    if (!written) continue;
    keepInOrder(false);
    const replaced = plan.clashes.filter(({ taken }) => taken);
    const details = [
      ...replaced.map(({ title }) => `${words.replaced}: ${title}`),
      ...plan.remarks,
    ];
    const message = await askSaves("restored", { added: plan.added, present: plan.present });
    return notify(message, { details, alarm: plan.remarks.length > 0 });
  }
}

/** @param {File} file */
async function takeSave(file) {
  const { save, title, seat } = await askSaves("read_file", await upload(file));
  const [scene, campaign] = [!kinds.get(save.kind)?.record, await currentCampaign()];
  const id = await arrive({ save, title, from: "file", seat, scene, campaign });
  if (id && !document.querySelector(".gw-notice"))
    notify(`${words.taken_in}: ${save.name || title}`);
}

/** @param {Clash[]} clashes */
function decide(clashes) {
  const sides = [
    { id: false, name: words.keep_ours },
    { id: true, name: words.take_backups },
  ];
  return openDialog(
    words.clashes,
    ({ close, update }) => {
      /** @param {Clash[]} some @param {string} label */
      const choice = (some, label) => {
        const agreed = some.every(({ taken }) => taken === some[0].taken) ? some[0].taken : null;
        return segmented(label, agreed, sides, (taken) => {
          for (const clash of some) clash.taken = Boolean(taken);
          update();
        });
      };
      /** @param {string} title @param {Clash[]} some @param {unknown} [more] */
      const row = (title, some, more) =>
        html`<div class="gw-clash"><div><strong>${title}</strong>${more}</div>${choice(some, title)}</div>`;
      return html`<p>${words.clashes_hint}</p>
        ${clashes.length > 2 ? row(words.all_of_them, clashes) : ""}
        ${clashes.map((clash) => row(clash.title, [clash], dates(clash)))}
        <div class="gw-row">
          ${button(words.go_on_restoring, () => close(true), { look: "primary", name: "confirm" })}
          ${button(captions.cancel, () => close())}
        </div>`;
    },
    { wide: true },
  );
}

/** @param {Clash} clash */
function dates({ ours, theirs }) {
  if (!ours || !theirs || Number.isNaN(new Date(theirs).getTime())) return "";
  /** @param {string} label @param {number} time @param {number} other */
  const line = (label, time, other) =>
    html`<span class="gw-hint">${label}: ${MOMENT.format(time)}
      ${time > other ? html`<span class="gw-chip">${words.is_newer}</span>` : ""}</span>`;
  return [line(words.here, ours, theirs), line(words.in_backup, theirs, ours)];
}
