// Saves on their way between the campaign, which stores them bare, and files, which hold them whole.

import { notify } from "../controls/notice.js";
import { call, Refused } from "../runtime/bridge.js";
import { download } from "./files.js";
import { givenRecords, readRecords, readSave, transact } from "./library.js";
import { freshDice, newCard } from "./writing.js";

/** @typedef {import("./library.js").Save} Save */
/** @typedef {import("./library.js").Card} Card */
/** @typedef {import("./writing.js").Writing} Writing */

/** @template {keyof py.Tools["saves"]} O @param {O} op @param {object} [body] */
export const askSaves = (op, body = {}) => call("saves", { op, ...body }, { packs: [] });

/** The options of a save that was written for this seat. @param {string} [seat] */
export const optionsOf = (seat) => (seat === "players" ? { players_copy: true } : {});

/** Asks a save's own tool about it. @template {keyof py.Frame} O @param {Save} save @param {O} op @param {object} [body] */
export function askTool({ kind, format, state, dice, packs }, op, body = {}) {
  const tool = /** @type {import("../frame/saved-tool.js").Kind} */ (kind);
  return call(tool, { op, format, state, dice, ...body }, { packs });
}

/**
 * A save as it is stored. One from the first release gets its id, and its people their records.
 * @param {string} id
 * @param {number} [events] How much of the end of its log to read.
 * @returns {Promise<import("./library.js").Stored | null>}
 */
export async function readSettled(id, events) {
  const stored = await readSave(id, events);
  if (!stored?.card.released) return stored;
  await transact(async (writing) => {
    const { card, save } = (await readSave(id, 0)) ?? {};
    if (!card?.released || !save) return;
    const { state, format, references, records } = await askTool(save, "part", { id });
    for (const [other, record] of Object.entries(records)) {
      addRecord(writing, other, record, card, save.packs, card.changed);
    }
    writing.change(card, { released: false, references }, { format, state, dice: save.dice });
  });
  return readSave(id, events);
}

/** The newest format of each kind. @type {Map<string, number>} */
const formats = new Map();

/**
 * A stored save with its people and ships inside, in the newest format, and the records in it.
 * @param {string} id
 * @param {number} [events] How much of the end of its log to read.
 */
export async function wholeSave(id, events) {
  const stored = await readSettled(id, events);
  if (!stored) return null;
  const { card, save, options } = stored;
  const records = await readRecords(card.references);
  const given = card.rehearsal ? null : givenRecords(records.values());
  if (card.record)
    records.set(id, {
      card,
      body: { options, format: save.format, state: save.state, dice: save.dice },
    });
  const format = formats.get(card.kind) ?? (await askTool({ ...save, packs: [] }, "words")).format;
  formats.set(card.kind, format);
  const state = await askTool(save, "whole", { records: given });
  return { card, save: /** @type {Save} */ ({ ...save, format, state }), records, options };
}

/**
 * A record that is new to the campaign. It plays by the packs of the save that brought it.
 * @param {Writing} writing
 * @param {string} id
 * @param {py.frame.WrittenRecord} record
 * @param {Card} from
 * @param {string[]} packs
 * @returns {import("./library.js").Kept}
 */
export function addRecord(writing, id, record, from, packs, changed = Date.now()) {
  const { kind, title, references, format, state } = record;
  const { campaign, follows } = from;
  const card = newCard({ id, kind, title, references, campaign, follows, changed, record: true });
  const body = { format, state, dice: freshDice() };
  writing.put("packs", id, packs);
  return { card: writing.change(card, {}, body), body };
}

/**
 * Stores a whole person or ship as somebody new, with everyone in it.
 * @param {Save} save
 * @param {Partial<Card> & {title: string, campaign: string}} about
 */
export async function addCopy(save, about) {
  const { id, state, format, references, records } = await askTool(save, "part", { copy: true });
  const card = newCard({ ...about, id, references, kind: save.kind, record: true });
  return transact(async (writing) => {
    for (const [other, record] of Object.entries(records)) {
      addRecord(writing, other, record, card, save.packs);
    }
    return writing.save(card, { ...save, format, state });
  });
}

/** @param {Save} save A whole one. @param {string} title @param {Record<string, unknown>} [options] */
export async function exportSave(save, title, options) {
  const seat = options?.players_copy ? "players" : "gm";
  offer(await askSaves("write_file", { save, title, seat }));
}

/** A save that cannot be opened is given as it is stored. @param {Card} card */
export async function exportStored({ id, title, damaged }) {
  try {
    const whole = damaged ? null : await wholeSave(id);
    if (whole) return await exportSave(whole.save, title, whole.options);
  } catch (fault) {
    if (!(fault instanceof Refused)) throw fault;
  }
  const { save } = (await readSave(id)) ?? {};
  const text = typeof save?.state === "string" ? save.state : JSON.stringify(save);
  if (save) download(`greywing-${id}.damaged.json`, text);
}

/** @param {py.campaign.Download} written */
export function offer({ file, text, warning }) {
  download(file, text);
  if (warning) notify(warning, { alarm: true });
}
