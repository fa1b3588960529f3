// Moves what the first release kept in localStorage into the database. It is written in one
// transaction and removed only once it has been read back, so this may be cut short anywhere.

import { freshDice, newCard, Writing } from "./writing.js";

/** @typedef {import("./writing.js").Card} Card */
/** @typedef {import("./writing.js").Save} Save */

const PREFIX = "greywing:";
const SAVE = `${PREFIX}save:`;
const PART = `${PREFIX}part:`;
const RECORD_KINDS = ["kosmos-character", "kosmos-ship", "sverdlovsk-crew", "sverdlovsk-ship"];

/** How a save without ids is kept: a sheet becomes a record, and a scene a rehearsal. @param {string} kind */
export const asReleased = (kind) =>
  RECORD_KINDS.includes(kind) ? { record: true, released: true } : { rehearsal: true };

/**
 * @param {string[]} keys
 * @param {Omit<import("./backend.js").Backend, "watch">} database
 * @param {string} campaign
 */
export async function moveReleased(keys, database, campaign) {
  const texts = new Map(keys.map((key) => [key, localStorage.getItem(key) ?? ""]));
  const [cards, values] = await database.read([
    { table: "cards", keys: true },
    { table: "values", keys: true },
  ]);
  const writing = new Writing();
  for (const [key, text] of texts) {
    if (!text || key.startsWith(PART)) continue;
    // Each thing moved leaves a receipt, so that it is not moved again after it has been played on.
    const receipt = `moved:${key}:${fingerprint(text)}`;
    if (Object(values).includes(receipt)) continue;
    writing.expected.push({ table: "values", key: receipt, mark: "" });
    writing.put("values", receipt, "true");
    // A window of the old version may have written since the move: both are kept.
    if (key.startsWith(SAVE)) {
      const old = key.slice(SAVE.length);
      const id = Object(cards).includes(old) ? `${old}-${fingerprint(text)}` : old;
      moveSave(writing, { id, campaign }, text, texts);
    } else {
      const name = key.slice(PREFIX.length);
      writing.put("values", Object(values).includes(name) ? `released:${name}` : name, text);
    }
  }
  // If another window got there first, the removal is its own.
  if (!(await database.write(writing))) return;
  const found = await database.read(writing.rows.map(({ table, key }) => ({ table, key })));
  const written = writing.rows.map(({ value }) => value);
  if (JSON.stringify(found) !== JSON.stringify(written)) return;
  for (const [key, text] of texts) {
    if (localStorage.getItem(key) === text) localStorage.removeItem(key);
  }
}

/** @param {Writing} writing @param {{id: string, campaign: string}} about @param {string} text @param {Map<string, string>} texts */
function moveSave(writing, about, text, texts) {
  const whole = readSave(text, texts);
  if (whole) {
    const { kind, title, changed, follows, deleted } = whole.card;
    const card = { ...about, kind, title, changed, follows, deleted, ...asReleased(kind) };
    writing.save(newCard(card), whole.save);
  } else {
    const [kind, title] = [/"kind":"([^"]*)/, /"title":"([^"]*)/].map((f) => f.exec(text)?.[1]);
    const card = newCard({ ...about, kind: kind ?? "", title: title ?? about.id, damaged: true });
    writing.change(card, {}, { format: 1, state: text, dice: freshDice() });
  }
}

/**
 * Packs and full pages of the log lay beside a save, and it opened without those that were lost.
 * @param {string} text
 * @param {Map<string, string>} texts
 * @returns {{card: Card, save: Save} | null}
 */
function readSave(text, texts) {
  /** @param {string} key */
  const part = (key) => {
    try {
      return JSON.parse(texts.get(PREFIX + key) ?? "");
    } catch {
      return [];
    }
  };
  try {
    const { card, save, packs, pages } = JSON.parse(text);
    if (typeof card.kind !== "string" || !Number.isFinite(card.changed)) return null;
    const log = [...pages.flatMap(part), ...save.log];
    return { card, save: { ...save, packs: packs.flatMap(part), log } };
  } catch {
    return null;
  }
}

/** @param {string} text */
export function fingerprint(text) {
  let hash = 17;
  for (let place = 0; place < text.length; place++) {
    hash = Math.imul(hash ^ text.charCodeAt(place), 16777619);
  }
  return (hash >>> 0).toString(36);
}
