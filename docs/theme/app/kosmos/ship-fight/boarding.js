// A boarding goes on in a save of the fight tracker, and its results come back from there.

import { actionButton, filled } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { notify } from "../../controls/notice.js";
import { html, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { openStored } from "../../storage/exchange.js";
import { randomId, writeSave } from "../../storage/library.js";
import { shipAlert } from "../ship-card.js";

/** @typedef {import("./index.js").KosmosShipFight} Tool */

const KIND = "kosmos-fight";
const addressOf = (/** @type {string} */ id) => `${pageUrl("kosmos/tools/fight/")}#open=${id}`;

/** @param {Tool} tool @param {string} ship @param {py.controls.Action} begin */
async function board(tool, ship, begin) {
  const fight = await tool.ask("boarding", { ship });
  if (fight === undefined) return;
  const id = randomId();
  if (fight) {
    const dice = { seed: randomId(), rolls: 0 };
    const save = { ...fight.save, name: "", packs: tool.packs, dice, log: [] };
    const about = { id, title: fight.title, follows: tool.session.card?.follows };
    if (!(await tool.session.inTurn(() => writeSave(save, about)))) return;
  }
  if (!(await tool.send(filled(begin, id))) || !fight) return;
  // A real link, so that instant navigation keeps Python running.
  /** @type {HTMLElement | null} */ (tool.querySelector('[data-action="open-boarding"]'))?.click();
}

/** @param {Tool} tool @param {string} id @param {py.controls.Action} results */
async function bringResults(tool, id, results) {
  const stored = await tool.session.inTurn(() => openStored(id, KIND));
  if (stored) tool.send(filled(results, stored.save.state));
  else if (stored === null) notify(tool.words.boarding_missing, { alarm: true });
}

/** @param {Tool} tool @param {py.kosmos.ship_fight.Boarding} boarding */
export function boardingPrompt(tool, { ship, text, begin, fight, bring_results, call_off }) {
  /** @param {py.controls.Action | null} action @param {(action: py.controls.Action) => unknown} run */
  const primary = (action, run) =>
    action
      ? button(action.caption, () => run(action), {
          look: "primary",
          whyNot: action.why_not,
          name: action.id,
        })
      : nothing;
  if (!call_off) return shipAlert(text, [primary(begin, (action) => board(tool, ship, action))]);
  return shipAlert(text, [
    html`<a class="gw-button" data-action="open-boarding" href=${addressOf(fight)}>${tool.words.open_boarding}</a>`,
    primary(bring_results, (action) => bringResults(tool, fight, action)),
    actionButton(tool, call_off, { look: "quiet" }),
  ]);
}
