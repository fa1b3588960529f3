/** The script of `storage.html`, the other end of `frame-storage.js`. */

import { localBackend } from "../../storage/backend.js";

const THEME_KEY = "greywing-theme";

// Not named by its path, so that the saves are still there when the folder has been moved.
const backend = localBackend("greywing:folder");
backend.watch((changed) => parent.postMessage({ changed }, "*"));

const actions = {
  read: backend.read,
  write: backend.write,
  /** @param {string} [chosen] */
  theme(chosen) {
    if (chosen !== undefined) localStorage.setItem(THEME_KEY, chosen);
    return localStorage.getItem(THEME_KEY);
  },
};

addEventListener("message", async ({ source, data, ports: [port] }) => {
  if (source !== parent) return;
  try {
    const act = actions[/** @type {keyof typeof actions} */ (data.action)];
    const value = await act(data.argument, (progress) => port.postMessage({ progress }));
    port.postMessage({ value });
  } catch (fault) {
    const { name, message } = /** @type {Error} */ (fault);
    port.postMessage({ fault: { name, message } });
  }
});
