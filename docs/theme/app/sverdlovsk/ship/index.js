// The ship fitting tool.

import { actionButton, field } from "../../controls/actions.js";
import { budget, card, fillingButton } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { comparisonCard } from "../../controls/comparing.js";
import { figureList } from "../../controls/comparison.js";
import { partSummary, picking } from "../../controls/picker.js";
import { SavedTool } from "../../frame/saved-tool.js";
import { html, nothing } from "../../lit.js";
import { roster, wholeCrews } from "../roster.js";
import { shipLink } from "../ship-link.js";
import { portrait } from "../silhouettes.js";
import { arcsCard } from "./arcs.js";
import { modulesCard } from "./modules.js";
import { abilitiesCard, energyCard } from "./power.js";
import { printedSheet } from "./printed.js";

/** @extends {SavedTool<"sverdlovsk-ship">} */
export class ShipTool extends SavedTool {
  /** The compartment of the one gun whose arc is shown, if any. @type {number | null} */
  pointedGun = null;

  draw() {
    return html`<div class="gw-builder gw-fitting">
      <div class="gw-stack">${this.#classCard()}${modulesCard(this)}</div>
      ${this.#summary()}
      <div class="gw-stack">
        ${arcsCard(this)}${energyCard(this)}${abilitiesCard(this)}${this.#crewCard()}
        ${comparisonCard(this)}
      </div>
    </div>`;
  }

  printed() {
    return printedSheet(this);
  }

  #classCard() {
    const { view, words } = this;
    const changeClass = picking(this, words.ship_class, { list: "class" });
    const ready = picking(this, words.ready_ship, { list: "ready" });
    return html`<section class="gw-card gw-stack">
      <div class="gw-row gw-build-name">
        ${field(this, view.name)}
        ${button(words.ship_class, changeClass, { name: "class" })}
        ${button(words.ready_ship, ready, { icon: "folder", name: "ready", look: view.blank ? "primary" : undefined })}
      </div>
      ${this.#career()}
      <div class="gw-fitting__class">${portrait(view.ship_class.id)}
        <div class="gw-part__summary">${partSummary(view.ship_class)}</div></div>
      <div class="gw-fitting__parameters">${figureList(view.parameters)}</div>
    </section>`;
  }

  /** Only a ship that has been through something has a career to show. */
  #career() {
    const { career } = this.view;
    if (!career?.troubles.length) return nothing;
    return html`<div class="gw-row gw-fitting__career" data-section="career">
      <p>${career.troubles.join(" · ")}</p>
      ${this.session.held.card.rehearsal ? nothing : shipLink("port", career.ship, career.to_port, true)}
      ${career.mend ? actionButton(this, career.mend) : nothing}</div>`;
  }

  #summary() {
    const { view, words } = this;
    const changeTarget = picking(this, words.change_target, { list: "target" });
    const limits = /** @type {const} */ (["modules", "energy", "abilities", "crew"]);
    return html`<div class="gw-card gw-stack gw-builder__side" tabindex="0" role="group" aria-label=${words.in_battle}>
      <div class="gw-fitting__budgets">${limits.map((name) => budget(words[name], view.budgets[name]))}</div>
      ${this.problemList()}
      <div><h3>${words.in_battle}</h3>${figureList(view.in_battle)}
        ${button(view.target, changeTarget, { icon: "edit", look: "quiet", name: "target" })}</div>
      ${view.extras.length ? html`<div><h3>${words.extras}</h3>${figureList(view.extras)}</div>` : nothing}
    </div>`;
  }

  #crewCard() {
    const { words } = this;
    const saved = async () => (await this.pickSave("sverdlovsk-crew", words.saved_crew))?.state;
    const body = html`<div class="gw-row">
        ${fillingButton(this, this.view.saved_crew, saved, { icon: "folder" })}${wholeCrews(this)}
      </div>${roster(this)}`;
    return card(words.crew, body, nothing, "crew");
  }
}

customElements.define("gw-sverdlovsk-ship", ShipTool);
