// This browser's database, loaded only when there is something to read in it or to write.

/**
 * @typedef {object} Backend All that it takes and gives can be posted to another frame.
 * @property {(queries: import("./database.js").Query[]) => Promise<unknown[]>} read
 * @property {(changes: import("./writing.js").Changes, onProgress?: (share: number) => void) => Promise<boolean>} write
 * @property {(listener: (keys: string[]) => void) => void} watch Hears other windows' changes.
 */

/** The campaign that is there without anyone having made it. */
export const FIRST_CAMPAIGN = "first";
/** What the first release kept in localStorage. */
const RELEASED = /^greywing:(save:|part:|pack-draft:|(packs|dice-log|roller|post-markup)$)/;

const releasedKeys = () => Object.keys(localStorage).filter((key) => RELEASED.test(key));

/** @param {string} name @returns {Backend} */
export function localBackend(name) {
  const channel = new BroadcastChannel(name);
  /** @type {ReturnType<typeof connect> | undefined} */
  let connection;

  async function connect() {
    const { openDatabase, read, write } = await import("./database.js");
    const database = await openDatabase(name, forget);
    /** @type {Omit<Backend, "watch">} */
    const connected = {
      read: (queries) => read(database, queries),
      write: (changes, onProgress) => write(database, changes, onProgress),
    };
    const keys = releasedKeys();
    if (keys.length)
      await (await import("./released.js")).moveReleased(keys, connected, FIRST_CAMPAIGN);
    return connected;
  }

  function forget() {
    connection = undefined;
  }

  function connected() {
    connection ??= connect();
    connection.catch(forget);
    return connection;
  }

  async function isEmpty() {
    if (connection || releasedKeys().length || !indexedDB.databases) return false;
    return !(await indexedDB.databases()).some((each) => each.name === name);
  }

  return {
    async read(queries) {
      if (await isEmpty()) return queries.map(({ key }) => (key === undefined ? [] : undefined));
      return (await connected()).read(queries);
    },
    async write(changes, onProgress) {
      const written = await (await connected()).write(changes, onProgress);
      if (written && changes.keys.length) channel.postMessage(changes.keys);
      return written;
    },
    watch: (listener) => channel.addEventListener("message", ({ data }) => listener(data)),
  };
}
