// The browser's storage, holding JSON. It is asynchronous because a copy opened from a
// folder keeps it in another frame.

const PREFIX = "greywing:";

/**
 * @typedef {object} Backend
 * @property {(key: string) => Promise<string | null>} get
 * @property {(key: string, text: string) => Promise<void>} set
 * @property {(key: string) => Promise<void>} remove
 * @property {() => Promise<string[]>} keys
 * @property {(listener: (key: string) => void) => void} watch Hears other tabs' changes.
 */

/** @type {Backend} */
let backend = {
  get: async (key) => localStorage.getItem(key),
  set: async (key, text) => localStorage.setItem(key, text),
  remove: async (key) => localStorage.removeItem(key),
  keys: async () => Object.keys(localStorage),
  watch: (listener) => addEventListener("storage", (event) => listener(event.key ?? PREFIX)),
};

/** @type {Set<(key: string, elsewhere: boolean) => void>} */
const listeners = new Set();

/** @param {string} fullKey @param {boolean} elsewhere */
function announce(fullKey, elsewhere) {
  if (!fullKey.startsWith(PREFIX)) return;
  for (const listener of listeners) listener(fullKey.slice(PREFIX.length), elsewhere);
}

/** @param {Backend} replacement */
export function useBackend(replacement) {
  backend = replacement;
  backend.watch((key) => announce(key, true));
}
useBackend(backend);

/** A write that did not happen. What was stored before is untouched. */
export class StorageFault extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    super(String(cause));
    const full = /** @type {Error} */ (cause)?.name === "QuotaExceededError";
    /** @type {"storage_full" | "storage_blocked"} */
    this.key = full ? "storage_full" : "storage_blocked";
  }
}

export const store = {
  /**
   * @param {string} key
   * @returns {Promise<string | null>} The stored text as it is, even if it is damaged.
   */
  text: (key) => backend.get(PREFIX + key).catch(() => null),

  /**
   * @param {string} key
   * @returns {Promise<any>} Null if it is absent, damaged or out of reach.
   */
  async get(key) {
    try {
      return JSON.parse((await store.text(key)) ?? "null");
    } catch {
      return null;
    }
  },

  /** @param {string} key @param {unknown} value @throws {StorageFault} */
  async set(key, value) {
    try {
      await backend.set(PREFIX + key, JSON.stringify(value));
    } catch (cause) {
      throw new StorageFault(cause);
    }
    announce(PREFIX + key, false);
  },

  /** @param {string} key */
  async remove(key) {
    await backend.remove(PREFIX + key).catch(() => {});
    announce(PREFIX + key, false);
  },

  /** @param {string} start @returns {Promise<string[]>} */
  async keys(start = "") {
    const all = await backend.keys().catch(() => []);
    return all.filter((key) => key.startsWith(PREFIX + start)).map((k) => k.slice(PREFIX.length));
  },

  /**
   * @param {(key: string, elsewhere: boolean) => void} listener The key is "" when another tab
   *   cleared everything.
   * @returns {() => void} Stops listening.
   */
  onChange(listener) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};
