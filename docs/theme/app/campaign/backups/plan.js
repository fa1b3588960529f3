// What a restore would do: add what is missing, and list what differs for the reader to decide.

import { Refused } from "../../runtime/bridge.js";
import { builtInPacks, packsKey, storedPacks } from "../../storage/active-packs.js";
import { CAMPAIGNS_KEY, FIRST_CAMPAIGN, readCampaigns } from "../../storage/campaigns.js";
import { allCards, randomId, readLog } from "../../storage/library.js";
import { read, store } from "../../storage/store.js";
import { under, Writing } from "../../storage/writing.js";
import { draftAt, draftKey } from "../drafts.js";
import { JOURNAL, putEntry } from "../journal.js";
import { askBackups, gameName, words } from "../words.js";
import { isSetting } from "./back-up.js";
import { holds } from "./format.js";
import { OPEN_CAMPAIGN } from "./released.js";

/** @typedef {import("./format.js").Backup} Backup */
/** @typedef {import("./format.js").BackedCampaign} BackedCampaign */
/** @typedef {import("../../storage/library.js").Card} Card */
/** @typedef {import("../../storage/active-packs.js").StoredPack} StoredPack */

/**
 * @typedef {object} Clash Something that is both here and in the backup, and differs.
 * @property {string} title
 * @property {number} [ours] When it was last changed here, if that is known.
 * @property {number} [theirs]
 * @property {boolean} taken Whether the backup's is to replace it. At first, if it is newer.
 * @property {() => void} take
 */

/** @param {unknown} one @param {unknown} other */
const same = (one, other) => holds(one, other) && holds(other, one);

export class Plan {
  added = 0;
  present = 0;
  /** @type {Clash[]} */ clashes = [];
  /** What the reader should know. @type {string[]} */ remarks = [];
  #writing = new Writing();
  /** The backup's campaigns by their ids here. @type {Map<string, string>} */ #homes = new Map();
  /** @type {{campaign: string, packs: StoredPack[], own: number}[]} */ #packLists = [];

  /** @param {Backup} backup */
  static async of(backup) {
    const [plan, cards] = [new Plan(), await allCards()];
    await plan.#campaigns(backup.campaigns, cards);
    for (const [key, text] of Object.entries(backup.settings)) {
      if (isSetting(key)) await plan.#addValue(key, text);
    }
    await plan.#saves(backup, new Map(cards.map((card) => [card.id, card])));
    return plan;
  }

  /** All of it, as one transaction. */
  async decided() {
    for (const clash of this.clashes) if (clash.taken) clash.take();
    for (const { campaign, packs, own } of this.#packLists) {
      if (own && packs.length > own && !(await loadTogether(packs))) {
        packs.splice(own, Infinity, ...packs.slice(own).map((p) => ({ ...p, active: false })));
        this.remarks.push(words.packs_switched_off);
      }
      this.#writing.set(packsKey(campaign), { format: 1, packs });
    }
    return this.#writing;
  }

