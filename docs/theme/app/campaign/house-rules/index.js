// The switches of one game, each reading with what it does to the odds.

import { button } from "../../controls/buttons.js";
import { segmented } from "../../controls/fields.js";
import { icon } from "../../controls/icons.js";
import { dismissNotice } from "../../controls/notice.js";
import { html, live, nothing, repeat } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { CampaignTool } from "../campaign-tool.js";
import { askShelf } from "../pack-list.js";

class HouseRules extends CampaignTool {
  /** @type {string | undefined} */
  #game;

  look() {
    return askShelf("house_rules", { game: this.#game });
  }

  /** Storing the choice brings the new view. @param {object} choice */
  #choose(choice) {
    dismissNotice();
    return this.work(() => askShelf("house_rules", { game: this.view.game, ...choice }));
  }

  /** @param {any} view */
  draw(view) {
    /** @param {string} game */
    const turnTo = (game) => {
      this.#game = game;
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

  /** @param {any} view */
  #choices({ presets, switches, words }) {
    return html`<div class="gw-presets" role="group" aria-label=${words.presets}>
        ${presets.map(
          (/** @type {any} */ { id, name, text, chosen }) =>
            html`<button type="button" data-action=${id} aria-pressed=${chosen}
              @click=${() => this.#choose({ preset: id })}>
              <strong>${name}${chosen ? icon("check") : nothing}</strong><span class="gw-hint">${text}</span>
            </button>`,
        )}
      </div>
      <div class="gw-grid gw-switches">
        ${repeat(
          switches,
          (/** @type {any} */ each) => each.id,
          (/** @type {any} */ each) => this.#switch(each, words),
        )}
      </div>`;
  }

  /** @param {any} rule @param {Record<string, string>} words */
  #switch({ id, name, text, link, chosen, measure, readings }, words) {
    /** @param {any} each */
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
