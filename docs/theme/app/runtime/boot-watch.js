/**
 * Inside the worker: follows a start's downloads. Pyodide reports no progress, and when a file is
 * cut short or damaged it only logs the fact and waits for ever.
 */

/** Roughly what a start downloads, unpacked. It only scales the progress bar. */
const EXPECTED_BYTES = 13e6;

/** A file did not arrive, as opposed to arriving damaged. */
export class DownloadFault extends Error {}

/**
 * @template T
 * @param {boolean} fresh whether to pass the browser's cache by
 * @param {(share: number) => void} onProgress
 * @param {(downloaded: <V>(module: Promise<V>) => Promise<V>) => Promise<T>} start
 *   is given a wrapper that tells a module that did not arrive from a damaged one
 * @returns {Promise<T>}
 */
export function watchStart(fresh, onProgress, start) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  let bytes = 0;

  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      bytes += part.value.length;
      onProgress(Math.min(bytes / EXPECTED_BYTES, 1));
    }
  }

  return new Promise((resolve, reject) => {
    /** @type {Promise<void>[]} */
    const downloads = [];
    // A cut download also breaks whatever was reading it; the download is the cause to name.
    const fail = (/** @type {unknown} */ fault) =>
      Promise.all(downloads).then(() => reject(fault), reject);

    globalThis.fetch = (address, options) => {
      const response = fetch(address, fresh ? { ...options, cache: "reload" } : options);
      const download = response
        .then((arrived) => {
          if (!arrived.ok) throw new Error(`HTTP ${arrived.status}`);
          return count(arrived.clone());
        })
        .catch((fault) => {
          throw new DownloadFault(`${String(address).split("/").pop()}: ${fault.message}`);
        });
      download.catch(reject);
      downloads.push(download);
      return response;
    };
    WebAssembly.instantiateStreaming = (response, imports) => {
      const instance = instantiateStreaming(response, imports);
      instance.catch(fail);
      return instance;
    };
    addEventListener("unhandledrejection", (event) => fail(event.reason));

    start((module) =>
      module.catch((fault) => {
        throw fault instanceof TypeError ? new DownloadFault(fault.message) : fault;
      }),
    ).then(resolve, fail);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}
