// The ship fitting tool.

import { actionButton, field } from "../../controls/actions.js";
import { budget } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { comparisonCard } from "../../controls/comparing.js";
import { figureList } from "../../controls/comparison.js";
import { partRow, picking } from "../../controls/picker.js";
import { SavedTool } from "../../frame/saved-tool.js";
import { html, nothing } from "../../lit.js";
import { deckPlan } from "../deck-plan.js";
import { crewCard, stationsCard } from "./crew.js";
import { printedSheet } from "./printed.js";
import { damageCard, storesCard, systemsCard } from "./stores.js";

/** @extends {SavedTool<"kosmos-ship">} */
export class ShipTool extends SavedTool {
  draw() {
    const { view, words } = this;
    const { picks, weapon_slots, stores } = view;
    return html`<div class="gw-builder gw-ship">
      <div class="gw-stack">${view.blank ? this.#shortcut() : nothing}${this.#hullCard()}</div>
      <div class="gw-card gw-stack gw-builder__side" tabindex="0" role="group" aria-label=${words.in_a_fight}>
        ${budget(words.picks, picks)}${budget(words.weapon_slots, weapon_slots)}${budget(words.hold, stores.hold)}
        ${this.problemList()}
        <div><h3>${words.in_a_fight}</h3>${figureList(view.fight)}<span class="gw-hint">${view.yardstick}</span></div>
        ${view.bonuses.length ? html`<div><h3>${words.bonuses}</h3>${figureList(view.bonuses)}</div>` : nothing}
      </div>
      <div class="gw-stack">
        ${crewCard(this)}${systemsCard(this)}${comparisonCard(this)}
        ${stationsCard(this)}${storesCard(this)}${damageCard(this)}
      </div>
    </div>`;
  }

  printed() {
    return printedSheet(this);
  }

  #shortcut() {
    const { preset } = this.view;
    return html`<div class="gw-banner"><span>${this.words.shortcut}</span>
      ${preset ? actionButton(this, preset, { look: "primary" }) : nothing}</div>`;
  }

  #hullCard() {
    const { view, words } = this;
    const change = picking(this, words.hull, { list: "hull" });
    const ready = picking(this, words.ready, { list: "ship" });
    return html`<section class="gw-card gw-stack" data-section="hull">
      <div class="gw-row gw-ship__name">
        ${field(this, view.name)}
        ${button(words.change_hull, change, { name: "hull" })}${button(words.ready, ready, { icon: "folder", name: "ready" })}
      </div>
      ${deckPlan(view.deck)}${partRow(view.hull)}
      <div class="gw-ship__frame">${figureList(view.frame)}</div>
      <details class="gw-fold"><summary>${words.compartments}</summary>
        <div class="gw-offers">${view.rooms.map((room) => partRow(room))}</div></details>
    </section>`;
  }
}

customElements.define("gw-kosmos-ship", ShipTool);
