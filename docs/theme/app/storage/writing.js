// Gathers the changes of one transaction, which `commit` in store.js then makes.

/** @typedef {import("./database.js").Table} Table */
/** @typedef {py.campaign.KeptSave} Save */
/** @typedef {Save["log"][number]} Logged An event as it is stored. */

/**
 * @typedef {object} Changes
 * @property {{table: Table, key: string, mark: string}[]} expected
 *   A mark is a card's revision or a value's text; "" if there must be no such row.
 * @property {{table: Table, key: IDBValidKey, value?: unknown, upTo?: IDBValidKey}[]} rows
 *   Without a value, the row is removed, and all others `upTo` that key.
 * @property {string[]} keys What listeners are told.
 */

/**
 * @typedef {object} Card What is known about a save without opening it.
 * @property {string} id
 * @property {string} kind
 * @property {string} campaign
 * @property {string} name Given by its owner; may be empty.
 * @property {string} title Its name, or else what its state is called.
 * @property {number} changed
 * @property {string} revision New at every write; empty until the first.
 * @property {string} edition New when its state changes. Undo brings back the one before.
 * @property {string[]} references The ids of the records that its state refers to.
 * @property {number} logged How many events its log has.
 * @property {boolean} follows Whether it takes up its campaign's packs as they change.
 * @property {boolean} deleted In the bin.
 * @property {boolean} [erased] Out of the bin too, and stored only because others refer to it.
 * @property {boolean} [record] A person, a crew or a ship.
 * @property {boolean} [rehearsal] Stored whole, and writes to no record.
 * @property {boolean} [released] A record of the first release that Python has yet to see.
 * @property {boolean} [damaged] Its state is the text that could not be read.
 * @property {boolean} [ownDice]
 * @property {[number, number]} [posted] The last post held what was logged between these times.
 * @property {{kind: string, title: string, event?: Logged}} [change] Where it was last changed.
 */

/**
 * @typedef {object} Body A row of the table `states`.
 * @property {number} format
 * @property {unknown} state
 * @property {Save["dice"]} dice
 * @property {Record<string, unknown>} [options] The picks that last, such as a pinned fit.
 */

/**
 * @typedef {object} Entry What one command added to a log.
 * @property {string} save
 * @property {number} place How many events stand before it.
 * @property {number} time
 * @property {Logged[]} events
 */

/** A save's changes are announced under this and its id. */
export const RECORD = "save:";
/** A log that arrives whole is cut into entries of this length. */
export const LOG_PAGE = 100;

export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @returns {Save["dice"]} */
export const freshDice = () => ({ seed: randomId(), rolls: 0, typed: [] });

/** @param {Pick<Card, "kind" | "title" | "campaign"> & Partial<Card>} about @returns {Card} */
export const newCard = (about) => ({
  id: randomId(),
  name: "",
  changed: Date.now(),
  edition: randomId(),
  references: [],
  follows: false,
  deleted: false,
  ...about,
  logged: 0,
  revision: "",
});

/** The keys of a table that begin with these parts. @param {IDBValidKey[]} parts @returns {[IDBValidKey, IDBValidKey]} */
export const under = (...parts) => [parts, [...parts, []]];

export class Writing {
  /** @type {Changes["expected"]} */ expected = [];
  /** @type {Changes["rows"]} */ rows = [];
  /** @type {string[]} */ keys = [];
  /** @type {Set<string>} */ #expecting = new Set();

  copy() {
    const { expected, rows, keys } = this;
    const copy = Object.assign(new Writing(), { expected: [...expected], rows: [...rows] });
    copy.keys = [...keys];
    copy.#expecting = new Set(this.#expecting);
    return copy;
  }

  /** Nothing is written unless this card is still as it was read. @param {Card} card */
  expect({ id, revision }) {
    if (!this.#expecting.has(id)) this.expected.push({ table: "cards", key: id, mark: revision });
    this.#expecting.add(id);
  }

  /** @param {Table} table @param {IDBValidKey} key @param {unknown} value */
  put(table, key, value) {
    this.rows.push({ table, key, value });
  }

  /** @param {Table} table @param {IDBValidKey} key @param {IDBValidKey} [upTo] */
  remove(table, key, upTo) {
    this.rows.push({ table, key, upTo });
  }

  /** @param {string} key */
  announce(key) {
    if (!this.keys.includes(key)) this.keys.push(key);
  }

  /** A small value, as `store.set` writes it. @param {string} key @param {unknown} value */
  set(key, value) {
    this.put("values", key, JSON.stringify(value));
    this.announce(key);
  }

  /**
   * Every change to a save goes through its card.
   * @param {Card} card As it was read, or as the last call returned it.
   * @param {Partial<Card>} [changes]
   * @param {Body} [body]
   * @returns {Card}
   */
  change(card, changes = {}, body) {
    const changed = { ...card, ...changes, revision: randomId() };
    changed.title = changed.name || changed.title;
    this.expect(card);
    this.put("cards", card.id, changed);
    if (body) this.put("states", card.id, body);
    this.announce(RECORD + card.id);
    return changed;
  }

  /**
   * Stores a save as it is, in the place of anything that the card had.
   * @param {Card} card From `newCard`, or the card of the save that it replaces.
   * @param {Save} save
   * @param {{times?: number[], options?: Body["options"]}} [more] `times` has one for each event.
   */
  save(card, { name, format, state, dice, packs, log }, { times = [], options } = {}) {
    if (card.revision) this.#clear(card.id);
    /** @type {Entry | undefined} */
    let entry;
    for (const [place, event] of log.entries()) {
      const time = times[place] ?? card.changed;
      if (entry?.time !== time || entry.events.length === LOG_PAGE) {
        entry = { save: card.id, place, time, events: [] };
        this.put("log", [card.id, place], entry);
      }
      entry.events.push(event);
    }
    this.put("packs", card.id, packs);
    const changes = { name, logged: log.length, edition: randomId() };
    return this.change(card, changes, { format, state, dice, options });
  }

  /** Drops what only makes a save quicker to go on with: its undo and its last view. @param {string} id */
  tidy(id) {
    this.remove("steps", ...under(id));
    this.remove("views", ...under(id));
  }

  /** Removes a save, whatever refers to it. @param {Card} card */
  erase(card) {
    this.expect(card);
    this.#clear(card.id);
    for (const table of /** @type {const} */ (["cards", "states", "packs"])) {
      this.remove(table, card.id);
    }
    this.announce(RECORD + card.id);
  }

  /** @param {string} id */
  #clear(id) {
    this.tidy(id);
    this.remove("log", ...under(id));
  }
}
