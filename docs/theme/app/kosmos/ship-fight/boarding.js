// A boarding goes on in a save of the fight tracker, and its results come back from there.

import { button } from "../../controls/buttons.js";
import { notify } from "../../controls/notice.js";
import { html } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { openStored } from "../../storage/exchange.js";
import { randomId, writeSave } from "../../storage/library.js";

/** @typedef {import("./index.js").KosmosShipFight} Tool */

const KIND = "kosmos-fight";
const addressOf = (/** @type {string} */ id) => `${pageUrl("kosmos/tools/fight/")}#open=${id}`;

/** @param {Tool} tool @param {string} ship */
async function board(tool, ship) {
  const fight = await tool.ask("boarding", { ship });
  if (fight === undefined) return;
  const id = randomId();
  if (fight) {
    const dice = { seed: randomId(), rolls: 0 };
    const save = { ...fight.save, name: "", packs: tool.packs, dice, log: [] };
    const about = { id, title: fight.title, follows: tool.session.card?.follows };
    if (!(await tool.session.inTurn(() => writeSave(save, about)))) return;
  }
  if (!(await tool.send({ do: "board", ship, fight: id })) || !fight) return;
  // A real link, so that instant navigation keeps Python running.
  /** @type {HTMLElement | null} */ (tool.querySelector('[data-action="open-boarding"]'))?.click();
}

/** @param {Tool} tool @param {string} id */
async function bringResults(tool, id) {
  const stored = await tool.session.inTurn(() => openStored(id, KIND));
  if (stored) tool.send({ do: "after_boarding", fight: stored.save.state });
  else if (stored === null) notify(tool.words.boarding_missing, { alarm: true });
}

/** @param {Tool} tool */
export function boardingPrompts(tool) {
  const { words, view } = tool;
  const whyNot = view.why_not_now;
  /** @param {string} fight */
  const underWay = (fight) =>
    html`<a class="gw-button" data-action="open-boarding" href=${addressOf(fight)}>${words.open_boarding}</a>
      ${button(words.after_boarding, () => bringResults(tool, fight), { look: "primary", whyNot, name: "after-boarding" })}
      ${button(words.call_off, () => tool.send({ do: "after_boarding" }), { look: "quiet", whyNot, name: "call-off" })}`;
  return view.boardings.map(
    (/** @type {any} */ { ship, fight, text }) =>
      html`<div class="gw-aboard__alert"><strong role="status">${text}</strong>
        <div class="gw-tracker__buttons">${
          fight
            ? underWay(fight)
            : button(words.board, () => board(tool, ship), {
                look: "primary",
                whyNot,
                name: "board",
              })
        }</div></div>`,
  );
}
