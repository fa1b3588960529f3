// The saves in this browser. A record `save:<id>` is written in one step, so a reload never
// finds half of one. Packs and full pages of the log lie beside it as `part:<hash>`: saves
// share them, and a long log costs a command nothing.

import { store } from "./store.js";

/** @typedef {py.campaign.KeptSave} Save */

/**
 * @typedef {object} Card What the library knows about a save without opening it.
 * @property {string} id
 * @property {string} kind
 * @property {string} title
 * @property {string} revision New at every write.
 * @property {number} changed
 * @property {boolean} follows Whether it takes up the campaign's packs as they change.
 * @property {boolean} deleted
 */

export const LOG_PAGE = 100;
export const RECORD = "save:";
const PART = "part:";

export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {string} [kind] @returns {Promise<Card[]>} The newest first, deleted ones included. */
export async function listSaves(kind) {
  const cards = await Promise.all((await store.keys(RECORD)).map(readCardAt));
  return cards
    .filter((card) => card !== null)
    .filter((card) => !kind || card.kind === kind)
    .sort((a, b) => b.changed - a.changed);
}

/** @param {string} id */
export const readCard = (id) => readCardAt(RECORD + id);

/** @param {string} key @returns {Promise<Card | null>} */
const readCardAt = async (key) => (await store.get(key))?.card ?? null;

/** @param {string} id @returns {Promise<{card: Card, save: Save} | null>} */
export async function readSave(id) {
  const record = await store.get(RECORD + id);
  if (!record?.card) return null;
  const [packs, pages] = await Promise.all([readParts(record.packs), readParts(record.pages)]);
  const save = { ...record.save, packs, log: [...pages.flat(), ...record.save.log] };
  return { card: record.card, save };
}

/** @param {string[]} keys */
const readParts = async (keys) => (await Promise.all(keys.map(store.get))).filter(Boolean);

/**
 * @param {Save} save
 * @param {{id?: string, title: string, follows?: boolean, deleted?: boolean}} about
 * @returns {Promise<Card>}
 * @throws {import("./store.js").StorageFault}
 */
export async function writeSave(
  save,
  { id = randomId(), title, follows = false, deleted = false },
) {
  const paged = save.log.length - (save.log.length % LOG_PAGE);
  const packs = save.packs.map((text) => ({ key: packKey(text), value: text }));
  const pages = Array.from({ length: paged / LOG_PAGE }, (_, page) => {
    const events = save.log.slice(page * LOG_PAGE, (page + 1) * LOG_PAGE);
    return { key: pageKey(events), value: events };
  });
  const revision = randomId();
  const card = { id, kind: save.kind, title, revision, changed: Date.now(), follows, deleted };
  const record = {
    format: 1,
    card,
    save: { ...save, packs: [], log: save.log.slice(paged) },
    packs: packs.map(({ key }) => key),
    pages: pages.map(({ key }) => key),
  };
  const [present, before] = await Promise.all([store.keys(PART), store.get(RECORD + id)]);
  try {
    for (const { key, value } of [...packs, ...pages]) {
      if (!present.includes(key)) await store.set(key, value);
    }
    await store.set(RECORD + id, record);
  } catch (fault) {
    await sweepParts();
    throw fault;
  }
  if (partsOf(before).some((key) => !partsOf(record).includes(key))) await sweepParts();
  return card;
}

/** Moves a save to the bin, or back out of it. @param {string} id @param {boolean} deleted */
export async function setDeleted(id, deleted) {
  const record = await store.get(RECORD + id);
  if (record) await store.set(RECORD + id, { ...record, card: { ...record.card, deleted } });
}

/** @param {string} id */
export async function eraseSave(id) {
  await store.remove(RECORD + id);
  await sweepParts();
}

/** A copy rolls its own dice. @param {Save} save @param {string} name @returns {Save} */
export function copyOf(save, name) {
  return { ...save, name: name.slice(0, 200), dice: { seed: randomId(), rolls: 0 } };
}

/** @param {{packs?: string[], pages?: string[]} | null} record @returns {string[]} */
const partsOf = (record) => [...(record?.packs ?? []), ...(record?.pages ?? [])];

async function sweepParts() {
  const parts = await store.keys(PART);
  const records = await Promise.all((await store.keys(RECORD)).map(store.get));
  const used = new Set(records.flatMap(partsOf));
  await Promise.all(parts.filter((key) => !used.has(key)).map(store.remove));
}

/** @type {Map<string, string>} */
const packKeys = new Map();

/** @param {string} text */
function packKey(text) {
  if (packKeys.size > 20) packKeys.clear();
  const key = packKeys.get(text) ?? keyOf(text);
  packKeys.set(text, key);
  return key;
}

/** A log only grows at its end, so a page is known by its last event. @type {WeakMap<object, string>} */
const pageKeys = new WeakMap();

/** @param {object[]} events */
function pageKey(events) {
  const last = events[events.length - 1];
  const key = pageKeys.get(last) ?? keyOf(JSON.stringify(events));
  pageKeys.set(last, key);
  return key;
}

/** Two running hashes and the length; `crypto.subtle` is missing over plain HTTP. @param {string} text */
function keyOf(text) {
  let first = 17;
  let second = 31;
  for (let place = 0; place < text.length; place++) {
    const code = text.charCodeAt(place);
    first = Math.imul(first ^ code, 16777619);
    second = Math.imul((second ^ (second >>> 15)) + code, 1540483477);
  }
  return `${PART}${text.length}-${first >>> 0}-${second >>> 0}`;
}
