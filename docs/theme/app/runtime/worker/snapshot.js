/**
 * A copy of Python's memory, which the browser makes for itself and starts from on its next visit.
 * It is only ever a short cut: the caller starts Python plainly if anything here throws.
 */

import { call } from "./interpreter.js";

const PAGE = 65_536;
/** A larger memory, as after a long simulation, is no quicker to restore than to make. */
const MOST_BYTES = 80e6;
const FACTS = "Greywing-Snapshot";

/**
 * @typedef {import("./interpreter.js").CPython} CPython
 *
 * @typedef {object} Facts
 * @property {string} edition
 * @property {string} browser CPython picks its ways of calling by what the browser can do
 * @property {number} functions the length of the table that the memory's pointers to code refer to
 * @property {string} pages a digit for each of the memory's: 1 if kept, 0 if blank
 * @property {string} hash of the kept pages
 */

export class Snapshots {
  #cacheName;
  #memoryKey;
  #wasmKey;

  /** @param {string} runtime the address of the runtime's folder, which tells sites apart */
  constructor(runtime) {
    this.#cacheName = `greywing-python ${runtime}`;
    this.#memoryKey = `${runtime}snapshot/memory`;
    this.#wasmKey = `${runtime}snapshot/wasm`;
  }

  /**
   * @param {Promise<string>} edition
   * @param {(wasm: Promise<WebAssembly.Module>) => Promise<CPython>} instantiate
   * @returns {Promise<CPython | undefined>} nothing if there is no snapshot
   */
  async restore(edition, instantiate) {
    const [memory, wasm] = await Promise.all(
      [this.#memoryKey, this.#wasmKey].map((key) =>
        caches.match(key, { cacheName: this.#cacheName }),
      ),
    );
    if (!memory || !wasm) return undefined;
    /** @type {Facts} */
    const facts = JSON.parse(memory.headers.get(FACTS) ?? "");
    if (facts.browser !== navigator.userAgent) throw new Error("made by another browser");
    const [python, kept] = await Promise.all([
      instantiate(WebAssembly.compileStreaming(wasm)),
      memory.arrayBuffer().then(async (content) => {
        if ((await hashOf(content)) !== facts.hash) throw new Error("damaged");
        return new Uint8Array(content);
      }),
      edition.then((now) => {
        if (now !== facts.edition) throw new Error("of another edition");
      }),
    ]);
    if (python.wasmTable.length !== facts.functions) throw new Error("its code has moved");
    writeMemory(python, facts.pages, kept);
    if (call(python, "wake") !== facts.edition) throw new Error("it did not wake");
    return python;
  }

  /**
   * Only between requests, when nothing of Python's is on the stack.
   * @param {CPython} python
   * @param {string} edition
   * @param {Response} [wasm] unpacked, unless it is kept already
   */
  async take(python, edition, wasm) {
    if (python.HEAPU8.length > MOST_BYTES) return;
    const cache = await caches.open(this.#cacheName);
    if (wasm) {
      await cache.delete(this.#memoryKey);
      await cache.put(this.#wasmKey, wasm);
    }
    const { pages, kept } = readMemory(python);
    const functions = python.wasmTable.length;
    /** @type {Facts} */
    const facts = {
      edition,
      browser: navigator.userAgent,
      functions,
      pages,
      hash: await hashOf(kept),
    };
    const headers = { [FACTS]: JSON.stringify(facts) };
    await cache.put(this.#memoryKey, new Response(kept, { headers }));
  }

  async drop() {
    await caches.delete(this.#cacheName);
  }
}

/** @param {CPython} python */
function readMemory({ HEAPU8: memory }) {
  const used = [];
  let pages = "";
  for (let start = 0; start < memory.length; start += PAGE) {
    const isUsed = new Int32Array(memory.buffer, start, PAGE / 4).some(Boolean);
    if (isUsed) used.push(memory.subarray(start, start + PAGE));
    pages += Number(isUsed);
  }
  const kept = new Uint8Array(used.length * PAGE);
  for (const [place, page] of used.entries()) kept.set(page, place * PAGE);
  return { pages, kept };
}

/** @param {CPython} python @param {string} pages @param {Uint8Array} kept */
function writeMemory(python, pages, kept) {
  const before = python.HEAPU8.length;
  if (pages.length * PAGE > before) python.growMemory(pages.length * PAGE);
  let read = 0;
  for (const { 0: run, index } of pages.matchAll(/1+|0+/g)) {
    const [start, length] = [index * PAGE, run.length * PAGE];
    if (run[0] === "0") python.HEAPU8.fill(0, start, Math.min(start + length, before));
    else {
      python.HEAPU8.set(kept.subarray(read, read + length), start);
      read += length;
    }
  }
}

/** @param {BufferSource} content */
async function hashOf(content) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", content)).join("-");
}
