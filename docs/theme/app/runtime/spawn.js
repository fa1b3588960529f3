/** How Python's worker is made. What it does with its first message is in `boot.js`. */

import { assetUrl } from "./site.js";

/**
 * @param {boolean} fresh whether a start has failed before, so that cached files are suspect
 * @returns {Promise<Worker>} a worker that has been told to start
 */
export async function spawnWorker(fresh) {
  const worker = new Worker(assetUrl("app/runtime/worker.js"), { type: "module" });
  worker.postMessage({ start: { runtime: assetUrl("runtime/"), fresh } });
  return worker;
}
