// Every save in this browser, and the campaign's backup.

import { button, fileButton } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { report } from "../../controls/notice.js";
import { cardLabel, saveList } from "../../frame/save-list.js";
import { html, nothing, render } from "../../lit.js";
import { pythonStatus } from "../../runtime/python-status.js";
import { pageUrl } from "../../runtime/site.js";
import { askSaves } from "../../storage/exchange.js";
import { listSaves } from "../../storage/library.js";
import { store } from "../../storage/store.js";
import { backUp, restore } from "./backup.js";

class Saves extends HTMLElement {
  /** @type {Omit<py.campaign.Catalogue, "words">} */
  #catalogue = { kinds: [], games: [] };
  #stopWatching = () => {};

  connectedCallback() {
    this.classList.add("gw-tool-look");
    render(pythonStatus(), this);
    this.#start().catch(report);
  }

  disconnectedCallback() {
    this.#stopWatching();
  }

  async #start() {
    const { words, ...catalogue } = await askSaves("catalogue");
    Object.assign(captions, words);
    this.#catalogue = catalogue;
    if (!this.isConnected) return;
    this.#stopWatching = store.onChange(() => this.#draw());
    await this.#draw();
    this.setAttribute("data-ready", "");
  }

  async #draw() {
    const cards = await listSaves();
    const save = () => backUp().catch(report);
    render(
      html`${pythonStatus()}
        <div class="gw-stack">
          <div class="gw-row">
            ${button(captions.back_up, save, { icon: "download", look: "primary", name: "back-up" })}
            ${fileButton(captions.restore, ([file]) => restore(file).catch(report), { name: "restore" })}
          </div>
          <div class="gw-grid gw-save-games">${this.#catalogue.games.map((game) => this.#game(game, cards))}</div>
        </div>`,
      this,
    );
  }

  /**
   * @param {py.controls.Choice} game
   * @param {import("../../storage/library.js").Card[]} cards
   */
  #game(game, cards) {
    const kinds = this.#catalogue.kinds.filter((kind) => kind.game === game.id);
    /** @param {import("../../storage/library.js").Card} card */
    const kindOf = (card) => kinds.find((kind) => kind.id === card.kind);
    /** @param {import("../../storage/library.js").Card} card */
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
