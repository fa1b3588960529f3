// Where a whole save from outside the campaign is to go. Every file, kept link and rehearsal that
// joins the campaign passes through `arrive`.

import { captions } from "../../controls/captions.js";
import { notify, refusal, report } from "../../controls/notice.js";
import { call, Refused } from "../../runtime/bridge.js";
import { addRecord, optionsOf, readSettled } from "../../storage/exchange.js";
import {
  givenRecords,
  listSaves,
  readCard,
  readLog,
  readRecords,
  transact,
  writeSave,
} from "../../storage/library.js";
import { joinPacks } from "../../storage/pack-choice.js";
import { commit, read } from "../../storage/store.js";
import { newCard, Writing } from "../../storage/writing.js";
import { replaceRecord, takeBack } from "../versions.js";
import { learnWords, words } from "../words.js";
import { introduce } from "./introductions.js";

/** @typedef {import("../../storage/library.js").Card} Card */

/**
 * @typedef {object} Arrival
 * @property {import("../../storage/library.js").Save} save Whole and checked.
 * @property {string} title
 * @property {"file" | "link" | "rehearsal" | "slot"} from A `slot` is a file that was chosen to
 *   fill a command, so it must end as a record.
 * @property {boolean} scene A tracker's save, rather than a person, a crew or a ship.
 * @property {string} [seat] A players' copy lacks the secrets, so it never becomes a record.
 * @property {string} campaign
 * @property {Card} [rehearsal] The stored one that is to join.
 */

/** Who is in an arriving save, and what the reader has said of them so far. */
export class Visit {
  /** @type {Record<string, string>} */ same = {};
  /** @type {Record<string, "ours" | "theirs" | "both">} */ choices = {};
  /** @type {py.campaign.arrivals.Meeting[]} */ meetings = [];
  /** @type {Map<string, import("../../storage/library.js").Kept>} */ known = new Map();
  /** Those whom a stranger may turn out to be. @type {Card[]} */ candidates = [];

  /** @param {Arrival["save"]} save @param {py.campaign.arrivals.RollCall} called */
  constructor(save, { state, ids }) {
    this.save = { ...save, state };
    this.ids = ids;
  }

  /** @template {"meet" | "settle"} O @param {O} op */
  ask(op, packs = this.save.packs) {
    const { save, same, choices } = this;
    const records = givenRecords(this.known.values());
    const body = { op, kind: save.kind, state: save.state, records, same, choices };
    return call("arrivals", body, { packs });
  }

  /** Reads our records as they are now, and compares. */
  async meet() {
    const ids = [...this.ids, ...Object.values(this.same)];
    for (const id of ids) {
      await readSettled(id, 0).catch((fault) => {
        if (!(fault instanceof Refused)) throw fault;
      });
    }
    this.known = await readRecords(ids);
    // With our records' packs too, if they load together, so that their entries have names.
    const table = /** @type {const} */ ("packs");
    const ours = await read(...[...this.known.keys()].map((key) => ({ table, key })));
    const packs = ours.map((each) => Object(each ?? [])).reduce(joinPacks, this.save.packs);
    this.meetings = await this.ask("meet", packs).catch(() => this.ask("meet"));
  }

  /** @param {py.campaign.arrivals.Meeting} meeting */
  mayBe({ id, kind, ours }) {
    if (ours && !this.same[id]) return [];
    const others = this.meetings.filter((each) => each.id !== id).map((each) => each.ours);
    return this.candidates.filter((card) => card.kind === kind && !others.includes(card.id));
  }
}

/**
 * A scene from a file or a link opens as a rehearsal. Otherwise strangers are taken in, and the
 * reader decides about everyone whom the campaign knows and who differs.
 * @param {Arrival} arrival
 * @returns {Promise<string | undefined>} The id of the save to open; nothing if called off.
 */
export async function arrive(arrival) {
  const { save, title, from, scene, seat, campaign } = arrival;
  if (seat === "players" && from === "slot") throw refusal("players_copy_in_slot");
  if (seat === "players" || (scene && from !== "rehearsal")) {
    return (await writeSave(save, { title, campaign, rehearsal: true }, optionsOf(seat))).id;
  }
  const { kind, format, state, packs } = save;
  await learnWords();
  const called = await call("arrivals", { op: "roll_call", kind, format, state }, { packs });
  const visit = new Visit(save, called);
  for (;;) {
    await visit.meet();
    if (from === "rehearsal") {
      const cards = await listSaves(undefined, campaign);
      visit.candidates = cards.filter((card) => card.record && !card.deleted && !card.damaged);
    }
    const open = visit.meetings.some((each) => each.differences.length || visit.mayBe(each).length);
    if (open && !(await introduce(visit, arrival))) return undefined;
    // If another window has changed one of ours meanwhile, the reader must see that too.
    const id = await takeIn(visit, arrival);
    if (id) return id;
  }
}

/** @param {Visit} visit @param {Arrival} arrival @returns {Promise<string | undefined>} */
async function takeIn(visit, { title, campaign, rehearsal }) {
  const { save, known } = visit;
  const { id, scene, records, present } = await visit.ask("settle");
  const { follows = false, ownDice } = rehearsal ?? {};
  const fresh = newCard({ kind: save.kind, title, campaign, follows, ownDice });
  const writing = new Writing();
  /** @type {import("../versions.js").WayBack} */
  const wayBack = {};
  for (const whose of present) {
    const [kept, theirs] = [known.get(whose), records[whose]];
    const card = kept && writing.change(kept.card, { deleted: false, erased: false });
    if (kept && card && theirs) {
      const change = { kind: save.kind, title };
      Object.assign(wayBack, replaceRecord(writing, { ...kept, card }, theirs, change));
      const [packs = []] = await read({ table: "packs", key: whose });
      writing.put("packs", whose, joinPacks(Object(packs), save.packs));
    } else if (theirs && whose !== id) addRecord(writing, whose, theirs, fresh, save.packs);
  }
  const own = scene ?? (known.has(id) ? null : records[id]);
  if (own) {
    const { format, state, references } = own;
    const card = { ...fresh, id: id || fresh.id, record: !scene, title: own.title, references };
    const entries = rehearsal ? await readLog(rehearsal.id) : [];
    const times = entries.flatMap(({ time, events }) => events.map(() => time));
    writing.save(card, { ...save, format, state }, { times: times.slice(-save.log.length) });
  }
  // Its copies may be the only ones, so the rehearsal goes to the bin.
  const rehearsed = rehearsal && (await readCard(rehearsal.id));
  if (rehearsed) writing.change(rehearsed, { deleted: true });
  if (!(await commit(writing))) return undefined;
  if (Object.keys(wayBack).length) {
    const run = () => transact((undoing) => takeBack(undoing, wayBack)).catch(report);
    const details = Object.values(wayBack).map(({ other }) => other.title);
    notify(words.updated, { details, action: { label: captions.undo, run } });
  }
  return id || fresh.id;
}
