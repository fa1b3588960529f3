/** Inside the worker: loads Pyodide and `rules_core`. */

import { watchStart } from "./boot-watch.js";

const ARCHIVE = "/rules_core.zip";

/**
 * @param {{runtime: string, fresh: boolean}} start as `spawn.js` sent it
 * @param {(share: number) => void} onProgress
 * @returns {Promise<(request: string) => string>} `rules_core.bridge.handle`
 */
export function boot({ runtime, fresh }, onProgress) {
  return watchStart(fresh, onProgress, async (downloaded) => {
    const indexURL = `${runtime}pyodide/`;
    const [pyodide, archive] = await Promise.all([
      downloaded(import(`${indexURL}pyodide.mjs`)).then((it) => it.loadPyodide({ indexURL })),
      fetch(`${runtime}rules_core.zip`).then((response) => response.arrayBuffer()),
    ]);
    pyodide.FS.writeFile(ARCHIVE, new Uint8Array(archive));
    pyodide.pyimport("sys").path.insert(0, ARCHIVE);
    return pyodide.pyimport("rules_core.bridge").handle;
  });
}
