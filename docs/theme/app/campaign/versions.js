// Changes records from outside their own tools, in a way that can be taken back.

import { Refused } from "../runtime/bridge.js";
import { readRecords } from "../storage/library.js";
import { randomId } from "../storage/writing.js";
import { askHome } from "./words.js";

/** @typedef {import("../storage/writing.js").Writing} Writing */
/** @typedef {import("../frame/open-save.js").Version} Version */
/** @typedef {Record<string, {edition: string, other: Version}>} WayBack As in a tool's undo step. */

/** @param {Writing} writing @param {import("../storage/library.js").Kept} kept @param {Version} version */
function bring(writing, { card, body }, { format, state, ...about }) {
  writing.change(card, { ...about, changed: Date.now() }, { ...body, format, state });
}

/**
 * @param {Writing} writing
 * @param {import("../storage/library.js").Kept} kept
 * @param {py.frame.WrittenRecord} record
 * @param {Version["change"]} change
 * @returns {WayBack}
 */
export function replaceRecord(writing, kept, { title, references, format, state }, change) {
  const [{ card, body }, edition] = [kept, randomId()];
  bring(writing, kept, { edition, title, references, change, format, state });
  const about = { edition: card.edition, title: card.title, references: card.references };
  const other = { ...about, change: card.change, format: body.format, state: body.state };
  return { [card.id]: { edition, other } };
}

/** Refuses, and names the change, if one of them has been changed since. @param {Writing} writing @param {WayBack} wayBack */
export async function takeBack(writing, wayBack) {
  const records = await readRecords(Object.keys(wayBack));
  for (const [id, { edition, other }] of Object.entries(wayBack)) {
    const kept = records.get(id);
    if (!kept) continue;
    const { title, change } = kept.card;
    if (kept.card.edition !== edition) {
      const message = await askHome("overtaken", { record: title, place: change?.title ?? title });
      throw new Refused({ key: "campaign_home.overtaken", message });
    }
    bring(writing, kept, other);
  }
}
