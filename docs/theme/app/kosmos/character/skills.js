// The step of creation at which skill points are spent.

import { budget } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { partSummary } from "../../controls/picker.js";
import { html, nothing, repeat } from "../../lit.js";
import { invent } from "./invention.js";

/** @typedef {import("./index.js").CharacterTool} Tool */

/** @param {Tool} tool @param {any} skill */
function skillRow(tool, skill) {
  const { words } = tool;
  /** @param {any} die */
  const dieButton = ({ sides, name, chance }) => html`<button type="button" data-sides=${sides}
    aria-pressed=${sides === skill.sides} aria-label="${sides ? name : words.untrained}, ${chance}"
    @click=${() => tool.send({ do: "skill", skill: skill.id, sides })}><b>${name}</b><span>${chance}</span></button>`;
  const star = () => tool.send({ do: "specialty", skill: skill.specialty ? "" : skill.id });
  const forget = () => tool.send({ do: "forget_skill", skill: skill.id });
  const tags = [skill.suits && words.suits, ...skill.tags, skill.bonus, skill.advanced].filter(
    Boolean,
  );
  return html`<div class="gw-skill-row" data-skill=${skill.id} role="group" aria-label=${skill.name}>
    <div class="gw-part__summary">${partSummary({ ...skill, tags })}</div>
    <div class="gw-part__actions">
      ${skill.invented ? button(words.edit, () => invent(tool, "skill", skill.id), { icon: "edit", bare: true }) : nothing}
      ${skill.removable ? button(words.remove, forget, { icon: "close", bare: true }) : nothing}
      <button type="button" class="gw-star" data-action="specialty" aria-pressed=${skill.specialty}
        aria-label=${words.specialty} title=${words.specialty} @click=${star}>${starIcon}</button>
    </div>
    <div class="gw-segmented gw-ladder">${skill.dice.map(dieButton)}</div>
  </div>`;
}

const starIcon = html`<svg class="gw-icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="m12 3 2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z" /></svg>`;

/** @param {Tool} tool */
export function skillsStep(tool) {
  const { words } = tool;
  const { build } = tool.view;
  const search = async () => {
    const skill = await tool.pick(words.all_skills, "skills");
    const learned = build.skills.some((/** @type {any} */ each) => each.id === skill && each.sides);
    if (skill && !learned) tool.send({ do: "skill", skill, sides: build.smallest_die });
  };
  return html`<div class="gw-row">
      ${button(words.suggest, () => tool.send({ do: "suggest_skills" }), { name: "suggest" })}
      <span class="gw-hint">${build.odds_hint}</span>
    </div>
    <div class="gw-step__budget" data-budget="points" role="status">${budget(words.points, build.points)}</div>
    <div>${repeat(
      build.skills,
      (/** @type {any} */ skill) => skill.id,
      (/** @type {any} */ skill) => skillRow(tool, skill),
    )}</div>
    <div class="gw-row">
      ${build.more_skills ? button(words.all_skills, search, { icon: "plus", name: "add-skill" }) : nothing}
      ${button(words.invent_skill, () => invent(tool, "skill"), { icon: "edit", name: "invent-skill" })}
    </div>`;
}