  /** The restore is called off if this value changes meanwhile. @param {string} key */
  async #watch(key) {
    const mark = (await store.text(key)) ?? "";
    this.#writing.expected.push({ table: "values", key, mark });
    return mark;
  }

  /** @param {string} key @param {string} text */
  async #addValue(key, text) {
    if (await this.#watch(key)) return;
    this.#writing.put("values", key, text);
    this.#writing.announce(key);
  }

  /** @param {BackedCampaign[]} backed @param {Card[]} cards */
  async #campaigns(backed, cards) {
    await this.#watch(CAMPAIGNS_KEY);
    let { current, list } = await readCampaigns();
    const first = list.find(({ id, name }) => id === FIRST_CAMPAIGN && !name);
    const inUse = [
      cards.some((card) => card.campaign === FIRST_CAMPAIGN),
      (await storedPacks(FIRST_CAMPAIGN)).length,
      (await readLog(JOURNAL + FIRST_CAMPAIGN)).length,
    ].some(Boolean);
    let vacant = inUse || backed.some(({ id }) => id === first?.origin) ? undefined : first;
    for (const theirs of backed) {
      const origin = theirs.id;
      let ours = list.find((each) =>
        origin === OPEN_CAMPAIGN ? each.id === current : each.origin === origin,
      );
      if (!ours) {
        ours = Object.assign(vacant ?? { id: randomId(), name: "" }, { origin });
        if (!vacant) list = [...list, ours];
        vacant = undefined;
      }
      ours.name ||= theirs.name;
      if (backed.length === 1) current = ours.id;
      this.#homes.set(origin, ours.id);
      await this.#packs(ours.id, theirs.packs);
      await this.#journal(JOURNAL + ours.id, theirs.journal);
      for (const [name, text] of Object.entries(theirs.drafts)) {
        if (draftAt(name)) await this.#addValue(draftKey(ours.id, name), text);
      }
    }
    this.#writing.set(CAMPAIGNS_KEY, { current, list });
  }

  /** @param {string} campaign @param {StoredPack[]} backed */
  async #packs(campaign, backed) {
    if (!backed.length) return;
    await this.#watch(packsKey(campaign));
    const packs = await storedPacks(campaign);
    this.#packLists.push({ campaign, packs, own: packs.length });
    for (const theirs of backed) {
      const place = packs.findIndex(({ id, game }) => id === theirs.id && game === theirs.game);
      const take = () => packs.splice(place, 1, theirs);
      if (place < 0) packs.push(theirs);
      else if (packs[place].text !== theirs.text) {
        const what =
          theirs.id === "house-rules" ? words.house_rules : `${words.pack}: ${theirs.id}`;
        this.clashes.push({ title: `${what} (${gameName(theirs.game)})`, taken: false, take });
      }
    }
  }

  /** @param {string} save @param {BackedCampaign["journal"]} backed */
  async #journal(save, backed) {
    /** @type {Map<number, import("../journal.js").Entry>} */
    const here = new Map((await readLog(save)).map((entry) => [entry.place, entry]));
    for (const entry of backed) {
      const found = here.get(entry.place);
      const take = () => putEntry(this.#writing, { ...entry, save });
      if (!found) take();
      else if (!same([found.events, !found.removed], [entry.events, !entry.removed])) {
        const [ours, theirs] = [found, entry].map((each) => each.changed ?? each.time);
        const title = `${words.journal}: ${found.note?.slice(0, 60) ?? words.award}`;
        this.clashes.push({ title, ours, theirs, taken: theirs > ours, take });
      }
    }
  }

  /** @param {Backup} backup @param {Map<string, Card>} cards */
  async #saves(backup, cards) {
    for (const save of backup.saves) {
      const ours = cards.get(save.card.id);
      const take = () => this.#put(save, backup.packs, ours);
      if (!ours || (ours.erased && !save.card.erased)) {
        take();
        this.added += Number(!save.card.erased);
      } else if (backup.format !== 1 && !save.card.erased && !(await isAsStored(save, ours))) {
        const [title, theirs] = [ours.title, save.card.changed];
        const taken = !save.card.damaged && (ours.damaged || theirs > ours.changed);
        this.clashes.push({ title, ours: ours.changed, theirs, taken, take });
      } else if (ours.deleted && !save.card.deleted) {
        this.#writing.change(ours, { deleted: false });
        this.added++;
      } else this.present += Number(!save.card.erased);
    }
  }

  /** @param {import("./format.js").BackedSave} save @param {unknown[]} packs @param {Card} [ours] */
  #put({ card, body, packs: places, log }, packs, ours) {
    const [writing, { id }] = [this.#writing, card];
    if (ours) {
      writing.tidy(id);
      writing.remove("log", ...under(id));
    }
    for (const entry of log) writing.put("log", [id, entry.place], { ...entry, save: id });
    const own = places.map((place) => packs[place]);
    writing.put("packs", id, own);
    const campaign = ours && !ours.erased ? ours.campaign : String(this.#homes.get(card.campaign));
    writing.change({ ...card, campaign, revision: ours?.revision ?? "" }, {}, Object(body));
  }
}

/** @param {import("./format.js").BackedSave} save @param {Card} ours */
async function isAsStored({ card, body }, ours) {
  const [stored] = await read({ table: "states", key: ours.id });
  const states = [stored, body].map((each) => Object(each).state ?? null);
  return same([states[0], ours.name, ours.logged], [states[1], card.name, card.logged]);
}

/** @param {StoredPack[]} packs */
async function loadTogether(packs) {
  try {
    return await askBackups("load_together", { built_in: builtInPacks(), stored: packs });
  } catch (fault) {
    if (fault instanceof Refused) return false;
    throw fault;
  }
}
