/** Python's worker: `{start}` once, then a `{request}` at a time. `python.js` is the other end. */

import { boot } from "./boot.js";
import { DownloadFault } from "./boot-watch.js";

/** @type {(request: string) => string} */
let handle;

/** The last line of a traceback is the one that names the cause. @param {unknown} fault */
function cause(fault) {
  const lines = String(Object(fault).message ?? fault)
    .trim()
    .split("\n");
  return lines[lines.length - 1].slice(0, 200);
}

addEventListener("message", async ({ data }) => {
  try {
    if (data.start) {
      handle = await boot(data.start, (progress) => postMessage({ progress }));
      postMessage({ ready: true });
    } else {
      postMessage({ answer: handle(data.request) });
    }
  } catch (fault) {
    const failed = fault instanceof DownloadFault ? "download" : "damaged";
    postMessage({ failed, detail: cause(fault) });
  }
});
