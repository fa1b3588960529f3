// The crew builder.

import { card } from "../../controls/building.js";
import { textField } from "../../controls/fields.js";
import { paper, paperPart, paperSection } from "../../controls/paper.js";
import { SavedTool } from "../../frame/saved-tool.js";
import { html } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { printedRoster, roster, wholeCrews } from "../roster.js";

class CrewTool extends SavedTool {
  draw() {
    const { view, words } = this;
    /** @param {string} name */
    const rename = (name) => this.send({ do: "name_crew", name }, { merge: "name" });
    return html`<div class="gw-builder">
      <div class="gw-stack">
        <div class="gw-card gw-row gw-build-name">
          ${textField(words.crew_name, view.name, rename, { name: "name" })}${wholeCrews(this)}
        </div>
        ${card(words.crew, roster(this))}
      </div>
      <div class="gw-card gw-stack gw-builder__side" tabindex="0" role="group" aria-label=${words.crew}>
        ${this.problemList()}
        <a href=${pageUrl("sverdlovsk/tools/ship/")}>${words.to_ship}</a>
      </div>
    </div>`;
  }

  printed() {
    const { view, words } = this;
    const held = view.crew.members.flatMap((/** @type {any} */ each) => each.profession || []);
    const professions = new Map(held.map((/** @type {any} */ each) => [each.id, paperPart(each)]));
    const body = html`${printedRoster(view.crew)}${paperSection(words.professions, [...professions.values()])}`;
    return paper(view.name || words.crew, view.name ? words.crew : "", body);
  }
}

customElements.define("gw-sverdlovsk-crew", CrewTool);
