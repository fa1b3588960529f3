// The ship fitting tool.

import { budget, startFrom } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { comparisonCard } from "../../controls/comparing.js";
import { figureList } from "../../controls/comparison.js";
import { textField } from "../../controls/fields.js";
import { partRow, pickPart } from "../../controls/picker.js";
import { SavedTool } from "../../frame/saved-tool.js";
import { html, nothing } from "../../lit.js";
import { deckPlan } from "../deck-plan.js";
import { crewCard, stationsCard } from "./crew.js";
import { printedSheet } from "./printed.js";
import { damageCard, storesCard, systemsCard } from "./stores.js";

export class ShipTool extends SavedTool {
  /** @param {string} title @param {string} list @param {{group?: string, member?: number}} [options] */
  pick(title, list, { group, member } = {}) {
    return pickPart(title, (query) => this.ask("parts", { list, member, ...query }), { group });
  }

  /** @param {"name" | "ai_name" | "notes"} field */
  writer(field) {
    return (/** @type {string} */ text) =>
      this.send({ do: "write", field, text }, { merge: field });
  }

  draw() {
    const { view, words } = this;
    const { picks, weapon_slots, hold } = view.meters;
    return html`<div class="gw-builder gw-ship">
      <div class="gw-stack">${view.blank ? this.#shortcut() : nothing}${this.#hullCard()}</div>
      <div class="gw-card gw-stack gw-builder__side" tabindex="0" role="group" aria-label=${words.in_a_fight}>
        ${budget(words.picks, picks)}${budget(words.weapon_slots, weapon_slots)}${budget(words.hold, hold)}
        ${this.problemList()}
        <div><h3>${words.in_a_fight}</h3>${figureList(view.fight)}<span class="gw-hint">${view.yardstick}</span></div>
        ${view.bonuses.length ? html`<div><h3>${words.bonuses}</h3>${figureList(view.bonuses)}</div>` : nothing}
      </div>
      <div class="gw-stack">
        ${crewCard(this)}${systemsCard(this)}${comparisonCard(this, () => this.pick(words.compare, "ship"))}
        ${stationsCard(this)}${storesCard(this)}${damageCard(this)}
      </div>
    </div>`;
  }

  printed() {
    return printedSheet(this);
  }

  #readyButton() {
    const choose = async () => {
      const ship = await this.pick(this.words.ready, "ship");
      if (ship) startFrom(this, { ship }, this.view.blank);
    };
    return button(this.words.ready, choose, { icon: "folder", name: "ready" });
  }

  #shortcut() {
    const { preset } = this.view;
    const start = () => startFrom(this, { ship: preset.id }, true);
    return html`<div class="gw-banner"><span>${this.words.shortcut}</span>
      ${preset ? button(preset.name, start, { look: "primary", name: "preset" }) : nothing}</div>`;
  }

  #hullCard() {
    const { view, words } = this;
    const change = async () => {
      const id = await this.pick(words.hull, "hull");
      if (id) this.send({ do: "hull", id });
    };
    return html`<section class="gw-card gw-stack" data-section="hull">
      <div class="gw-row gw-ship__name">
        ${textField(words.name, view.name, this.writer("name"), { name: "name" })}
        ${button(words.change_hull, change, { name: "hull" })}${this.#readyButton()}
      </div>
      ${deckPlan(view.deck)}${partRow(view.hull)}
      <div class="gw-ship__frame">${figureList(view.frame)}</div>
      <details class="gw-fold"><summary>${words.compartments}</summary>
        <div class="gw-offers">${view.rooms.map((/** @type {any} */ room) => partRow(room))}</div></details>
    </section>`;
  }
}

customElements.define("gw-kosmos-ship", ShipTool);
