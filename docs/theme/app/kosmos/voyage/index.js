// The voyage of «Про космос и людей».

import { actionButton, field } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { SavedTool } from "../../frame/saved-tool.js";
import { html, nothing } from "../../lit.js";
import { shipAlert, shipCard, shipEditor } from "../ship-card.js";
import { invitation } from "../tracker/cards.js";
import { sceneButton } from "../tracker/editor.js";
import { nextActionCard } from "../tracker/next-action.js";
import { keepingPlace, latest, playColumn, turnHeading } from "../tracker/page.js";
import { takeSave } from "../tracker/saves.js";
import { gauges, ledger } from "./books.js";
import { chooseSector, followAddress } from "./sector.js";
import { openTab } from "./tabs.js";

/** @extends {SavedTool<"kosmos-voyage">} */
export class KosmosVoyage extends SavedTool {
  plays = true;

  connectedCallback() {
    super.connectedCallback();
    followAddress(this);
  }

  /** @param {py.kosmos.voyage.View} view @returns {unknown} */
  draw({ under_way: voyage, ready, saved }) {
    const { words } = this;
    if (!voyage) {
      const fromSave = html`<button type="button" class="gw-choice-card" data-action="saved-ship"
        @click=${() => saved && takeSave(this, saved)}>
        <strong>${saved?.take.caption}</strong><span>${words.saved_ship_hint}</span></button>`;
      const inSector = html`<button type="button" class="gw-choice-card" data-action="set_sector"
        @click=${() => chooseSector(this)}>
        <strong>${this.view.choose_sector.caption}</strong><span>${words.sector_hint}</span></button>`;
      return invitation(this, words.invitation_text, ready, [fromSave, inSector]);
    }
    const { distress, tab } = voyage;
    const day = () => field(this, (this.view.under_way ?? voyage).day);
    const editor = () => shipEditor(this, this.view.under_way?.ship_editor);
    const toSector = button(this.view.choose_sector.caption, () => chooseSector(this), {
      icon: "folder",
      look: "quiet",
      name: "set_sector",
    });
    const play = [
      field(this, voyage.tabs),
      latest(this),
      nextActionCard(this, tab && openTab(this, tab)),
    ];
    return html`<div class="gw-voyage">
      <div class="gw-voyage__top">
        ${turnHeading(this, voyage.next_day)}${gauges(this, voyage.gauges)}
        ${
          distress
            ? shipAlert(
                distress.text,
                distress.actions.map((each) => actionButton(this, each)),
              )
            : nothing
        }
      </div>
      ${playColumn(this, play, [sceneButton(this, day), ...(tab?.id === "travel" && !tab.routes ? [toSector] : [])])}
      <div class="gw-voyage__books">${ledger(this, voyage)}${shipCard(this, voyage.ship, editor)}</div>
      ${this.log()}
    </div>`;
  }

  update() {
    keepingPlace(this, () => super.update());
  }
}

customElements.define("gw-kosmos-voyage", KosmosVoyage);
