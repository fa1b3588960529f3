// What comes next in a ship fight: the opening, or who acts and how.

import { actionButton, field } from "../../controls/actions.js";
import { html, nothing } from "../../lit.js";
import { buttonRow, formView, hint } from "../tracker/forms.js";
import { aftermath, nextActionCard, opening, personAction } from "../tracker/next-action.js";
import { playFoes } from "../tracker/page.js";

/** @typedef {import("./index.js").KosmosShipFight} Tool */

/** @param {Tool} tool @param {py.kosmos.ship_fight.View} view */
export function nextAction(tool, view) {
  const { words } = tool;
  if (view.opening) {
    const outlook = html`<p class="gw-hint" aria-live="polite">${view.surprises || words.setup_hint}</p>`;
    return nextActionCard(tool, [opening(tool, view.opening, view.steps), outlook]);
  }
  if (!view.turn && !view.why_not_now) return nothing;
  const foes = playFoes(tool, view.play_foes);
  return nextActionCard(
    tool,
    view.turn && [foes, aftermath(tool, view.steps), turn(tool, view.turn)],
  );
}

/** @param {Tool} tool @param {py.kosmos.ship_fight.Turn} turn */
function turn(tool, { actors, modes, stand_in, order, in_person }) {
  const { view, words } = tool;
  /** @param {py.kosmos.ship_fight.ActorChip} actor */
  const chip = ({ id, place, seated, troubled, on, choose }) =>
    html`<button type="button" data-actor=${id} aria-pressed=${on} ?data-seated=${seated}
      title="${choose.caption}: ${place}" @click=${() => tool.send(choose.command)}>
      <strong>${troubled ? "⚠ " : ""}${choose.caption}</strong><span>${place}</span></button>`;
  const beside = stand_in ? actionButton(tool, stand_in) : nothing;
  const action = order
    ? formView(tool, order, { beside })
    : in_person && personAction(tool, in_person);
  if (!action && view.phase !== "fighting") return nothing;
  return html`<div class="gw-ship-fight__actors" role="group" aria-label=${words.who_acts}>${actors.map(chip)}</div>
    ${modes ? field(tool, modes) : nothing}
    ${action ?? [hint(words.nothing_left), buttonRow(actionButton(tool, view.steps.end_turn, { look: "primary" }))]}`;
}
