// Takes other tools' saves into play, and writes the results back to them.

import { filled } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { notify } from "../../controls/notice.js";
import { nothing } from "../../lit.js";
import { openStored } from "../../storage/exchange.js";

/** @typedef {import("./page.js").Tracker} Tracker */

/**
 * @param {Tracker} tool @param {py.kosmos.tracker.FromSave} offer
 * @param {(state: unknown) => unknown} [part] What the command takes of the save; nothing calls it off.
 */
export async function takeSave(tool, { take, kind, id_slot }, part = (state) => state) {
  const save = await tool.pickSave(kind, take.caption);
  const taken = save && part(save.state);
  if (!save || !taken) return false;
  return tool.send(filled({ command: filled(take, taken), slot: id_slot }, save.id));
}

/** @param {py.kosmos.tracker.FromSave} offer @param {() => unknown} run */
export const saveButton = ({ take }, run) =>
  button(take.caption, run, { icon: "folder", name: take.id, whyNot: take.why_not });

/** @param {Tracker} tool @param {"primary"} [look] */
export function carryBackButton(tool, look) {
  if (!tool.view.sources.length) return nothing;
  const options = { look, name: "carry-back", whyNot: tool.view.why_not_now };
  return button(tool.words.carry_back, () => carryBack(tool), options);
}

/** A saved ship may have changed meanwhile, so its changes are taken in before it is written. @param {Tracker} tool */
async function carryBack(tool) {
  const missing = [];
  for (const { id, names, sync } of tool.view.sources) {
    const stored = sync && (await tool.session.inTurn(() => openStored(id)));
    if (stored) await tool.session.inTurn(() => tool.session.addPacks(stored.save.packs));
    if (stored && !(await tool.send(filled(sync, stored.save.state)))) return;
    const written = await tool.updateSave(id, "carry_back", { id });
    if (written === undefined) return;
    if (!written) missing.push(...names);
  }
  if (missing.length) notify(tool.words.sheets_missing, { details: missing, alarm: true });
  else notify(tool.words.carried_back);
}
