// The one card that always shows what comes next: the opening, an action, or a decision.

import { button } from "../../controls/buttons.js";
import { segmented } from "../../controls/fields.js";
import { html, nothing } from "../../lit.js";
import { commandButton } from "../fight/controls.js";
import { action, aftermath, opening } from "../fight/next-action.js";
import { formView } from "../forms.js";

/** @typedef {import("./index.js").KosmosShipFight} Tool */

/** @param {Tool} tool */
export function desk(tool) {
  const { view, words } = tool;
  let content;
  if (view.why_not_now) content = tool.decision();
  else if (view.opening) {
    content = html`${opening(tool, view.opening)}
      <p class="gw-hint" aria-live="polite">${view.opening.surprises || words.setup_hint}</p>`;
  } else if (view.phase === "setup") return nothing;
  else content = html`${view.phase === "over" ? aftermath(tool) : nothing}${turn(tool)}`;
  return html`<div class="gw-card gw-stack gw-next-action" ?data-grave=${view.last_chance}>${content}</div>`;
}

/** @param {Tool} tool */
function turn(tool) {
  const { view, words } = tool;
  const { acting, actors } = view;
  /** @param {string} id @param {string} [mode] */
  const pick = (id, mode = "") => tool.draft({ id: "actor", key: view.when }, { id, mode });
  /** @param {any} actor */
  const chip = ({ id, name, place, seated, troubled, on }) =>
    html`<button type="button" data-actor=${id} aria-pressed=${on} ?data-seated=${seated}
      title="${name}: ${place}" @click=${() => pick(id)}>
      <strong>${troubled ? "⚠ " : ""}${name}</strong><span>${place}</span></button>`;
  const chips = html`<div class="gw-ship-fight__actors" role="group" aria-label=${words.who_acts}>
    ${actors.map(chip)}</div>`;
  if (!acting) {
    if (view.phase !== "fighting") return nothing;
    return html`${chips}<p class="gw-hint">${words.nothing_left}</p>
      <div class="gw-tracker__buttons">${commandButton(tool, view.steps.end_turn, "primary")}</div>`;
  }
  const standIn = acting.stand_in
    ? button(words.stand_in, () => pick(acting.stand_in), { name: "stand-in" })
    : nothing;
  const switchTo = (/** @type {string} */ mode) => pick(acting.id, mode);
  const atStation = ["shoot", "steer"].includes(acting.mode);
  return html`${chips}
    ${acting.modes.length > 1 ? segmented(words.action, acting.mode, acting.modes, switchTo, { name: "mode" }) : nothing}
    ${view.order ? formView(tool, view.order, { beside: atStation ? standIn : nothing }) : action(tool, view.desk)}`;
}
