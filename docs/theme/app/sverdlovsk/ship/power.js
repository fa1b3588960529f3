// Where the energy goes, and the abilities that it pays for.

import { field } from "../../controls/actions.js";
import { budget, card, iconButton, ruleNote } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { partRow, picking } from "../../controls/picker.js";
import { html, nothing } from "../../lit.js";

/** @param {import("./index.js").ShipTool} tool */
export function energyCard(tool) {
  const { view, words } = tool;
  const shares = view.energy.map(
    ({ points, gives }) =>
      html`<div>${field(tool, points)}<span class="gw-hint">${gives}</span></div>`,
  );
  const body = html`${budget(words.allocated, view.budgets.energy)}
    <div class="gw-fitting__energy">${shares}</div>${ruleNote(view.energy_rule)}`;
  return card(words.energy, body, nothing, "energy");
}

/** @param {import("./index.js").ShipTool} tool */
export function abilitiesCard(tool) {
  const { view, words } = tool;
  const add = picking(tool, words.abilities, { list: "ability" });
  const rows = view.abilities.map((part) => partRow(part, iconButton(tool, part.remove, "bin")));
  const body = view.abilities.length
    ? html`<div class="gw-offers">${rows}</div>`
    : html`<p class="gw-hint">${words.no_abilities}</p>`;
  const action = button(words.add_ability, add, { icon: "plus", name: "add-ability" });
  return card(words.abilities, body, action, "abilities");
}
