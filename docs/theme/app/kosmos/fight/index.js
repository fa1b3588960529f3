// The fight tracker of «Про космос и людей».

import { actionButton } from "../../controls/actions.js";
import { SavedTool } from "../../frame/saved-tool.js";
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
import { keepingPlace, latest, playColumn, turnHeading } from "../tracker/page.js";
import { tiles } from "../tracker/person.js";
import { carryBackButton } from "../tracker/saves.js";
import { recruiting } from "./recruiting.js";

/** @extends {SavedTool<"kosmos-fight">} */
export class KosmosFight extends SavedTool {
  plays = true;

  /** @param {py.kosmos.fight.View} view @returns {unknown} */
  draw(view) {
    const { words } = this;
    const { sides, steps, encounters } = view;
    const [hasCrew, hasFoes] = sides.map((side) => side.tiles.length > 0);
    const cards = encounters.map((card) => (hasCrew ? { ...card, crew: "" } : card));
    const invited = invitation(
      this,
      hasCrew ? words.invitation_foes : words.invitation_text,
      cards,
    );
    const columns = html`<div class="gw-fight__field">${sides.map((side) => column(this, side))}</div>`;
    if (!hasCrew && !hasFoes && view.phase === "setup")
      return html`<div class="gw-stack">${invited}${columns}</div>`;
    const fighting = view.phase === "fighting";
    const next = view.opening
      ? opening(this, view.opening, steps)
      : [aftermath(this, steps), view.next_action ? personAction(this, view.next_action) : nothing];
    const extras = [
      fighting ? deadlinessButton(this) : nothing,
      sceneButton(this),
      fighting ? actionButton(this, steps.finish) : nothing,
      view.phase === "over" ? nothing : carryBackButton(this),
    ];
    return html`<div class="gw-tracker" data-phase=${view.phase}>
      <div class="gw-tracker__table">
        ${turnHeading(this, fighting && steps.end_turn)}
        ${view.factors.length ? html`<div class="gw-row">${view.factors.map(chip)}</div>` : nothing}
        ${columns}
      </div>
      ${playColumn(this, [latest(this), encounters.length ? nothing : nextActionCard(this, next), invited], extras)}
      ${this.log()}
    </div>`;
  }

  update() {
    keepingPlace(this, () => super.update());
  }
}

/** @param {KosmosFight} tool @param {py.kosmos.fight.Column} side */
function column(tool, side) {
  const bare = side.tiles.length > 0;
  const add = editorButton(tool, side.add, (dialog) => recruiting(tool, dialog), {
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

customElements.define("gw-kosmos-fight", KosmosFight);
