// Saves on their way through `rules_core/tools/campaign/saves.py`.

import { notify } from "../controls/notice.js";
import { call } from "../runtime/bridge.js";
import { download } from "./files.js";
import { readSave } from "./library.js";

/** @typedef {import("./library.js").Save} Save */

/** @template {keyof py.Tools["saves"]} O @param {O} op @param {object} [body] */
export const askSaves = (op, body = {}) => call("saves", { op, ...body }, { packs: [] });

/**
 * A stored save, checked and in the newest format.
 * @param {string} id
 * @param {string} [kind] Refuses any other.
 * @returns {Promise<{card: import("./library.js").Card, save: Save} | null>}
 */
export async function openStored(id, kind = "") {
  const stored = await readSave(id);
  if (!stored) return null;
  const { save } = await askSaves("check_stored", { save: stored.save, kind });
  return { card: stored.card, save };
}

/** @param {Save} save @param {string} title */
export async function exportSave(save, title) {
  offer(await askSaves("write_file", { save, title }));
}

/** @param {py.campaign.Download} written */
export function offer({ file, text, warning }) {
  download(file, text);
  if (warning) notify(warning, { alarm: true });
}
