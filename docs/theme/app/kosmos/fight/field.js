// A fight on foot: the fight tracker's page, and the ship fight's during a boarding.

import { actionButton } from "../../controls/actions.js";
import { html, nothing } from "../../lit.js";
import { invitation } from "../tracker/cards.js";
import { editorButton, sceneButton } from "../tracker/editor.js";
import {
  aftermath,
  deadlinessButton,
  nextActionCard,
  opening,
  personAction,
} from "../tracker/next-action.js";
import { goalLine, latest, playColumn, playFoes, turnHeading } from "../tracker/page.js";
import { tiles } from "../tracker/person.js";
import { musterButtons } from "./muster.js";
import { recruiting } from "./recruiting.js";

/** @typedef {import("./index.js").KosmosFight | import("../ship-fight/index.js").KosmosShipFight} Tool */

/** @param {Tool} tool @param {py.kosmos.fight.View} view */
export function fightOnFoot(tool, view) {
  const { words } = tool;
  const { sides, steps, encounters } = view;
  const [hasCrew, hasFoes] = sides.map((side) => side.tiles.length > 0);
  const cards = encounters.map((card) => (hasCrew ? { ...card, crew: "" } : card));
  const invited = invitation(tool, hasCrew ? words.invitation_foes : words.invitation_text, cards);
  const offers = view.muster ? musterButtons(tool, view.muster) : [];
  const muster = offers.length
    ? html`<div class="gw-row" data-section="muster">${offers}</div>`
    : nothing;
  const columns = html`<div class="gw-fight__field">${sides.map((side) => column(tool, side))}</div>`;
  if (!hasCrew && !hasFoes && view.phase === "setup")
    return html`<div class="gw-stack">${muster}${invited}${columns}</div>`;
  const fighting = view.phase === "fighting";
  const next = view.opening
    ? opening(tool, view.opening, steps)
    : [
        playFoes(tool, view.play_foes),
        aftermath(tool, steps),
        view.next_action ? personAction(tool, view.next_action) : nothing,
      ];
  const extras = [
    fighting ? deadlinessButton(tool) : nothing,
    sceneButton(tool),
    fighting ? actionButton(tool, steps.finish) : nothing,
    view.call_off ? actionButton(tool, view.call_off) : nothing,
  ];
  return html`<div class="gw-tracker" data-phase=${view.phase}>
    <div class="gw-tracker__table">
      ${turnHeading(tool, fighting && steps.end_turn)}${goalLine(view.goal)}
      ${view.factors.length ? html`<div class="gw-row">${view.factors.map(chip)}</div>` : nothing}
      ${columns}${muster}
    </div>
    ${playColumn(tool, [latest(tool), encounters.length ? nothing : nextActionCard(tool, next), invited], extras)}
    ${tool.log()}
    </div>`;
}

/** @param {Tool} tool @param {py.kosmos.fight.Column} side */
function column(tool, side) {
  const bare = side.tiles.length > 0;
  const add =
    side.add &&
    editorButton(tool, side.add, (dialog) => recruiting(tool, dialog), {
      icon: "plus",
      bare,
      look: "quiet",
    });
  return html`<div class="gw-fight__side" role="group" aria-label=${side.name} data-side=${side.id}
    ?data-turn=${side.has_turn}>
    <div class="gw-fight__side-name"><h3>${side.name}</h3>${bare ? add : nothing}</div>
    ${tiles(tool, side.tiles)}${bare ? nothing : html`<div class="gw-fight__vacancy">${add}</div>`}
  </div>`;
}

/** @param {string} text */
const chip = (text) => html`<span class="gw-chip">${text}</span>`;
