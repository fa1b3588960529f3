// The door to the browser's storage, and the small values in it. See docs/dev/saves.md.

import { assetUrl } from "../runtime/site.js";
import { localBackend } from "./backend.js";

/** @typedef {import("./writing.js").Changes} Changes */
/** @typedef {(key: string, elsewhere: boolean, changes?: Changes) => void} Listener */

/** Two sites on one host keep apart. */
const NAME = `greywing:${new URL(assetUrl("")).pathname}`;
/** A write of more things than this is announced once, as a change of everything. */
const ANNOUNCED_SINGLY = 20;

/** @type {import("./backend.js").Backend} */
let backend;
/** @type {Set<Listener>} */
const listeners = new Set();

/** @param {string[]} keys @param {Changes} [changes] If this window made them. */
function announce(keys, changes) {
  for (const key of keys.length > ANNOUNCED_SINGLY ? [""] : keys) {
    for (const listener of listeners) listener(key, !changes, changes);
  }
}

/** @param {import("./backend.js").Backend} replacement */
export function useBackend(replacement) {
  backend = replacement;
  backend.watch(announce);
}
if (location.protocol !== "file:") useBackend(localBackend(NAME));

/** The storage could not be used. What was stored before is untouched. */
export class StorageFault extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    super(String(cause));
    const full = /** @type {Error} */ (cause)?.name === "QuotaExceededError";
    /** @type {"storage_full" | "storage_blocked"} */
    this.key = full ? "storage_full" : "storage_blocked";
  }
}

/** @param {unknown} cause @returns {never} */
function failed(cause) {
  throw new StorageFault(cause);
}

/** @param {import("./database.js").Query[]} queries @throws {StorageFault} */
export const read = (...queries) => backend.read(queries).catch(failed);

/**
 * Writes all of it or none.
 * @param {Changes} changes A `Writing`, as a rule.
 * @param {(share: number) => void} [onProgress] From 0 to 1.
 * @returns {Promise<boolean>} False if something that it expects has changed since it was read.
 * @throws {StorageFault}
 */
export async function commit(changes, onProgress) {
  const { expected, rows, keys } = changes;
  const written = await backend.write({ expected, rows, keys }, onProgress).catch(failed);
  if (written) announce(keys, changes);
  return written;
}

/** Makes the database while something else is awaited, so that the first write need not. */
export const openAhead = () => void commit({ expected: [], rows: [], keys: [] }).catch(() => {});

/**
 * One writer at a time among the site's windows. It spares them retries: over plain HTTP, where
 * there are no locks, what a commit expects is enough to lose nothing. Do not nest it.
 * @template T
 * @param {() => Promise<T>} task
 * @returns {Promise<T>}
 */
export async function exclusively(task) {
  /** @type {Promise<T> | undefined} */
  let running;
  const run = () => {
    running ??= task();
    return running;
  };
  // A browser that refuses storage refuses locks too.
  await navigator.locks?.request(NAME, run).catch(() => {});
  return run();
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** Small values that can be written as JSON. */
export const store = {
  /** @param {string} key @returns {Promise<string | null>} As it is stored, even if it is damaged. */
  async text(key) {
    const [text] = await read({ table: "values", key }).catch(() => []);
    return typeof text === "string" ? text : null;
  },

  /** @param {string} key @returns Null if it is absent, damaged or out of reach. */
  get: async (key) => parsed(await store.text(key)),

  /** @param {string} key @param {unknown} value @throws {StorageFault} */
  async set(key, value) {
    const rows = [{ table: /** @type {const} */ ("values"), key, value: JSON.stringify(value) }];
    await commit({ expected: [], rows, keys: [key] });
  },

  /**
   * Changes a value that other windows may be changing too.
   * @template T
   * @param {string} key
   * @param {(value: T | null) => T} change May be called more than once.
   * @throws {StorageFault}
   */
  async update(key, change) {
    const table = /** @type {const} */ ("values");
    for (;;) {
      const mark = String((await read({ table, key }))[0] ?? "");
      const rows = [{ table, key, value: JSON.stringify(change(parsed(mark))) }];
      if (await commit({ expected: [{ table, key, mark }], rows, keys: [key] })) return;
    }
  },

  /** @param {string} key */
  async remove(key) {
    await commit({ expected: [], rows: [{ table: "values", key }], keys: [key] }).catch(() => {});
  },

  /** @param {string} start @returns {Promise<string[]>} */
  async keys(start = "") {
    const [all = []] = await read({ table: "values", keys: true }).catch(() => []);
    return /** @type {string[]} */ (all).filter((key) => key.startsWith(start));
  },

  /**
   * @param {Listener} listener The key is a value's, or `save:<id>`, or "" if much has changed.
   * @returns {() => void} Stops listening.
   */
  onChange(listener) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};
