/** Stands in for `../spawn.js`: nothing can be fetched from a folder, but a script can be run. */

import { assetUrl } from "../site.js";

/** @returns {Promise<Worker>} a worker that has been told to start */
export async function spawnWorker() {
  const script = document.createElement("script");
  script.src = assetUrl("runtime.js");
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error("runtime.js is missing"));
    document.body.append(script);
  }).finally(() => script.remove());

  const { worker: address, files } = window.greywingRuntime ?? { worker: "" };
  delete window.greywingRuntime;
  const worker = new Worker(address, { type: "module" });
  worker.postMessage({ start: { runtime: assetUrl("runtime/"), addresses: files } });
  return worker;
}
