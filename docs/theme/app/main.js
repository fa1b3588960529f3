/** Every page's entry. It stays small: lit-html, the tray and the tools load when needed. */

import { setBuiltInPacks } from "./active-packs.js";
import { loadTools } from "./loader.js";
import { followPacks } from "./packs/follow.js";
import { start } from "./python.js";
import { onEveryPage, sitePacks } from "./site.js";
import { prepareDice, restoreTray, rollClickedDie } from "./text-dice.js";

/** @param {() => void} task */
function whenIdle(task) {
  const schedule = () =>
    typeof requestIdleCallback === "function"
      ? requestIdleCallback(task, { timeout: 500 })
      : setTimeout(task, 100);
  if (document.readyState === "complete") schedule();
  else addEventListener("load", schedule, { once: true });
}

const savesData = /** @type {any} */ (navigator).connection?.saveData;

/** Nobody has asked for this yet, so a failure waits to be shown until somebody clicks. */
function prepare() {
  if (!savesData) start();
  (savesData ? restoreTray() : prepareDice()).catch(() => {});
}

setBuiltInPacks(sitePacks);
document.addEventListener("click", rollClickedDie);

onEveryPage(() => {
  if (document.querySelector("[data-tool]")) start();
  loadTools();
  followPacks();
  whenIdle(prepare);
});
