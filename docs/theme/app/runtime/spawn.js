/** How Python's worker is made. What it does with its first message is in `worker/index.js`. */

import { assetUrl } from "./site.js";

/**
 * @param {Omit<import("./worker/index.js").Start, "runtime">} start
 * @returns {Promise<Worker>} a worker that has been told to start
 */
export async function spawnWorker(start) {
  // `install/head-start.js` may have made one already.
  const worker =
    window.greywingWorker ??
    new Worker(assetUrl("app/runtime/worker/index.js"), { type: "module" });
  delete window.greywingWorker;
  worker.postMessage({ start: { ...start, runtime: assetUrl("runtime/") } });
  return worker;
}
