// Every save in this browser, and the campaign's backup.

import { button, fileButton } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { report } from "../../controls/notice.js";
import { cardLabel, saveList } from "../../frame/save-list.js";
import { html, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { askSaves } from "../../storage/exchange.js";
import { listSaves, RECORD } from "../../storage/library.js";
import { CampaignTool } from "../campaign-tool.js";
import { backUp, restore } from "./backup.js";

/** @typedef {import("../../storage/library.js").Card} Card */
/** @typedef {py.campaign.Catalogue & {cards: Card[]}} View */

/** @extends {CampaignTool<View>} */
class Saves extends CampaignTool {
  watched = RECORD;

  /** @returns {Promise<View>} */
  async look() {
    return { ...(this.view ?? (await askSaves("catalogue"))), cards: await listSaves() };
  }

  /** @param {View} view */
  draw(view) {
    const strays = view.cards.filter((card) => !view.kinds.some(({ id }) => id === card.kind));
    const save = () => backUp().catch(report);
    return html`<div class="gw-stack">
      <div class="gw-row">
        ${button(captions.back_up, save, { icon: "download", look: "primary", name: "back-up" })}
        ${fileButton(captions.restore, ([file]) => restore(file).catch(report), { name: "restore" })}
      </div>
      <div class="gw-grid gw-save-games">${view.games.map((game) => this.#game(game, view))}</div>
      ${strays.length ? saveList(strays, (card) => html`<span class="gw-saves__name">${cardLabel(card)}</span>`) : nothing}
    </div>`;
  }

  /** @param {py.controls.Choice} game @param {View} view */
  #game(game, { cards, ...view }) {
    const kinds = view.kinds.filter((kind) => kind.game === game.id);
    /** @param {Card} card */
    const kindOf = (card) => kinds.find((kind) => kind.id === card.kind);
    /** @param {Card} card */
    const opener = (card) => {
      const kind = kindOf(card);
      if (!kind) return nothing;
      const address = `${pageUrl(kind.page)}#open=${card.id}`;
      return html`<a class="gw-saves__name" href=${address}>${cardLabel(card, kind.name)}</a>`;
    };
    return html`<section class="gw-card gw-stack" data-game=${game.id}>
      <h3>${game.name}</h3>
      ${saveList(cards.filter(kindOf), opener)}
      <div class="gw-row gw-save-games__tools">
        ${kinds.map((kind) => html`<a class="gw-button" href=${pageUrl(kind.page)}>${kind.name}</a>`)}
      </div>
    </section>`;
  }
}

customElements.define("gw-saves", Saves);
