/** The script of `storage.html`, the other end of `frame-storage.js`. */

/** @type {Record<string, (key: string, text: string) => unknown>} */
const actions = {
  get: (key) => localStorage.getItem(key),
  set: (key, text) => localStorage.setItem(key, text),
  remove: (key) => localStorage.removeItem(key),
  keys: () => Object.keys(localStorage),
};

addEventListener("message", ({ source, data, ports: [port] }) => {
  if (source !== parent) return;
  try {
    port.postMessage({ value: actions[data.action](data.args[0], data.args[1]) });
  } catch (fault) {
    const { name, message } = /** @type {Error} */ (fault);
    port.postMessage({ fault: { name, message } });
  }
});

addEventListener("storage", ({ key }) => parent.postMessage({ changed: key ?? "greywing:" }, "*"));
