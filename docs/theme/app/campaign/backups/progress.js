import { openDialog } from "../../controls/dialog.js";
import { html } from "../../lit.js";

const DRAWN_EVERY_MS = 100;

/**
 * Shows a bar while `task` runs. Awaiting `show` lets the page draw now and then.
 * @template T
 * @param {string} title
 * @param {(show: (share: number) => Promise<void>) => Promise<T>} task
 */
export async function withProgress(title, task) {
  const bar = Object.assign(document.createElement("progress"), { ariaLabel: title });
  let [close, drawn] = [() => {}, performance.now()];
  openDialog(title, (dialog) => {
    close = dialog.close;
    return html`<div class="gw-row gw-progress">${bar}</div>`;
  });
  try {
    return await task(async (share) => {
      bar.value = share;
      if (performance.now() - drawn < DRAWN_EVERY_MS) return;
      await new Promise((resolve) => setTimeout(resolve));
      drawn = performance.now();
    });
  } finally {
    close();
  }
}
