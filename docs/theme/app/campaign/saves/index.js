// Every save of the open campaign, and the backup of them all.

import { button, fileButton } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { cardLabel, saveList } from "../../frame/save-list.js";
import { html, nothing } from "../../lit.js";
import { listSaves, RECORD } from "../../storage/library.js";
import { store } from "../../storage/store.js";
import { backUp } from "../backups/back-up.js";
import { LAST_BACKUP } from "../backups/format.js";
import { restore } from "../backups/restore.js";
import { CampaignTool } from "../campaign-tool.js";
import { addressOf, games, kinds, MOMENT, words } from "../words.js";

/** @typedef {import("../../storage/library.js").Card} Card */
/** @typedef {{cards: Card[], backedUp: number}} View */

/** @extends {CampaignTool<View>} */
class Saves extends CampaignTool {
  /** @param {string} key */
  concerns(key) {
    return key.startsWith(RECORD) || key === LAST_BACKUP || super.concerns(key);
  }

  /** @returns {Promise<View>} */
  async look() {
    return { cards: await listSaves(), backedUp: Number(await store.get(LAST_BACKUP)) };
  }

  /** @param {View} view */
  draw({ cards, backedUp }) {
    const damaged = cards.filter((card) => card.damaged || !kinds.has(card.kind));
    const sound = cards.filter((card) => !damaged.includes(card));
    const save = () => this.work(() => backUp());
    const lost = html`<section class="gw-card gw-stack" data-damaged><h3>${captions.damaged_mark}</h3>
      ${saveList(damaged, (card) => html`<span class="gw-saves__name">${cardLabel(card)}</span>`)}
    </section>`;
    return html`<div class="gw-stack">
      <div class="gw-row">
        ${button(captions.back_up, save, { icon: "download", look: "primary", name: "back-up" })}
        ${fileButton(captions.restore, ([file]) => this.work(() => restore(file)), { name: "restore" })}
        ${backedUp ? html`<span class="gw-hint">${words.last_backup}: ${MOMENT.format(backedUp)}</span>` : nothing}
      </div>
      ${damaged.length ? lost : nothing}
      <div class="gw-grid gw-save-games">${games.map((game) => savesOf(game, sound))}</div>
    </div>`;
  }
}

/** @param {py.controls.Choice} game @param {Card[]} cards */
function savesOf({ id, name }, cards) {
  const own = cards.filter((card) => kinds.get(card.kind)?.game === id);
  /** @param {Card} card */
  const opener = (card) =>
    html`<a class="gw-saves__name" href=${addressOf(card)}>${cardLabel(card, kinds.get(card.kind)?.name)}</a>`;
  return html`<section class="gw-card gw-stack" data-game=${id}><h3>${name}</h3>${saveList(own, opener)}</section>`;
}

customElements.define("gw-saves", Saves);
