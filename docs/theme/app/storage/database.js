// The IndexedDB database: many reads in one transaction, or many writes. See docs/dev/saves.md.

import { openDB } from "../../vendor/idb/build/index.js";

/** @typedef {import("../../vendor/idb/build/index.js").IDBPDatabase} Database */
/** @typedef {import("./writing.js").Changes} Changes */
/** @typedef {"values" | "cards" | "states" | "packs" | "log" | "steps" | "views"} Table */

/**
 * @typedef {object} Query One row by its `key`, or the rows in a `range`, or all of them.
 * @property {Table} table
 * @property {IDBValidKey} [key]
 * @property {[IDBValidKey, IDBValidKey]} [range] Both ends included.
 * @property {"time"} [index] What the range is of, if not the key.
 * @property {boolean} [keys] Gives the rows' keys instead.
 */

/** @type {Table[]} */
const TABLES = ["values", "cards", "states", "packs", "log", "steps", "views"];
/** A long write lets the page draw after so many rows. */
const ROWS_AT_ONCE = 100;

/** @param {string} name @param {() => void} onClosed As when the reader clears the site's data. */
export async function openDatabase(name, onClosed) {
  const database = await openDB(name, 1, {
    upgrade(created) {
      for (const table of TABLES) {
        const rows = created.createObjectStore(table);
        if (table === "log") rows.createIndex("time", "time");
      }
    },
    blocking() {
      database.close();
      onClosed();
    },
    terminated: onClosed,
  });
  return database;
}

/** A transaction waits only for those that share a table with it. @param {{table: Table}[]} used */
const scopeOf = (used) => (used.length ? [...new Set(used.map(({ table }) => table))] : TABLES);

/** @param {Database} database @param {Query[]} queries @returns {Promise<unknown[]>} */
export async function read(database, queries) {
  const transaction = database.transaction(scopeOf(queries));
  const answers = queries.map(({ table, key, range, index, keys }) => {
    const rows = transaction.objectStore(table);
    if (key !== undefined) return rows.get(key);
    const source = index ? rows.index(index) : rows;
    const within = range && IDBKeyRange.bound(...range);
    return keys ? source.getAllKeys(within) : source.getAll(within);
  });
  return (await Promise.all([Promise.all(answers), transaction.done]))[0];
}

/**
 * @param {Database} database
 * @param {Changes} changes
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<boolean>} False, with nothing written, if a row is not as expected.
 */
export async function write(database, { expected, rows }, onProgress) {
  const transaction = database.transaction(scopeOf([...expected, ...rows]), "readwrite");
  const ended = transaction.done.then(
    () => null,
    (fault) => fault,
  );
  try {
    const found = await Promise.all(
      expected.map(({ table, key }) => transaction.objectStore(table).get(key)),
    );
    const marks = found.map((row) => (typeof row === "string" ? row : (row?.revision ?? "")));
    if (expected.some(({ mark }, place) => mark !== marks[place])) return false;
    for (const [place, { table, key, value, upTo }] of rows.entries()) {
      const into = transaction.objectStore(table);
      const request =
        value === undefined
          ? into.delete(upTo ? IDBKeyRange.bound(key, upTo) : key)
          : into.put(value, key);
      // A request that fails ends the transaction, which is where it is heard of.
      request.catch(() => {});
      if ((place + 1) % ROWS_AT_ONCE) continue;
      await request;
      onProgress?.(place / rows.length);
    }
  } catch (fault) {
    if (transaction.error) throw transaction.error;
    transaction.abort();
    throw fault;
  }
  const fault = await ended;
  if (fault) throw fault;
  return true;
}
