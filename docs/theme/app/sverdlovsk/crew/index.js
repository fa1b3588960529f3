// The crew builder.

import { field } from "../../controls/actions.js";
import { card } from "../../controls/building.js";
import { paper, paperPart, paperSection } from "../../controls/paper.js";
import { calledBanner, calledRoll } from "../../dice/called-roll/banner.js";
import { roll } from "../../dice/tray/index.js";
import { SavedTool } from "../../frame/saved-tool.js";
import { html, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { printedRoster, roster, wholeCrews } from "../roster.js";

/** @extends {SavedTool<"sverdlovsk-crew">} */
class CrewTool extends SavedTool {
  draw() {
    const { view, words } = this;
    return html`${this.#called()}<div class="gw-builder">
      <div class="gw-stack">
        <div class="gw-card gw-row gw-build-name">
          ${field(this, view.name)}${wholeCrews(this)}
        </div>
        ${card(words.crew, roster(this))}
      </div>
      <div class="gw-card gw-stack gw-builder__side" tabindex="0" role="group" aria-label=${words.crew}>
        ${this.problemList()}
        <a href=${pageUrl("sverdlovsk/tools/ship/")}>${words.to_ship}</a>
      </div>
    </div>`;
  }

  #called() {
    const called = /** @type {py.sverdlovsk.crew.CalledChecks | undefined} */ (calledRoll(this));
    if (!called) return nothing;
    const rolls = called.rolls.map(({ name, text: _, ...check }) => ({
      caption: name,
      roll: (/** @type {HTMLElement} */ from) =>
        roll({ ...check, game: "sverdlovsk", packs: this.packs, from }),
    }));
    return calledBanner(this, called, rolls);
  }

  printed() {
    const { view, words } = this;
    const held = view.crew.members.flatMap((each) => each.profession || []);
    const professions = new Map(held.map((each) => [each.id, paperPart(each)]));
    const body = html`${printedRoster(view.crew)}${paperSection(words.professions, [...professions.values()])}`;
    const name = String(view.name.value);
    return paper(name || words.crew, name ? words.crew : "", body);
  }
}

customElements.define("gw-sverdlovsk-crew", CrewTool);
