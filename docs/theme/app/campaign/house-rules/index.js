// The switches of one game, each reading with what it does to the odds.

import { button } from "../../controls/buttons.js";
import { segmented } from "../../controls/fields.js";
import { icon } from "../../controls/icons.js";
import { dismissNotice } from "../../controls/notice.js";
import { html, live, nothing, repeat } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { CampaignTool } from "../campaign-tool.js";
import { askWithPacks } from "../pack-list.js";

/** @extends {CampaignTool<py.campaign.house_rules.View>} */
class HouseRules extends CampaignTool {
  /** @type {string | undefined} */
  #game;

  async look() {
    const answer = await askWithPacks("house-rules", { game: this.#game });
    return "words" in answer ? answer : null;
  }

  /** Storing the choice brings the new view. @param {object} choice */
  #choose(choice) {
    dismissNotice();
    return this.work(() => askWithPacks("house-rules", { game: this.view?.game, ...choice }));
  }

  /** @param {py.campaign.house_rules.View} view */
  draw(view) {
    /** @param {unknown} game */
    const turnTo = (game) => {
      this.#game = String(game);
      this.refresh();
    };
    const reset = () => this.#choose({ reset: true });
    return html`<div class="gw-stack" data-game=${view.game}>
      <div class="gw-row">
        ${segmented(view.words.game, view.game, view.games, turnTo, { name: "game" })}
        ${view.changed ? button(view.words.reset, reset, { look: "quiet", icon: "undo", name: "reset" }) : nothing}
      </div>
      ${view.broken ? html`<p class="gw-mistake" role="alert">${view.words.broken}</p>` : this.#choices(view)}
    </div>`;
  }

  /** @param {py.campaign.house_rules.View} view */
  #choices({ presets, switches, words }) {
    return html`<div class="gw-presets" role="group" aria-label=${words.presets}>
        ${presets.map(
          ({ id, name, text, chosen }) =>
            html`<button type="button" data-action=${id} aria-pressed=${chosen}
              @click=${() => this.#choose({ preset: id })}>
              <strong>${name}${chosen ? icon("check") : nothing}</strong><span class="gw-hint">${text}</span>
            </button>`,
        )}
      </div>
      <div class="gw-grid gw-switches">
        ${repeat(
          switches,
          (each) => each.id,
          (each) => this.#switch(each, words),
        )}
      </div>`;
  }

  /** @param {py.campaign.house_rules.SwitchView} rule @param {py.Words["house_rules"]} words */
  #switch({ id, name, text, link, chosen, measure, readings }, words) {
    /** @param {py.campaign.house_rules.ReadingView} each */
    const reading = (each) => html`<label class="gw-reading">
      <input type="radio" name="reading-${id}" value=${each.id} .checked=${live(each.id === chosen)}
        aria-describedby=${measure ? `measure-${id}` : nothing}
        @change=${() => this.#choose({ choose: { [id]: each.id } })} />
      <span>
        <strong>${each.name}</strong>
        ${each.ruling ? html`<span class="gw-reading__tag">${words.ruling}</span>` : nothing}
        ${each.from_pack ? html`<span class="gw-reading__tag">${words.from_pack}</span>` : nothing}
        <span class="gw-hint">${each.text}</span>
      </span>
      ${each.figure ? html`<span class="gw-reading__figure">${each.figure}<i><i style="width: ${each.share * 100}%"></i></i></span>` : nothing}
    </label>`;
    return html`<div class="gw-card gw-switch" role="radiogroup" aria-labelledby="switch-${id}" data-rule=${id}>
      <h3 id="switch-${id}">${name}</h3>
      <p class="gw-hint">${text} <a href=${pageUrl(link)}>${words.to_the_rule}</a></p>
      ${readings.map(reading)}
      ${measure ? html`<p class="gw-hint gw-switch__measure" id="measure-${id}">${icon("die")}${measure}</p>` : nothing}
    </div>`;
  }
}

customElements.define("gw-house-rules", HouseRules);
