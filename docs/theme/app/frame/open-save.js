// What a window holds of the save that it has open: the save, its records and its undo steps, and
// the changes to them that are yet to be written. Change a `copy()`, so that a write that does
// not happen leaves the original as it was.

import { addRecord } from "../storage/exchange.js";
import {
  eventsOf,
  givenRecords,
  LONGEST_LOG,
  readCards,
  readLog,
  readRecords,
} from "../storage/library.js";
import { read } from "../storage/store.js";
import { newCard, randomId, under, Writing } from "../storage/writing.js";

/** @typedef {import("../storage/library.js").Save} Save */
/** @typedef {import("../storage/library.js").Card} Card */
/** @typedef {import("../storage/library.js").Kept} Kept */
/** @typedef {import("../storage/library.js").Entry} Entry */
/** @typedef {"past" | "future"} Side */

/**
 * @typedef {Pick<Card, "edition" | "title" | "references" | "change"> & {format: number, state: unknown}} Version
 *
 * @typedef {object} Step The other side of a command: before it in the past, after it in the future.
 * @property {Record<string, {edition: string, other: Version, born?: boolean}>} saves
 *   For each save that it changed, the edition which that must still have, and what it goes to.
 * @property {Save["dice"]} dice
 * @property {number} logged
 * @property {Entry[]} entries What the log gets back.
 */

const UNDO_STEPS = 200;

/** @param {Kept} kept @returns {Version} */
function versionOf({ card: { edition, title, references, change }, body: { format, state } }) {
  return { edition, title, references, change, format, state };
}

export class OpenSave {
  writing = new Writing();
  /** @type {Map<string, Kept>} */ records = new Map();
  /** Records that the reader has picked for the slot of a command. @type {string[]} */ picked = [];
  /** The numbers of the undo steps, the next one last. @type {Record<Side, number[]>} */
  history = { past: [], future: [] };
  /** The steps that this window has made, written or not. @type {Map<string, Step>} */
  steps = new Map();
  /** Commands in a row with this key are one step. */
  merging = "";
  /** How many events the last command brought. */
  news = 1;

  /** @param {import("../storage/library.js").Stored} stored A draft's card has no revision yet. */
  constructor({ card, save, options, entries }) {
    this.card = card;
    this.save = save;
    this.options = options;
    this.entries = entries;
  }

  /** @param {import("../storage/library.js").Stored} stored @param {OpenSave} [earlier] The same save, as it was. */
  static async load(stored, earlier) {
    const open = new OpenSave(stored);
    const { id, references } = stored.card;
    const [records, [keys]] = await Promise.all([
      readRecords([...references, ...(earlier?.picked ?? [])]),
      read({ table: "steps", range: under(id), keys: true }),
    ]);
    open.records = records;
    for (const [, side, n] of /** @type {[string, Side, number][]} */ (keys)) {
      open.history[side].push(n);
    }
    if (!earlier) return open;
    // What was picked before it changed must not be written over the change.
    const edition = (/** @type {OpenSave} */ of, /** @type {string} */ whose) =>
      of.records.get(whose)?.card.edition;
    open.picked = earlier.picked.filter((each) => edition(earlier, each) === edition(open, each));
    // The events that were there before stay the same objects, which are worded and drawn already.
    const known = new Map(earlier.entries.map((entry) => [`${entry.place} ${entry.time}`, entry]));
    open.entries = open.entries.map((entry) => known.get(`${entry.place} ${entry.time}`) ?? entry);
    open.save = { ...open.save, log: eventsOf(open.entries) };
    return open;
  }

  copy() {
    const { past, future } = this.history;
    return Object.assign(new OpenSave(this), this, {
      writing: this.writing.copy(),
      records: new Map(this.records),
      steps: new Map(this.steps),
      history: { past: [...past], future: [...future] },
    });
  }

  /** The records that a request carries. */
  get needed() {
    const ids = new Set([...this.card.references, ...this.picked]);
    for (const id of ids) {
      for (const other of this.records.get(id)?.card.references ?? []) ids.add(other);
    }
    return [...ids].flatMap((id) => this.records.get(id) ?? []);
  }

