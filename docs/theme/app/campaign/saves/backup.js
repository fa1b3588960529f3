// The whole campaign as one file, and back. Restoring only ever adds.

import { captions } from "../../controls/captions.js";
import { notify } from "../../controls/notice.js";
import { call } from "../../runtime/bridge.js";
import { activePacks, storedPacks, storePacks } from "../../storage/active-packs.js";
import { askSaves, offer, takeIn, wholeSave } from "../../storage/exchange.js";
import { upload } from "../../storage/files.js";
import { listSaves, writeSave } from "../../storage/library.js";
import { asReleased } from "../../storage/released.js";

async function keptSaves() {
  const cards = (await listSaves()).filter((card) => !card.deleted && !card.damaged);
  const stored = await Promise.all(cards.map((card) => wholeSave(card.id)));
  return stored.flatMap((each) => each?.save ?? []);
}

export async function backUp() {
  const date = new Date().toISOString().slice(0, 10);
  offer(
    await askSaves("write_backup", { saves: await keptSaves(), packs: await storedPacks(), date }),
  );
}

/** @param {import("../../storage/library.js").Save} save */
const fingerprint = ({ kind, name, state, dice }) => JSON.stringify([kind, name, dice, state]);

/** @param {File} file */
export async function restore(file) {
  const { saves, packs, refused } = await askSaves("restore", await upload(file));
  const present = new Set((await keptSaves()).map(fingerprint));
  const missing = saves.filter(({ save }) => !present.has(fingerprint(save)));
  // The file lists the newest first.
  for (const { save, title } of missing.reverse()) {
    if (asReleased(save.kind).record) await takeIn(save, { title });
    else await writeSave(save, { title, rehearsal: true });
  }
  const packNotes = await restorePacks(packs);
  const counts = { added: missing.length, present: saves.length - missing.length };
  const details = [...refused, ...packNotes];
  notify(await askSaves("restored", counts), { details, alarm: details.length > 0 });
}

/**
 * @param {import("../../storage/active-packs.js").StoredPack[]} packs
 * @returns {Promise<string[]>} What the reader should know about them.
 */
async function restorePacks(packs) {
  const own = await storedPacks();
  /** @param {typeof packs[0]} pack */
  const twinOf = (pack) => own.find(({ id, game }) => id === pack.id && game === pack.game);
  const differing = packs.filter((pack) => (twinOf(pack) ?? pack).text !== pack.text);
  const notes = differing.map(({ id }) => `${id}: ${captions.pack_kept}`);
  let added = packs.filter((pack) => !twinOf(pack));
  const together = [...(await activePacks()), ...added.filter((p) => p.active).map((p) => p.text)];
  try {
    await call("saves", { op: "try_packs" }, { packs: together });
  } catch {
    added = added.map((pack) => ({ ...pack, active: false }));
    notes.push(captions.packs_switched_off);
  }
  if (added.length) await storePacks([...own, ...added]);
  return notes;
}
