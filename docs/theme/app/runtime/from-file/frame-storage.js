/** Firefox gives every file a storage of its own, so one hidden page keeps it for all of them. */

import { assetUrl } from "../site.js";

const ANSWER_MS = 20_000;

/** @returns {import("../../storage/store.js").Backend} */
export function frameStorage() {
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.src = assetUrl("storage.html");
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.body.append(frame);

  /** @type {Set<(key: string) => void>} */
  const watchers = new Set();
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    for (const watcher of watchers) watcher(data.changed);
  });

  /** @template T @param {string} action @param {string[]} args @returns {Promise<T>} */
  async function ask(action, ...args) {
    await loaded;
    return new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      const timer = setTimeout(() => reject(new Error("storage.html does not answer")), ANSWER_MS);
      port1.onmessage = ({ data }) => {
        clearTimeout(timer);
        port1.close();
        if (data.fault) reject(new DOMException(data.fault.message, data.fault.name));
        else resolve(data.value);
      };
      frame.contentWindow?.postMessage({ action, args }, "*", [port2]);
    });
  }

  return {
    get: (key) => ask("get", key),
    set: (key, text) => ask("set", key, text),
    remove: (key) => ask("remove", key),
    keys: () => ask("keys"),
    watch: (listener) => watchers.add(listener),
  };
}
