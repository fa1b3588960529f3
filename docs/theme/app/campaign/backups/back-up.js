// Every campaign, or one, as a file. Nothing is checked: what is damaged goes in as it is.

import { notify } from "../../controls/notice.js";
import { PACKS_KEY, storedPacks } from "../../storage/active-packs.js";
import { CAMPAIGNS_KEY, changeCampaigns, readCampaigns } from "../../storage/campaigns.js";
import { download } from "../../storage/files.js";
import { asCard, randomId } from "../../storage/library.js";
import { read, store } from "../../storage/store.js";
import { draftAt } from "../drafts.js";
import { JOURNAL } from "../journal.js";
import { askBackups, words } from "../words.js";
import { FORMAT, LAST_BACKUP, LIMITS, measure } from "./format.js";
import { withProgress } from "./progress.js";

/** @typedef {import("../../storage/campaigns.js").Campaign} Campaign */
/** @typedef {import("./format.js").Backup} Backup */

const TABLES = /** @type {const} */ (["values", "cards", "states", "packs", "log"]);

/** @param {string} key */
export const isSetting = (key) =>
  !key.startsWith(PACKS_KEY) && !key.startsWith("moved:") && key !== CAMPAIGNS_KEY && !draftAt(key);

/** @param {Campaign} [only] */
export async function backUp(only) {
  const now = Date.now();
  const files = await withProgress(words.backing_up, async (show) =>
    inFiles(await gather(only, now), show),
  );
  const day = new Date(now - new Date(now).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const names = await askBackups("file_names", {
    title: only?.name ?? "",
    day,
    count: files.length,
  });
  for (const [place, file] of files.entries()) download(names[place], file);
  if (files.length > 1) notify(words.several_files, { details: names, alarm: true });
  if (!only) await store.set(LAST_BACKUP, now).catch(() => {});
}

/** Every browser has a first campaign, so one that travels needs an id of its own. */
async function campaignsWithOrigins() {
  /** @param {Campaign[]} list */
  const marked = (list) => list.map((each) => ({ ...each, origin: each.origin ?? randomId() }));
  // A full storage is just when a backup is needed.
  await changeCampaigns((all) => ({ ...all, list: marked(all.list) })).catch(() => {});
  return marked((await readCampaigns()).list);
}

/** All that is stored, as it was at one moment. */
async function snapshot() {
  const found = await read(...TABLES.flatMap((table) => [{ table, keys: true }, { table }]));
  const [values, cards, states, packs, log] = TABLES.map((_, n) => {
    const [keys, rows] = /** @type {[string[], unknown[]]} */ (found.slice(2 * n));
    return new Map(keys.map((key, place) => [key, rows[place]]));
  });
  /** @type {Map<string, import("./format.js").Logged[]>} */
  const logs = new Map();
  for (const [[id, place], row] of log) {
    const { save: _, ...entry } = Object(row);
    if (!logs.has(id)) logs.set(id, []);
    logs.get(id)?.push({ ...entry, place });
  }
  const sound = new Map([...cards].map(([id, row]) => [id, asCard(id, row)]));
  return { values, cards: sound, states, packs, logs };
}

/** @param {Campaign | undefined} only @param {number} now @returns {Promise<Backup>} */
async function gather(only, now) {
  const campaigns = (await campaignsWithOrigins()).filter(({ id }) => !only || id === only.id);
  const { values, cards, states, packs, logs } = await snapshot();
  const ids = new Set(
    [...cards.keys()].filter((id) => !only || cards.get(id)?.campaign === only.id),
  );
  for (const id of ids) for (const other of cards.get(id)?.references ?? []) ids.add(other);

  /** @type {Map<unknown, number>} */
  const places = new Map();
  /** @param {unknown} pack */
  const placeOf = (pack) => places.get(pack) ?? places.set(pack, places.size).size - 1;
  const saves = [...cards]
    .filter(([id]) => ids.has(id))
    .map(([id, { revision: _, ...card }]) => {
      const { origin } = campaigns.find((each) => each.id === card.campaign) ?? campaigns[0];
      return {
        card: { ...card, id, title: String(card.title), campaign: origin },
        body: states.get(id) ?? null,
        packs: [packs.get(id) ?? []].flat().map(placeOf),
        log: logs.get(id) ?? [],
      };
    });
  const texts = [...values].map(([key, text]) => [String(key), String(text)]);
  const settings = [...texts.filter(([key]) => isSetting(key)), [LAST_BACKUP, String(now)]];
  /** @param {typeof campaigns[0]} campaign */
  const backed = async ({ id, origin, name }) => {
    const drafts = texts.filter(([key]) => draftAt(key)?.campaign === id);
    return {
      id: origin,
      name: String(name ?? ""),
      packs: (await storedPacks(id)).filter((pack) => pack?.constructor === Object),
      drafts: Object.fromEntries(drafts.map(([key, text]) => [draftAt(key)?.name, text])),
      journal: logs.get(JOURNAL + id) ?? [],
    };
  };
  return {
    kind: "backup",
    format: FORMAT,
    settings: only ? {} : Object.fromEntries(settings),
    campaigns: await Promise.all(campaigns.map(backed)),
    packs: [...places.keys()],
    saves,
  };
}

/**
 * A line for each save. What would not be read back as one file becomes several, each a backup.
 * @param {Backup} backup
 * @param {(share: number) => Promise<void>} show
 */
async function inFiles({ saves, ...rest }, show) {
  /** @param {string} text */
  const piece = (text) => ({ blob: new Blob([text]), values: measure(text).values + 1 });
  const head = piece(`${JSON.stringify(rest).slice(0, -1)},"saves":[`);
  const end = "\n]}\n";
  const empty = () => ({
    lines: /** @type {Blob[]} */ ([]),
    bytes: head.blob.size + end.length,
    values: head.values,
  });
  const files = [empty()];
  for (const [place, save] of saves.entries()) {
    const { blob, values } = piece(`,\n${JSON.stringify(save)}`);
    let file = files[files.length - 1];
    if (file.bytes + blob.size > LIMITS.bytes || file.values + values > LIMITS.values) {
      file = empty();
      files.push(file);
    }
    file.lines.push(file.lines.length ? blob : blob.slice(1));
    file.bytes += blob.size;
    file.values += values;
    await show(place / saves.length);
  }
  return files.map(({ lines }) => new Blob([head.blob, ...lines, end]));
}
