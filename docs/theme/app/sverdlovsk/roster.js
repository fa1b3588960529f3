// A crew, to edit and to print, for the crew builder and the ship tool alike.

import { actionButton, field } from "../controls/actions.js";
import { budget, iconButton, ruleNote } from "../controls/building.js";
import { button } from "../controls/buttons.js";
import { partRow, pickPart } from "../controls/picker.js";
import { checkButton } from "../dice/check-button.js";
import { html, nothing } from "../lit.js";
import { figure } from "./deck-plan.js";

/** @typedef {import("../frame/saved-tool.js").SavedTool<"sverdlovsk-crew" | "sverdlovsk-ship">} Tool */

/** The ways to get a whole crew at once. @param {Tool} tool */
export function wholeCrews(tool) {
  const { words } = tool;
  const ready = () => pickPart(tool, words.ready_crew, (query) => tool.ask("crew_parts", query));
  return html`${button(words.ready_crew, ready, { icon: "folder", name: "ready-crew" })}
    ${actionButton(tool, tool.view.crew.random, { icon: "die" })}`;
}

/** @param {Tool} tool */
export function roster(tool) {
  const { words } = tool;
  const { members, sign_on, rule, purse } = tool.view.crew;
  const cards = members.map((each, place) => memberCard(tool, each, place));
  const signOn = sign_on.map((action) => actionButton(tool, action, { icon: "plus" }));
  return html`${
    members.length
      ? html`${ruleNote({ ...rule, text: `${rule.text} ${words.main_attribute}` })}<div class="gw-roster">${cards}</div>`
      : html`<p class="gw-hint">${words.no_members}</p>`
  }
    <div class="gw-row" role="group" aria-label=${words.sign_on}><span>${words.sign_on}</span>${signOn}</div>
    ${purse ? html`<p data-purse>${words.purse} <strong>${purse}</strong></p>` : nothing}`;
}

/** @param {Tool} tool @param {py.sverdlovsk.crew.MemberCard} shown @param {number} member */
function memberCard(tool, shown, member) {
  const { words } = tool;
  const pickProfession = () =>
    pickPart(tool, words.profession, (query) => tool.ask("crew_parts", { member, ...query }));
  const change = button(words.change_profession, pickProfession, {
    icon: "edit",
    bare: true,
    name: "profession",
  });
  return html`<div class="gw-cosmonaut-card gw-stack" role="group" aria-label=${shown.called} data-member=${member}>
    <div class="gw-cosmonaut-card__head">
      ${figure({ name: shown.role_name, role: String(shown.role.value), state: "" })}
      ${field(tool, shown.role)}
      ${iconButton(tool, shown.dismiss, "bin")}
    </div>
    ${field(tool, shown.name)}
    ${
      shown.career.length
        ? html`<div class="gw-row gw-cosmonaut-card__career">
            ${shown.career.map((fact) => html`<span class="gw-chip">${fact}</span>`)}
            ${shown.recover ? actionButton(tool, shown.recover, { look: "quiet" }) : nothing}</div>`
        : nothing
    }
    <div class="gw-cosmonaut-card__pairs">${shown.scores.map((score) => field(tool, score.field))}</div>
    ${budget(words.attribute_points, shown.points)}
    ${shown.profession ? partRow(shown.profession, change) : button(words.profession, pickProfession, { icon: "plus", name: "profession" })}
    <div class="gw-cosmonaut-card__jobs">${shown.checks.map((check) => checkButton(tool, "sverdlovsk", check))}</div>
  </div>`;
}

/** @param {py.sverdlovsk.crew.Roster} crew */
export function printedRoster({ members }) {
  if (!members.length) return nothing;
  /** @param {py.sverdlovsk.crew.MemberCard} member */
  const row = ({ called, role_name, profession, scores, checks }) =>
    html`<tr><td><b>${called}</b><br /><small>${[role_name, profession?.name].filter(Boolean).join(", ")}</small></td>
      ${scores.map((score) => html`<td>${score.field.value}</td>`)}
      <td><small>${checks.map(({ name, text }) => `${name}\u00a0${text}`).join(" · ")}</small></td></tr>`;
  const heads = members[0].scores.map(({ name }) => html`<th>${name}</th>`);
  return html`<table class="gw-printed-roster"><tr><td></td>${heads}<td></td></tr>${members.map(row)}</table>`;
}
