/** Every page's entry. It stays small: lit-html, the tray, search and the tools load when needed. */

import { followPacks } from "./campaign/homebrew/follow.js";
import { prepareCards, watchNames } from "./cards/triggers.js";
import { prepareDice, restoreTray, rollClickedDie } from "./dice/text-dice.js";
import { loadTools } from "./runtime/loader.js";
import { start, startUnlessFailed, status } from "./runtime/python.js";
import { onEveryPage, sitePacks } from "./runtime/site.js";
import { watchSearchBox } from "./search/box.js";
import { setBuiltInPacks } from "./storage/active-packs.js";

/** @param {() => void} task */
function whenIdle(task) {
  const schedule = () =>
    typeof requestIdleCallback === "function"
      ? requestIdleCallback(task, { timeout: 500 })
      : setTimeout(task, 100);
  if (document.readyState === "complete") schedule();
  else addEventListener("load", schedule, { once: true });
}

const savesData = navigator.connection?.saveData;

/** Nobody has asked for this yet, so a failure waits to be shown until somebody clicks. */
function prepare() {
  if (!savesData) startUnlessFailed();
  (savesData ? restoreTray() : prepareDice()).catch(() => {});
}

setBuiltInPacks(sitePacks);
document.addEventListener("click", rollClickedDie);
watchSearchBox();
watchNames();

onEveryPage(() => {
  if (document.querySelector("[data-tool]") || status.value.state === "failed") start();
  loadTools();
  prepareCards();
  followPacks();
  whenIdle(prepare);
});
