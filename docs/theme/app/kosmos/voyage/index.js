// The voyage of «Про космос и людей».

import { button } from "../../controls/buttons.js";
import { numberField, segmented } from "../../controls/fields.js";
import { html, nothing } from "../../lit.js";
import { AboardTool } from "../aboard.js";
import { commandButton } from "../fight/controls.js";
import { readyCard, shipCard, shipEditor } from "../ship-card.js";
import { gauges, ledger } from "./books.js";
import { TABS } from "./tabs.js";

export class KosmosVoyage extends AboardTool {
  /** @param {any} view */
  draw(view) {
    if (!view.ship) return this.#invitation(view);
    const { words } = this;
    const open = (/** @type {string} */ tab) => this.setOptions({ tab });
    return html`<div class="gw-voyage">
      <div class="gw-voyage__top">
        <div class="gw-tracker__turn"><h2>${view.headline}</h2>${commandButton(this, view.next_day)}</div>
        ${gauges(this)}${view.distress ? this.#distress(view.distress) : nothing}
      </div>
      <div class="gw-tracker__play">
        ${segmented(words.sections, view.tab, view.tabs, open, { name: "tab" })}
        ${this.latest()}
        <div class="gw-card gw-stack gw-next-action" ?data-grave=${view.last_chance}>
          ${view.why_not_now ? this.decision() : TABS[view.tab](this)}
        </div>
        <div class="gw-row gw-tracker__extras">${this.carryBackButton()}
          ${button(words.scene, () => this.edit("scene", words.scene), { icon: "edit", name: "scene" })}</div>
        ${this.session.shown.problems.length ? this.problemList() : nothing}
      </div>
      <div class="gw-voyage__books">${ledger(this)}${shipCard(this, view.ship)}</div>
      ${this.log()}
    </div>`;
  }

  /** @param {any} view */
  #invitation({ ready }) {
    const { words } = this;
    /** @param {any} ship */
    const card = (ship) =>
      readyCard(ship, () => this.send({ do: "add_ready_ship", entry: ship.id }));
    return html`<section class="gw-stack">
      <div><h2>${words.invitation}</h2><div class="gw-hint">${words.invitation_text}</div></div>
      <div class="gw-choice-cards">${ready.map(card)}
        <button type="button" class="gw-choice-card" data-action="saved-ship"
          @click=${() => this.addSavedShip("crew")}>
          <strong>${words.saved_ship}</strong><span>${words.saved_ship_hint}</span></button>
      </div>
    </section>`;
  }

  /** @param {{text: string, buttons: any[]}} distress */
  #distress({ text, buttons }) {
    return html`<div class="gw-aboard__alert"><strong role="status">${text}</strong>
      <div class="gw-tracker__buttons">${buttons.map((each) => commandButton(this, each))}</div></div>`;
  }

  /** @param {string} editing @returns {(tool: any, dialog: any) => unknown} */
  editorFor(editing) {
    if (this.view.editor?.ship) return shipEditor;
    const usual = super.editorFor(editing);
    if (editing !== "scene") return usual;
    const setDay = (/** @type {number} */ day) => this.send({ do: "set_day", day });
    return (tool, dialog) =>
      html`${usual(tool, dialog)}${numberField(this.words.field_day, this.view.day, setDay, { name: "day", min: 1 })}`;
  }
}

customElements.define("gw-kosmos-voyage", KosmosVoyage);
