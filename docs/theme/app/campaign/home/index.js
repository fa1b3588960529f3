// The page that a group opens each evening. See docs/dev/campaign.md.

import { button, fileButton } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { icon } from "../../controls/icons.js";
import { html, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { concernsPacks } from "../../storage/active-packs.js";
import { readCampaigns } from "../../storage/campaigns.js";
import { allCards, nothingIfBlocked, RECORD } from "../../storage/library.js";
import { store } from "../../storage/store.js";
import { backUp } from "../backups/back-up.js";
import { LAST_BACKUP } from "../backups/format.js";
import { restore } from "../backups/restore.js";
import { CampaignTool } from "../campaign-tool.js";
import { JOURNAL } from "../journal.js";
import { addressOf, campaignName, games, kinds, learnWords, MOMENT, words } from "../words.js";
import { manageCampaigns } from "./campaigns.js";
import { Journal } from "./journal.js";
import { Party } from "./party.js";

/** @typedef {import("../../storage/library.js").Card} Card */

/**
 * @typedef {object} View
 * @property {import("../../storage/campaigns.js").Campaign} campaign
 * @property {boolean} several Whether there are other campaigns.
 * @property {Card[]} cards The newest first, without the bin.
 * @property {"never_backed_up" | "backup_is_old" | null} reminder
 */

const WEEK_MS = 7 * 86_400_000;
const WORTH_A_BACKUP = 5;
const OTHER_SCENES = 3;
/** With what a newcomer to each game begins. @type {Record<string, [string, string]>} */
const FIRST_STEPS = {
  kosmos: ["kosmos-character", "kosmos-fight"],
  sverdlovsk: ["sverdlovsk-ship", "sverdlovsk-battle"],
};

/** @param {Card[]} cards Of every campaign. @returns {Promise<View["reminder"]>} */
async function reminderFor(cards) {
  const [last, weekAgo] = [Number(await store.get(LAST_BACKUP)), Date.now() - WEEK_MS];
  const atRisk = cards.filter((card) => !card.deleted && card.changed > last);
  if (last) return atRisk.length && last < weekAgo ? "backup_is_old" : null;
  const worth = atRisk.length >= WORTH_A_BACKUP || atRisk.some((card) => card.changed < weekAgo);
  return worth ? "never_backed_up" : null;
}

/** @extends {CampaignTool<View>} */
export class Home extends CampaignTool {
  party = new Party(this);
  journal = new Journal(this);

  /** @param {string} key */
  concerns(key) {
    return (
      [RECORD, JOURNAL, LAST_BACKUP].some((start) => key.startsWith(start)) || concernsPacks(key)
    );
  }

  /** @returns {Promise<View>} */
  async look() {
    const [{ current, list }, found] = await Promise.all([
      readCampaigns(),
      allCards().catch(nothingIfBlocked),
    ]);
    const all = found ?? [];
    const campaign = list.find(({ id }) => id === current) ?? list[0];
    const own = all.filter((card) => card.campaign === current && !card.deleted);
    // A record has one campaign, and may be in the scenes of another.
    const guests = new Set(own.flatMap((card) => card.references));
    const cards = all.filter(
      (card) => !card.deleted && (card.campaign === current || guests.has(card.id)),
    );
    const view = { campaign, several: list.length > 1, cards, reminder: await reminderFor(all) };
    // The storage is read while Python starts.
    if (found) await this.journal.read(campaign, all);
    await learnWords();
    this.party.list(cards);
    // A game's rules take a moment to load, and the way into the last scene need not wait.
    const isFirst = !this.view;
    if (isFirst) this.#showFirst(view);
    await this.party.read();
    if (isFirst) this.#showFirst(view);
    return view;
  }

  /** The home's height was not known when the browser went to a shelf below it. @param {View} view */
  #showFirst(view) {
    this.view = view;
    this.paint();
    const shelf = document.getElementById(location.hash.slice(1))?.closest(".gw-shelf");
    shelf?.setAttribute("open", "");
    shelf?.scrollIntoView();
  }

  /** @param {View} view */
  draw(view) {
    const sound = view.cards.filter((card) => kinds.has(card.kind) && !card.damaged);
    const begun = sound.length > 0 || this.journal.evenings.length > 0;
    return html`<div class="gw-stack gw-home">
      ${this.#bridge(view, sound)}${this.#warnings(view)}
      ${
        begun
          ? html`<div class="gw-home__columns">${this.party.draw()}${this.journal.draw()}</div>`
          : this.#firstSteps()
      }
    </div>`;
  }

  /** @param {View} view @param {Card[]} sound */
  #bridge({ campaign, several }, sound) {
    const scenes = sound.filter((card) => !kinds.get(card.kind)?.record);
    const [last, ...others] = scenes.length ? scenes : sound.slice(0, 1);
    const name = campaign.name || several ? campaignName(campaign) : words.campaigns;
    /** @param {Card} card */
    const about = ({ kind, title, rehearsal, changed }) =>
      [kinds.get(kind)?.name, rehearsal && captions.rehearsal, MOMENT.format(changed)]
        .filter((part) => part && part !== title)
        .join(" · ");
    /** @param {Card} card */
    const other = (card) =>
      html`<a href=${addressOf(card)}><strong>${card.title}</strong><small>${about(card)}</small></a>`;
    return html`<section class="gw-bridge" data-game=${(last && kinds.get(last.kind)?.game) ?? nothing}>
      <div class="gw-bridge__top">
        <span>${last ? words.where_we_stopped : words.welcome}</span>
        ${button(name, () => manageCampaigns(), { icon: "folder", name: "campaigns" })}
      </div>
      <div class="gw-bridge__last">
        <h2>${last ? last.title : words.empty_title}</h2>
        <p>${last ? about(last) : words.empty_hint}</p>
        ${
          last
            ? html`<a class="gw-button gw-button--primary" data-action="continue" href=${addressOf(last)}>
                ${words.continue}</a>`
            : nothing
        }
      </div>
      ${others.length ? html`<div class="gw-bridge__others">${others.slice(0, OTHER_SCENES).map(other)}</div>` : nothing}
    </section>`;
  }

  /** @param {View} view */
  #warnings({ cards, reminder }) {
    const save = () => this.work(() => backUp());
    const remind = html`<div class="gw-reminder" data-banner="backup">${icon("warning")}
      <span>${reminder && words[reminder]} ${words.may_be_cleared}</span>
      ${button(captions.back_up, save, { icon: "download", name: "back-up" })}</div>`;
    const damage = html`<div class="gw-reminder" data-banner="damaged">${icon("warning")}
      <span>${words.some_damaged}</span><a class="gw-button" href="#saves">${words.show_them}</a></div>`;
    return [reminder ? remind : nothing, cards.some((card) => card.damaged) ? damage : nothing];
  }

  #firstSteps() {
    /** @param {py.controls.Choice} game */
    const card = ({ id, name }) => {
      const game = id === "kosmos" ? "kosmos" : "sverdlovsk";
      const [build, play] = FIRST_STEPS[game].map((kind) => pageUrl(kinds.get(kind)?.page ?? ""));
      return html`<section class="gw-card gw-stack gw-first-step" data-game=${id}>
        <h3>${name}</h3><p>${words[`begin_${game}`]}</p>
        <div class="gw-row">
          <a class="gw-button gw-button--primary" href=${build}>${words[`build_${game}`]}</a>
          <a class="gw-button" href=${play}>${words[`play_${game}`]}</a>
        </div>
      </section>`;
    };
    return html`<div class="gw-first-steps">${games.map(card)}</div>
      <div class="gw-row"><span class="gw-hint">${words.have_a_file}</span>
        ${fileButton(captions.import, ([file]) => this.work(() => restore(file)), { name: "import" })}</div>`;
  }
}

customElements.define("gw-home", Home);
