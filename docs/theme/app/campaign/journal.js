// A campaign's journal as it is stored: its scenes' logs, and a log of its own for notes and awards.

import { readLogs, transact } from "../storage/library.js";
import { read } from "../storage/store.js";

/**
 * @typedef {import("../storage/writing.js").Entry & {changed?: number, removed?: boolean, note?: string}} Entry
 *   A note or an award that is taken back stays as `removed`, so that a restore knows of it.
 * @typedef {{start: number, entries: Entry[]}} Evening
 */

export const JOURNAL = "journal:";
/** An evening belongs to the day on which it began until this hour of the next. */
const DAWN = 6;
const DAY_MS = 86_400_000;
/** A row from a damaged file may have a time that is no date. */
const LATEST = Date.UTC(9999, 0);

/** @param {number} time @param {number} [daysLater] */
export function eveningOf(time, daysLater = 0) {
  const start = new Date(time);
  start.setDate(start.getDate() - Number(start.getHours() < DAWN) + daysLater);
  return start.setHours(DAWN, 0, 0, 0);
}

/**
 * @param {Set<string>} logs The ids of the campaign's scenes, and of its journal.
 * @param {number} count
 * @returns {Promise<{evenings: Evening[], more: boolean}>} The latest first.
 */
export async function readEvenings(logs, count) {
  /** @type {Evening[]} */
  const evenings = [];
  let time = await lastBefore(logs, LATEST);
  while (time !== undefined && evenings.length < count) {
    const start = eveningOf(time);
    const entries = /** @type {Entry[]} */ (await readLogs(start, eveningOf(time, 1) - 1)).filter(
      ({ save, events, removed }) => logs.has(save) && Array.isArray(events) && !removed,
    );
    if (entries.length) evenings.push({ start, entries });
    time = await lastBefore(logs, start);
  }
  return { evenings, more: time !== undefined };
}

/** Looks back over ever longer spans, so that years of logs are never read. @param {Set<string>} logs @param {number} end */
async function lastBefore(logs, end) {
  for (let span = DAY_MS, to = end - 1; to >= 0; span *= 2) {
    const from = Math.max(0, Math.min(to, Date.now()) - span);
    const [keys] = await read({ table: "log", index: "time", range: [from, to], keys: true });
    const key = /** @type {[string, number][]} */ (keys).findLast(([save]) => logs.has(save));
    const [entry] = key ? await read({ table: "log", key }) : [];
    if (entry) return /** @type {Entry} */ (entry).time;
    to = from - 1;
  }
  return undefined;
}

/** @param {string} campaign @param {Entry["events"]} events @returns {Entry} */
export function newEntry(campaign, events) {
  const [place] = crypto.getRandomValues(new Uint32Array(1));
  return { save: JOURNAL + campaign, place, time: Date.now(), events };
}

/** @param {import("../storage/writing.js").Writing} writing @param {Entry} entry */
export function putEntry(writing, entry) {
  writing.put("log", [entry.save, entry.place], entry);
  writing.announce(entry.save);
}

/** @param {Entry} entry */
export const writeEntry = (entry) =>
  transact(async (writing) => putEntry(writing, { ...entry, changed: Date.now() }));
