/** Firefox gives every file a storage of its own, so one hidden page keeps it for all of them. */

import { assetUrl } from "../site.js";

const SILENCE_MS = 60_000;

/** @returns {import("../../storage/backend.js").Backend & {theme: (chosen?: string) => Promise<string | null>}} */
export function frameStorage() {
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.src = assetUrl("storage.html");
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  document.body.append(frame);

  /**
   * @template T
   * @param {string} action
   * @param {unknown} argument
   * @param {(share: number) => void} [onProgress]
   * @returns {Promise<T>}
   */
  async function ask(action, argument, onProgress) {
    await loaded;
    return new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      const wait = () => setTimeout(reject, SILENCE_MS, new Error("storage.html does not answer"));
      let timer = wait();
      port1.onmessage = ({ data }) => {
        clearTimeout(timer);
        if ("progress" in data) {
          timer = wait();
          return onProgress?.(data.progress);
        }
        port1.close();
        if (data.fault) reject(new DOMException(data.fault.message, data.fault.name));
        else resolve(data.value);
      };
      frame.contentWindow?.postMessage({ action, argument }, "*", [port2]);
    });
  }

  return {
    read: (queries) => ask("read", queries),
    write: (changes, onProgress) => ask("write", changes, onProgress),
    theme: (chosen) => ask("theme", chosen),
    watch: (listener) =>
      addEventListener("message", ({ source, data }) => {
        if (source === frame.contentWindow) listener(data.changed);
      }),
  };
}
