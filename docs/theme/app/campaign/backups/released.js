// A backup of format 1 as one of format 2. Its saves have no ids, no dates and no campaign.

import { Refused } from "../../runtime/bridge.js";
import { wholeSave } from "../../storage/exchange.js";
import { listSaves, readRecords } from "../../storage/library.js";
import { asReleased, fingerprint } from "../../storage/released.js";
import { LOG_PAGE, newCard } from "../../storage/writing.js";
import { askBackups } from "../words.js";
import { holds } from "./format.js";

/** @typedef {Omit<import("../../storage/library.js").Save, "packs"> & {packs: number[]}} Save */
/** @typedef {{packs: object[], campaign: {pack: number, active: boolean}[], saves: Save[]}} Released */

/** Stands for whichever campaign is open. */
export const OPEN_CAMPAIGN = "";
export const RELEASED_SHAPE = {
  packs: [{}],
  campaign: [{ pack: "number" }],
  saves: [{ kind: "string", packs: ["number"], log: [] }],
};
const TITLES_AT_ONCE = 20;

/** @param {Released} released @param {(share: number) => Promise<void>} show @returns {Promise<import("./format.js").Backup>} */
export async function fromReleased({ packs, campaign, saves }, show) {
  const isHere = await recogniser();
  const now = Date.now();
  /** @type {Map<string, import("./format.js").BackedSave>} */
  const backed = new Map();
  let titles = /** @type {string[]} */ ([]);
  for (const [place, save] of saves.entries()) {
    if (place % TITLES_AT_ONCE === 0) {
      const next = saves.slice(place, place + TITLES_AT_ONCE);
      titles = await askBackups("titles", { saves: next.map((each) => ({ ...each, log: [] })) });
      await show(place / saves.length);
    }
    const { kind, format, state, dice, log } = save;
    const name = String(save.name ?? "");
    // The same save gets the same id at every restore.
    const text = JSON.stringify([kind, name, state]);
    const own = `${fingerprint(JSON.stringify([dice]))}-${fingerprint(text)}-${text.length}`;
    const id = (await isHere(save)) ?? own;
    // The file lists the newest first.
    const [title, time] = [name || titles[place % TITLES_AT_ONCE], now - place];
    const about = { id, kind, name, title, campaign: OPEN_CAMPAIGN, changed: time };
    backed.set(id, {
      card: { ...newCard({ ...about, ...asReleased(kind) }), logged: log.length },
      body: { format, state, dice },
      packs: save.packs,
      log: Array.from({ length: Math.ceil(log.length / LOG_PAGE) }, (_, page) => {
        const place = page * LOG_PAGE;
        return { place, time, events: log.slice(place, place + LOG_PAGE) };
      }),
    });
  }
  const own = campaign.map(({ pack, active }) => ({ document: packs[pack] ?? null, active }));
  const stored = await askBackups("stored_packs", { packs: own });
  return {
    kind: "backup",
    format: 1,
    settings: {},
    campaigns: [{ id: OPEN_CAMPAIGN, name: "", packs: Object(stored), drafts: {}, journal: [] }],
    packs: packs.map((pack) => JSON.stringify(pack)),
    saves: [...backed.values()],
  };
}

/** Finds the stored save that has a released one's dice and all of its state. */
async function recogniser() {
  const kept = [...(await readRecords((await listSaves()).map(({ id }) => id))).values()];
  /** @param {Save} save */
  return async ({ kind, state, dice }) => {
    for (const { card, body } of kept) {
      if (card.kind !== kind || body.dice?.seed !== dice?.seed) continue;
      if (holds(body.state, state)) return card.id;
      const whole = await wholeSave(card.id, 0).catch((fault) => {
        if (!(fault instanceof Refused)) throw fault;
      });
      if (holds(whole?.save.state, state)) return card.id;
    }
    return undefined;
  };
}
