// The step of creation at which skill points are spent.

import { actionButton } from "../../controls/actions.js";
import { budget } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { partSummary, picking } from "../../controls/picker.js";
import { html, nothing, repeat } from "../../lit.js";
import { heldButtons } from "./holdings.js";
import { invent } from "./invention.js";

/** @typedef {import("./index.js").CharacterTool} Tool */

/** @param {Tool} tool @param {py.kosmos.character.SkillRow} skill */
function skillRow(tool, skill) {
  const { specialty } = skill;
  /** @param {py.controls.Tick} die */
  const dieButton = ({
    id,
    caption,
    note,
    on,
    command,
  }) => html`<button type="button" data-sides=${id}
    aria-pressed=${on} aria-label="${id === "0" ? tool.words.untrained : caption}, ${note}"
    @click=${() => tool.send(command)}><b>${caption}</b><span>${note}</span></button>`;
  return html`<div class="gw-skill-row" data-skill=${skill.id} role="group" aria-label=${skill.name}>
    <div class="gw-part__summary">${partSummary(skill)}</div>
    <div class="gw-part__actions">${heldButtons(tool, skill)}
      <button type="button" class="gw-star" data-action=${specialty.id} aria-pressed=${specialty.on}
        aria-label=${specialty.caption} title=${specialty.caption} @click=${() => tool.send(specialty.command)}>${starIcon}</button>
    </div>
    <div class="gw-segmented gw-ladder">${skill.dice.map(dieButton)}</div>
  </div>`;
}

const starIcon = html`<svg class="gw-icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="m12 3 2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z" /></svg>`;

/** @param {Tool} tool @param {py.kosmos.character.Build} build */
export function skillsStep(tool, build) {
  const { words } = tool;
  const own = tool.view.invent.skill;
  const search = picking(tool, words.all_skills, { list: "learn" });
  return html`<div class="gw-row">
      ${actionButton(tool, build.suggest)}
      <span class="gw-hint">${build.odds_hint}</span>
    </div>
    <div class="gw-step__budget" data-budget="points" role="status">${budget(words.points, build.points)}</div>
    <div>${repeat(
      build.skills,
      (skill) => skill.id,
      (skill) => skillRow(tool, skill),
    )}</div>
    <div class="gw-row">
      ${build.more_skills ? button(words.all_skills, search, { icon: "plus", name: "add-skill" }) : nothing}
      ${button(own.caption, () => invent(tool, own), { icon: "edit", name: own.id })}
    </div>`;
}