  get given() {
    return this.card.rehearsal ? null : givenRecords(this.needed);
  }

  /** The cards of all that it shows. */
  get cards() {
    return [this.card, ...this.needed.map(({ card }) => card)];
  }

  /** Whether something else has written to it, or to its records, since it was read. */
  async isStale() {
    const { cards } = this;
    const now = await readCards(cards.map(({ id }) => id));
    return cards.some(({ revision }, place) => revision !== (now[place]?.revision ?? ""));
  }

  /** @returns {Kept} */
  get #own() {
    const { format, state, dice } = this.save;
    return { card: this.card, body: { format, state, dice, options: this.options } };
  }

  /** Writes the save as it is now. A draft becomes a stored save. @param {Partial<Card>} [changes] */
  write(changes = {}) {
    if (!this.card.revision) {
      this.card = this.writing.save(this.card, this.save);
      const { id: save, changed: time } = this.card;
      if (this.save.log.length) this.entries = [{ save, place: 0, time, events: this.save.log }];
    }
    this.card = this.writing.change(this.card, changes, this.#own.body);
  }

  /** @param {string[]} packs @param {Partial<Card>} [changes] */
  setPacks(packs, changes = {}) {
    this.save = { ...this.save, packs };
    this.card = { ...this.card, ...changes };
    if (!this.card.revision) return;
    this.writing.put("packs", this.card.id, packs);
    this.card = this.writing.change(this.card);
  }

  /**
   * Takes in all that a command did, as one step.
   * @param {py.frame.Played & {parted?: py.frame.Ties}} answer
   * @param {number} format
   * @param {string} merge
   */
  play({ state, dice, events, title, parted }, format, merge) {
    if (!this.card.revision) this.write({ title: this.card.title || title });
    const { id, kind, name, logged } = this.card;
    const { references = [], records = {} } = parted ?? {};
    const event = events.find(({ audience }) => audience === "all");
    const change = { kind, title: name || title, event };
    const step = this.#stepFor(merge);
    /** @param {Kept} before @param {Partial<Version>} after @param {boolean} [born] */
    const note = (before, after, born) => {
      const edition = randomId();
      const earlier = step.saves[before.card.id] ?? { other: versionOf(before), born };
      step.saves[before.card.id] = { ...earlier, edition };
      return { ...versionOf(before), ...after, edition, change };
    };

    for (const { card } of this.needed) this.writing.expect(card);
    const carried = new Map(this.needed.map((kept) => [kept.card.id, kept]));
    for (const [whose, record] of Object.entries(records)) {
      const known = carried.get(whose);
      const before = known ?? addRecord(this.writing, whose, record, this.card, this.save.packs);
      const { kind: _, ...after } = record;
      this.#bring(before, note(before, after, !known));
    }
    // A window that is erasing one who has just joined must look again at what refers to them.
    for (const whose of references.filter((each) => !this.card.references.includes(each))) {
      const kept = this.records.get(whose);
      if (kept) this.records.set(whose, { ...kept, card: this.writing.change(kept.card) });
    }

    const after = note(this.#own, { state, format, title, references });
    this.#log(events.length ? [{ save: id, place: logged, time: Date.now(), events }] : []);
    this.save = { ...this.save, dice };
    this.#bring(this.#own, after, {
      logged: logged + events.length,
      deleted: false,
      erased: false,
    });
    this.#push("past", step);
    if (this.history.future.length) this.writing.remove("steps", ...under(id, "future"));
    this.history.future = [];
    this.merging = merge;
  }

  /** @param {string} merge @returns {Step} */
  #stepFor(merge) {
    const last = this.steps.get(`past ${this.history.past.at(-1)}`);
    if (!merge || merge !== this.merging || !last) {
      return { saves: {}, dice: this.save.dice, logged: this.card.logged, entries: [] };
    }
    this.history.past.pop();
    return { ...last, saves: { ...last.saves } };
  }

  /** @param {Kept} kept The save itself, or a record. @param {Version} version @param {Partial<Card>} [more] */
  #bring({ card, body }, { format, state, ...about }, more) {
    const changes = { ...about, ...more, changed: Date.now() };
    if (card.id === this.card.id) {
      this.save = { ...this.save, format, state };
      this.write(changes);
    } else {
      const after = { ...body, format, state };
      this.records.set(card.id, { card: this.writing.change(card, changes, after), body: after });
    }
  }

  /** @param {Entry[]} entries */
  #log(entries) {
    for (const entry of entries) this.writing.put("log", [entry.save, entry.place], entry);
    const events = entries.flatMap((entry) => entry.events);
    this.entries = [...this.entries, ...entries].slice(-LONGEST_LOG);
    this.save = { ...this.save, log: [...this.save.log, ...events].slice(-LONGEST_LOG) };
    this.news = events.length;
  }

  /** @param {Side} side @param {Step} step */
  #push(side, step) {
    const numbers = this.history[side];
    const n = (numbers.at(-1) ?? 0) + 1;
    numbers.push(n);
    this.steps.set(`${side} ${n}`, step);
    this.writing.put("steps", [this.card.id, side, n], step);
    if (numbers.length > UNDO_STEPS) this.#drop(side, Number(numbers.shift()));
  }

  /** @param {Side} side @param {number} n */
  #drop(side, n) {
    this.steps.delete(`${side} ${n}`);
    this.writing.remove("steps", [this.card.id, side, n]);
  }

  /**
   * Undoes or redoes one step, unless something else has since changed what it changed.
   * @param {Side} from
   * @returns {Promise<Card | "missing" | undefined>} What stands in the way.
   */
  async travel(from) {
    const { id, logged } = this.card;
    const n = this.history[from].pop();
    if (n === undefined) return;
    const step =
      this.steps.get(`${from} ${n}`) ??
      /** @type {Step | undefined} */ ((await read({ table: "steps", key: [id, from, n] }))[0]);
    if (!step) {
      this.history[from] = [];
      return;
    }
    await this.#holdRecordsOf(step);
    /** @type {Step} */
    const back = { saves: {}, dice: this.save.dice, logged, entries: [] };
    if (step.logged < (this.entries[0]?.place ?? logged)) {
      this.entries = await readLog(id, step.logged - LONGEST_LOG);
    }
    back.entries = this.entries.filter(({ place }) => place >= step.logged);
    this.entries = this.entries.filter(({ place }) => place < step.logged);
    this.writing.remove("log", [id, step.logged], under(id)[1]);
    this.save = { ...this.save, dice: step.dice, log: eventsOf(this.entries) };
    this.#log(step.entries);
    this.news ||= this.entries.at(-1)?.events.length ?? 0;

    for (const [whose, { edition, other, born }] of Object.entries(step.saves)) {
      const kept = whose === id ? this.#own : this.records.get(whose);
      if (!kept) return "missing";
      if (kept.card.edition !== edition) return kept.card;
      back.saves[whose] = { edition: other.edition, other: versionOf(kept), born };
      // One whom the step brought into the campaign leaves it, but may be in other scenes by now.
      const gone = born ? { deleted: from === "past", erased: from === "past" } : {};
      this.#bring(kept, other, whose === id ? { logged: step.logged } : gone);
    }
    this.#drop(from, n);
    this.#push(from === "past" ? "future" : "past", back);
    for (const { card } of this.needed) this.writing.expect(card);
    this.merging = "";
  }

  /** Reads those whom the step changed or brings back, but for any with unwritten changes. @param {Step} step */
  async #holdRecordsOf({ saves }) {
    const current = new Set([...this.cards, ...this.writing.expected].map(idOf));
    const ids = Object.entries(saves).flatMap(([id, { other }]) => [id, ...other.references]);
    const absent = ids.filter((id) => !current.has(id));
    for (const id of absent) this.records.delete(id);
    for (const [id, kept] of await readRecords(absent)) {
      if (!current.has(id)) this.records.set(id, kept);
    }
  }
}

/** A save that is stored at its first change. @param {Save} save @param {Parameters<typeof newCard>[0]} about */
export const draft = (save, about) =>
  new OpenSave({ card: newCard({ name: save.name, ...about }), save, options: {}, entries: [] });

/** @param {{id: string} | {key: string}} row */
const idOf = (row) => ("id" in row ? row.id : row.key);
