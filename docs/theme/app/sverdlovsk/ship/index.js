// The ship fitting tool.

import { budget, card, startFrom } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { comparisonCard } from "../../controls/comparing.js";
import { figureList } from "../../controls/comparison.js";
import { textField } from "../../controls/fields.js";
import { partSummary, pickPart } from "../../controls/picker.js";
import { SavedTool } from "../../frame/saved-tool.js";
import { html, nothing } from "../../lit.js";
import { roster, wholeCrews } from "../roster.js";
import { portrait } from "../silhouettes.js";
import { arcsCard } from "./arcs.js";
import { modulesCard } from "./modules.js";
import { abilitiesCard, energyCard } from "./power.js";
import { printedSheet } from "./printed.js";

export class ShipTool extends SavedTool {
  /** The compartment of the one gun whose arc is shown, if any. @type {number | null} */
  pointedGun = null;

  /**
   * @param {string} title
   * @param {{list: string, compartment?: number}} what
   * @param {Parameters<typeof pickPart>[2]} [options]
   */
  pick(title, what, options) {
    return pickPart(title, (query) => this.ask("parts", { ...what, ...query }), options);
  }

  draw() {
    const pickReady = () => this.pick(this.words.compare, { list: "ready" });
    return html`<div class="gw-builder gw-fitting">
      <div class="gw-stack">${this.#classCard()}${modulesCard(this)}</div>
      ${this.#summary()}
      <div class="gw-stack">
        ${arcsCard(this)}${energyCard(this)}${abilitiesCard(this)}${this.#crewCard()}
        ${comparisonCard(this, pickReady)}
      </div>
    </div>`;
  }

  printed() {
    return printedSheet(this);
  }

  #classCard() {
    const { view, words } = this;
    /** @param {string} name */
    const rename = (name) => this.send({ do: "name_ship", name }, { merge: "name" });
    const changeClass = async () => {
      const ship_class = await this.pick(words.ship_class, { list: "class" });
      if (ship_class) this.send({ do: "set_class", ship_class });
    };
    const ready = async () => {
      const ship = await this.pick(words.ready_ship, { list: "ready" });
      if (ship) startFrom(this, { ship }, view.blank);
    };
    return html`<section class="gw-card gw-stack">
      <div class="gw-row gw-build-name">
        ${textField(words.ship_name, view.name, rename, { name: "name" })}
        ${button(words.ship_class, changeClass, { name: "class" })}
        ${button(words.ready_ship, ready, { icon: "folder", name: "ready", look: view.blank ? "primary" : undefined })}
      </div>
      <div class="gw-fitting__class">${portrait(view.ship_class.id)}
        <div class="gw-part__summary">${partSummary(view.ship_class)}</div></div>
      <div class="gw-fitting__parameters">${figureList(view.parameters)}</div>
    </section>`;
  }

  #summary() {
    const { view, words } = this;
    const changeTarget = async () => {
      const target = await this.pick(words.change_target, { list: "ready" });
      if (target) this.setOptions({ target });
    };
    return html`<div class="gw-card gw-stack gw-builder__side" tabindex="0" role="group" aria-label=${words.in_battle}>
      <div class="gw-fitting__budgets">${Object.entries(view.budgets).map(([name, each]) => budget(words[name], each))}</div>
      ${this.problemList()}
      <div><h3>${words.in_battle}</h3>${figureList(view.in_battle)}
        ${button(view.target, changeTarget, { icon: "edit", look: "quiet", name: "target" })}</div>
      ${view.extras.length ? html`<div><h3>${words.extras}</h3>${figureList(view.extras)}</div>` : nothing}
    </div>`;
  }

  #crewCard() {
    const { words } = this;
    const saved = async () => {
      const chosen = await this.pickSave("sverdlovsk-crew", words.saved_crew);
      if (chosen) this.send({ do: "take_crew", crew: chosen.state });
    };
    const body = html`<div class="gw-row">
        ${button(words.saved_crew, saved, { icon: "folder", name: "saved-crew" })}${wholeCrews(this)}
      </div>${roster(this)}`;
    return card(words.crew, body, nothing, "crew");
  }
}

customElements.define("gw-sverdlovsk-ship", ShipTool);
