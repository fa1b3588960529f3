// The saves in this browser, as they are stored. Nothing here needs Python.

import { currentCampaign, FIRST_CAMPAIGN } from "./campaigns.js";
import { commit, read, StorageFault } from "./store.js";
import { freshDice, LOG_PAGE, newCard, under, Writing } from "./writing.js";

export { RECORD, randomId } from "./writing.js";

/** @typedef {import("./writing.js").Save} Save */
/** @typedef {import("./writing.js").Card} Card */
/** @typedef {import("./writing.js").Body} Body */
/** @typedef {import("./writing.js").Entry} Entry */
/** @typedef {{card: Card, body: Body}} Kept */
/** @typedef {{card: Card, save: Save, options: Record<string, unknown>, entries: Entry[]}} Stored */

/** How much of its log an open save, and so a file, holds: `LONGEST_LOG` in Python. */
export const LONGEST_LOG = 2000;
/** So many of the latest saves keep their undo. */
const WITH_UNDO = 40;

/** A row that is no card is listed as a damaged save. @param {string} id @param {unknown} row @returns {Card} */
export function asCard(id, row) {
  const { kind, references, changed, logged, revision = "" } = Object(row);
  const counted =
    Number.isFinite(changed) && new Date(changed).getTime() >= 0 && Number.isInteger(logged);
  if (typeof kind === "string" && Array.isArray(references) && counted) return Object(row);
  const about = { id, kind: String(kind ?? ""), title: id, campaign: FIRST_CAMPAIGN, changed: 0 };
  return { ...newCard({ ...about, damaged: true }), revision };
}

/** Every card of every campaign, erased ones included, the newest first. */
export async function allCards() {
  const [ids, rows] = await read({ table: "cards", keys: true }, { table: "cards" });
  const cards = /** @type {string[]} */ (ids).map((id, place) => asCard(id, Object(rows)[place]));
  return cards.sort((a, b) => b.changed - a.changed);
}

/**
 * @param {string} [kind]
 * @param {string} [campaign] The current one unless given.
 * @returns {Promise<Card[]>} The newest first, those in the bin included.
 */
export async function listSaves(kind, campaign) {
  const [cards, within] = await Promise.all([
    allCards().catch(nothingIfBlocked),
    campaign ?? currentCampaign(),
  ]);
  return (cards ?? []).filter(
    (card) => card.campaign === within && !card.erased && (!kind || card.kind === kind),
  );
}

/** A browser that lets the site store nothing holds nothing of it. @param {unknown} fault */
export function nothingIfBlocked(fault) {
  if (fault instanceof StorageFault && fault.key === "storage_blocked") return null;
  throw fault;
}

/** @param {string[]} ids */
export async function readCards(ids) {
  const rows = await read(...ids.map((key) => ({ table: /** @type {const} */ ("cards"), key })));
  return rows.map((row, place) => (row === undefined ? null : asCard(ids[place], row)));
}

/** @param {string} id */
export const readCard = async (id) => (await readCards([id]))[0];

/**
 * A save as it is stored: bare, unless it is a rehearsal. `wholeSave` gives it with its people.
 * @param {string} id
 * @param {number} [events] How much of the end of its log to read.
 * @returns {Promise<Stored | null>}
 */
export async function readSave(id, events = LONGEST_LOG) {
  const card = await readCard(id);
  if (!card) return null;
  const [again, body, packs = [], rows] = await read(
    { table: "cards", key: id },
    { table: "states", key: id },
    { table: "packs", key: id },
    logFrom(id, events ? card.logged - events - LOG_PAGE : Infinity),
  );
  if ((Object(again).revision ?? "") !== card.revision) return readSave(id, events);
  const { format, state, dice, options = {} } = /** @type {Body} */ (Object(body));
  const entries = /** @type {Entry[]} */ (rows);
  const save = { kind: card.kind, format, name: card.name, state, dice, packs: Object(packs) };
  return { card, options, entries, save: { ...save, log: eventsOf(entries, events) } };
}

/** @param {Entry[]} entries @param {number} [most] */
export const eventsOf = (entries, most = LONGEST_LOG) =>
  entries.flatMap((entry) => entry.events).slice(-most);

/** @param {string} id @param {number} place @returns {import("./database.js").Query} */
const logFrom = (id, place) => ({ table: "log", range: [[id, place], under(id)[1]] });

/** A save's log, with the time of each command. @param {string} id @param {number} [place] */
export const readLog = async (id, place = 0) =>
  /** @type {Entry[]} */ ((await read(logFrom(id, place)))[0]);

