// A crew, to edit and to print, for the crew builder and the ship tool alike.

import { budget, ruleNote } from "../controls/building.js";
import { button } from "../controls/buttons.js";
import { numberField, selectField, textField } from "../controls/fields.js";
import { partRow, pickPart } from "../controls/picker.js";
import { roll } from "../dice/tray/index.js";
import { html, nothing } from "../lit.js";
import { figure } from "./deck-plan.js";

/** @typedef {import("../frame/saved-tool.js").SavedTool} Tool */

/** @param {Tool} tool @param {any} check @param {string} [about] */
export function checkButton(tool, { name, label, expression, bonus, lines }, about = "") {
  /** @param {Event} event */
  const rollIt = ({ currentTarget }) => {
    const from = /** @type {HTMLElement} */ (currentTarget);
    roll({ expression, game: "sverdlovsk", label, lines, packs: tool.packs, from });
  };
  return html`<button type="button" class="gw-button gw-job" data-action="roll" @click=${rollIt}>
    <span>${name}${about ? html`<small>${about}</small>` : nothing}</span><b>${bonus}</b></button>`;
}

/** The ways to get a whole crew at once. @param {Tool} tool */
export function wholeCrews(tool) {
  const { words } = tool;
  const ready = async () => {
    const ship = await pickPart(words.ready_crew, (query) => tool.ask("crew_parts", query));
    if (ship) tool.send({ do: "ready_crew", ship });
  };
  const random = () => tool.send({ do: "random_crew" });
  return html`${button(words.ready_crew, ready, { icon: "folder", name: "ready-crew" })}
    ${button(words.random_crew, random, { icon: "die", name: "random-crew" })}`;
}

/** @param {Tool} tool */
export function roster(tool) {
  const { words } = tool;
  const { members, roles, rule } = tool.view.crew;
  /** @param {{id: string, name: string}} role */
  const signOn = ({ id, name }) =>
    button(name, () => tool.send({ do: "add_member", role: id }), {
      icon: "plus",
      name: `add-${id}`,
    });
  const cards = members.map((/** @type {any} */ each, /** @type {number} */ place) =>
    memberCard(tool, each, place),
  );
  return html`${
    members.length
      ? html`${ruleNote({ ...rule, text: `${rule.text} ${words.main_attribute}` })}<div class="gw-roster">${cards}</div>`
      : html`<p class="gw-hint">${words.no_members}</p>`
  }
    <div class="gw-row" role="group" aria-label=${words.sign_on}><span>${words.sign_on}</span>${roles.map(signOn)}</div>`;
}

/** @param {Tool} tool @param {any} shown @param {number} member */
function memberCard(tool, shown, member) {
  const { words } = tool;
  /** @param {object} change @param {string} [merge] */
  const edit = (change, merge) => tool.send({ do: "edit_member", member, ...change }, { merge });
  const pickProfession = async () => {
    const profession = await pickPart(words.profession, (query) =>
      tool.ask("crew_parts", { member, ...query }),
    );
    if (profession) edit({ profession });
  };
  const dismiss = () => tool.send({ do: "remove_member", member });
  const roles = [{ id: "", name: words.no_role }, ...tool.view.crew.roles];
  /** @param {any} attribute */
  const score = ({ id, name, score, main }) =>
    numberField(
      main ? `★ ${name}` : name,
      score,
      (score) => tool.send({ do: "set_score", member, attribute: id, score }),
      { name: id, min: 0 },
    );
  const change = button(words.change_profession, pickProfession, {
    icon: "edit",
    bare: true,
    name: "profession",
  });
  return html`<div class="gw-cosmonaut-card gw-stack" role="group" aria-label=${shown.called} data-member=${member}>
    <div class="gw-cosmonaut-card__head">
      ${figure({ name: shown.role_name, role: shown.role, state: "" })}
      ${selectField(words.role, shown.role, roles, (role) => edit({ role }), { name: "role" })}
      ${button(words.dismiss, dismiss, { icon: "bin", bare: true, name: "dismiss" })}
    </div>
    ${textField(words.name, shown.name, (name) => edit({ name }, `member ${member}`), { name: "member-name" })}
    <div class="gw-cosmonaut-card__pairs">${shown.attributes.map(score)}</div>
    ${budget(words.attribute_points, shown.points)}
    ${shown.profession ? partRow(shown.profession, change) : button(words.profession, pickProfession, { icon: "plus", name: "profession" })}
    <div class="gw-cosmonaut-card__jobs">${shown.checks.map((/** @type {any} */ check) => checkButton(tool, check))}</div>
  </div>`;
}

/** @param {any} crew */
export function printedRoster({ members }) {
  if (!members.length) return nothing;
  /** @param {any} member */
  const row = ({ called, role_name, profession, attributes, checks }) =>
    html`<tr><td><b>${called}</b><br /><small>${[role_name, profession?.name].filter(Boolean).join(", ")}</small></td>
      ${attributes.map((/** @type {any} */ { score }) => html`<td>${score}</td>`)}
      <td><small>${checks.map((/** @type {any} */ { name, bonus }) => `${name}\u00a0${bonus}`).join(" · ")}</small></td></tr>`;
  const heads = members[0].attributes.map((/** @type {any} */ { name }) => html`<th>${name}</th>`);
  return html`<table class="gw-printed-roster"><tr><td></td>${heads}<td></td></tr>${members.map(row)}</table>`;
}
