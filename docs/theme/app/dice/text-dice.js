/** Makes every `data-roll` button roll, present or yet to be drawn. The tray loads on demand. */

import { showFailure } from "../runtime/loader.js";
import { start, status, whenReady } from "../runtime/python.js";
import { store } from "../storage/store.js";

export const LOG_KEY = "dice-log";

const tray = () => import("./tray/index.js");

/** @param {MouseEvent} event */
export async function rollClickedDie({ target }) {
  const button = target instanceof Element && target.closest("button[data-roll]");
  if (!(button instanceof HTMLElement)) return;
  start();
  // Impatient clicks during start-up must not turn into a burst of rolls.
  if (button.ariaBusy && status.value.state !== "ready") return;
  button.ariaBusy = "true";
  const loaded = await tray().catch((fault) => {
    const place = document.querySelector(".gw-tray-missing") ?? document.createElement("div");
    place.className = "gw-tray-missing";
    showFailure(document.body.appendChild(place), fault);
  });
  await loaded?.rollDie(button);
  button.ariaBusy = null;
}

/** Brings the tray in if there are earlier rolls to show. */
export async function restoreTray() {
  if (await store.text(LOG_KEY)) await tray();
}

/** Readies the tray and the rules of this page's dice, so that the first click waits for nothing. */
export async function prepareDice() {
  const [{ warmUp }] = await Promise.all([tray(), whenReady()]);
  for (const kind of ['[data-game="kosmos"]', '[data-game="sverdlovsk"]', "[data-table]"]) {
    const button = document.querySelector(`button[data-roll]${kind}`);
    if (button instanceof HTMLElement) await warmUp(button);
  }
}
