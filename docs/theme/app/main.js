/** Every page's entry. It stays small: lit-html, the tray and the tools load when needed. */

import { setBuiltInPacks } from "./active-packs.js";
import { loadTools } from "./loader.js";
import { start } from "./python.js";
import { onEveryPage, sitePacks } from "./site.js";

/** @param {() => void} task */
function whenIdle(task) {
  const schedule = () =>
    window.requestIdleCallback ? requestIdleCallback(task, { timeout: 500 }) : setTimeout(task, 100);
  if (document.readyState === "complete") schedule();
  else addEventListener("load", schedule, { once: true });
}

setBuiltInPacks(sitePacks);

onEveryPage(() => {
  if (document.querySelector("[data-tool]")) start();
  loadTools();
});

if (!(/** @type {any} */ (navigator).connection?.saveData)) whenIdle(start);
