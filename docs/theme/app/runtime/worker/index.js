/**
 * Python's worker: `{start}` once, then a `{request}` at a time. `../python.js` is the other end.
 * An earlier `{prepare}` begins the start in silence, before anyone listens.
 */

import { Downloads } from "./downloads.js";
import { addPart, call, importScript, instantiate } from "./interpreter.js";
import { Snapshots } from "./snapshot.js";

const REST = "python/rest.bin";
/** A snapshot waits for a pause in the requests. */
const PAUSE_MS = 2000;
/** The rest of the rules usually comes from a cache, too soon for a progress bar. */
const UNNOTICED_MS = 200;

/**
 * @typedef {object} Needs
 * @property {boolean} [plain] Python has failed before, so its snapshot is suspect
 * @property {boolean} [whole] the page shows a tool, which will want the rest of the rules
 *
 * @typedef {import("./downloads.js").Source & Needs} Start
 */

/** @type {Downloads} */
let downloads;
/** @type {Snapshots} */
let snapshots;
/** @type {import("./interpreter.js").CPython} */
let python;
/** @type {Promise<Uint8Array> | undefined} */
let rest;
/** @type {Response | undefined} until a snapshot has kept it */
let unpackedWasm;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let pause;
let edition = "";
let filesInSnapshot = "";
let showsProgress = false;
/** @type {ReturnType<typeof boot> | undefined} */
let booting;

/** @param {Start} start @returns {Promise<"snapshot" | "files">} what Python started from */
async function boot(start) {
  downloads = new Downloads(start, (progress) => showsProgress && postMessage({ progress }));
  snapshots = new Snapshots(start.runtime);
  const current = awaitedLater(downloads.edition());
  const script = awaitedLater(
    importScript(downloads.unpacked("pyodide/script.bin", "text/javascript")),
  );
  const bootArchive = awaitedLater(downloads.bytes("python/boot.bin"));
  const withWasm = (/** @type {Promise<WebAssembly.Module>} */ wasm) =>
    instantiate(script, wasm, bootArchive);

  const restored = await (start.plain
    ? snapshots.drop()
    : snapshots.restore(current, withWasm)
  ).catch(() => {});
  if (restored) {
    [python, edition] = [restored, await current];
    filesInSnapshot = call(python, "count_files_read");
    return "snapshot";
  }

  const wasm = downloads.unpacked("pyodide/wasm.bin", "application/wasm").then((response) => {
    if ("caches" in self) unpackedWasm = response.clone();
    return WebAssembly.compileStreaming(response);
  });
  const firstPart = downloads.bytes("python/first.bin");
  if (start.whole) rest = awaitedLater(downloads.bytes(REST));
  const [made, first] = await Promise.all([withWasm(wasm), firstPart, current]);
  python = made;
  python._Py_InitializeEx(0);
  edition = addPart(python, first);
  return "files";
}

/** @param {string} request */
async function answer(request) {
  const early = call(python, "answer", request);
  if (early) return early;
  const noticed = setTimeout(() => {
    showsProgress = true;
    postMessage({ progress: 0 });
  }, UNNOTICED_MS);
  const part = await (rest ?? downloads.bytes(REST)).finally(() => clearTimeout(noticed));
  rest = undefined;
  if (showsProgress) postMessage({ ready: true });
  showsProgress = false;
  addPart(python, part);
  return call(python, "answer", request);
}

/** Taken again whenever Python has read more, so that the reader's own tools start from it too. */
function takeSnapshot() {
  const filesRead = call(python, "count_files_read");
  if (filesRead === filesInSnapshot) return;
  filesInSnapshot = filesRead;
  const wasm = unpackedWasm;
  unpackedWasm = undefined;
  // There is no Cache Storage over plain http or in a copy opened from a folder, and it may be full.
  snapshots.take(python, edition, wasm).catch(() => {});
}

/** Keeps a failure from being logged as unheard meanwhile. @template T @param {Promise<T>} promise */
function awaitedLater(promise) {
  promise.catch(() => {});
  return promise;
}

addEventListener("message", async ({ data }) => {
  clearTimeout(pause);
  if (data.prepare) {
    booting = awaitedLater(boot(data.prepare));
    return;
  }
  try {
    if (data.start) {
      showsProgress = true;
      const from = await (booting ?? boot(data.start));
      showsProgress = false;
      postMessage({ ready: true, from });
    } else {
      postMessage({ answer: await answer(data.request) });
    }
    pause = setTimeout(takeSnapshot, PAUSE_MS);
  } catch (fault) {
    const detail = downloads.lost || String(Object(fault).message ?? fault).slice(0, 200);
    postMessage({ failed: downloads.lost ? "download" : "damaged", detail });
  }
});
