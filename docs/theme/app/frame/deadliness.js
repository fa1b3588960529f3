// "How deadly is this?": Python plays the fight in short slices, so the page stays free.

import { button } from "../controls/buttons.js";
import { captions } from "../controls/captions.js";
import { openDialog } from "../controls/dialog.js";
import { meter } from "../controls/meter.js";
import { report } from "../controls/notice.js";
import { html, nothing } from "../lit.js";

/**
 * @param {import("./session.js").Session} session
 * @param {string} tactic How both sides play, in words.
 * @param {number} runs
 */
export async function showDeadliness(session, tactic, runs) {
  const { held } = session;
  /** @type {py.frame.Summary | undefined} */
  let result;
  let running = true;

  /** @param {import("../controls/dialog.js").Dialog} dialog */
  async function simulate(dialog) {
    while (running && !result?.done) {
      const body = result ? { runs, tally: result.tally } : { runs };
      try {
        result = await session.request("simulate", body, held);
      } catch (fault) {
        dialog.close();
        return report(fault);
      }
      dialog.update();
    }
    running = false;
    dialog.update();
  }

  const stop = () => {
    running = false;
  };
  await openDialog(
    captions.deadliness,
    () => html`<p class="gw-hint">${tactic}</p>
      <div class="gw-stack" data-deadliness=${running ? "running" : "done"} aria-live="polite" aria-busy=${running}>
        ${result?.rows.map((row) => meter(row.name, row.share, 1, { text: row.chance }))}
        ${result ? html`<p>${result.length}</p><p class="gw-hint">${result.played}</p>` : nothing}
      </div>
      ${
        running
          ? html`<div class="gw-row gw-progress">
              <progress max=${runs} value=${result?.tally.runs ?? 0} aria-label=${captions.deadliness}></progress>
              ${button(captions.stop, stop, { name: "stop" })}</div>`
          : nothing
      }`,
    { onOpen: simulate },
  );
  stop();
}