/** All that was logged between two times, in every save of every campaign, the oldest first. */
export async function readLogs(from = 0, to = Infinity) {
  const [entries] = await read({ table: "log", index: "time", range: [from, to] });
  return /** @type {Entry[]} */ (entries);
}

/** These records, and all that they refer to; those that are missing are left out. @param {string[]} ids */
export async function readRecords(ids) {
  /** @type {Map<string, Kept>} */
  const records = new Map();
  const asked = new Set(ids);
  for (let next = [...asked]; next.length; ) {
    const tables = /** @type {const} */ (["cards", "states"]);
    const rows = await read(...next.flatMap((key) => tables.map((table) => ({ table, key }))));
    for (const [place, id] of next.entries()) {
      const [card, body] = rows.slice(2 * place, 2 * place + 2);
      if (card) records.set(id, { card: asCard(id, card), body: Object(body) });
    }
    const referred = next.flatMap((id) => records.get(id)?.card.references ?? []);
    next = [...new Set(referred)].filter((id) => !asked.has(id));
    for (const id of next) asked.add(id);
  }
  return records;
}

/** As a request to Python carries them. @param {Iterable<Kept>} records */
export const givenRecords = (records) =>
  Object.fromEntries(
    [...records].map(({ card, body }) => [
      card.id,
      { kind: card.kind, format: body.format ?? null, state: body.state ?? null },
    ]),
  );

/**
 * Reads, decides and writes in one transaction, over again if another window came between.
 * @template T
 * @param {(writing: Writing) => Promise<T>} gather
 * @param {(share: number) => void} [onProgress]
 * @throws {StorageFault}
 */
export async function transact(gather, onProgress) {
  for (;;) {
    const writing = new Writing();
    const result = await gather(writing);
    if (await commit(writing, onProgress)) return result;
  }
}

/**
 * Stores a save as it is, under a new id unless one is given.
 * @param {Save} save
 * @param {Partial<Card> & {title: string}} about
 * @param {Body["options"]} [options]
 */
export const writeSave = (save, about, options) =>
  transact(async (writing) => {
    const before = about.id ? await readCard(about.id) : null;
    const campaign = about.campaign ?? (await currentCampaign());
    const card = newCard({ ...before, ...about, campaign, kind: save.kind, changed: Date.now() });
    await holdOnTo(writing, card.references);
    return writing.save({ ...card, revision: before?.revision ?? "" }, save, { options });
  });

/** Makes a window that is erasing these records look again at what refers to them. @param {Writing} writing @param {string[]} ids */
async function holdOnTo(writing, ids) {
  for (const card of await readCards(ids)) if (card) writing.change(card);
}

/** @param {string} id @param {Partial<Card>} changes Such as `name` or `deleted`. */
export const changeCard = (id, changes) =>
  transact(async (writing) => {
    const card = await readCard(id);
    return card && writing.change(card, changes);
  });

/**
 * Frees the space of these saves. A record that others refer to is only hidden, and goes with them.
 * @param {string[]} ids
 * @returns {Promise<Card[]>} The saves for whose sake some of them are still stored.
 */
export const eraseSaves = (ids) =>
  transact(async (writing) => {
    const cards = new Map((await allCards()).map((card) => [card.id, card]));
    const staying = [...cards.values()].filter((card) => !card.erased && !ids.includes(card.id));
    const needed = new Set(staying.map((card) => card.id));
    for (const id of needed) for (const other of cards.get(id)?.references ?? []) needed.add(other);
    for (const card of cards.values()) {
      if (!needed.has(card.id)) writing.erase(card);
      else if (ids.includes(card.id)) {
        writing.change(card, { deleted: true, erased: true });
        writing.tidy(card.id);
      }
    }
    return staying.filter((card) => card.references.some((id) => ids.includes(id)));
  });

let askedToPersist = false;

/** Call it when a save has been written. @param {boolean} added */
export async function keepInOrder(added) {
  // Some browsers put the question to the reader, so it is asked once.
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
  if (!added) return;
  const writing = new Writing();
  for (const { id } of (await allCards()).slice(WITH_UNDO, 2 * WITH_UNDO)) writing.tidy(id);
  if (writing.rows.length) await commit(writing);
}

/** A copy rolls its own dice. @param {Save} save @param {string} name @returns {Save} */
export const copyOf = (save, name) => ({ ...save, name: name.slice(0, 200), dice: freshDice() });
