// Where the energy goes, and the abilities that it pays for.

import { budget, card, ruleNote } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { numberField } from "../../controls/fields.js";
import { partRow } from "../../controls/picker.js";
import { html, nothing } from "../../lit.js";

/** @param {import("./index.js").ShipTool} tool */
export function energyCard(tool) {
  const { view, words } = tool;
  /** @param {any} channel */
  const channel = ({ id, name, points, gives }) => {
    /** @param {number} points */
    const allocate = (points) => tool.send({ do: "allocate", channel: id, points });
    return html`<div>${numberField(name, points, allocate, { name: id, min: 0 })}
      <span class="gw-hint">${gives}</span></div>`;
  };
  const body = html`${budget(words.allocated, view.budgets.energy)}
    <div class="gw-fitting__energy">${view.energy.map(channel)}</div>${ruleNote(view.energy_rule)}`;
  return card(words.energy, body, nothing, "energy");
}

/** @param {import("./index.js").ShipTool} tool */
export function abilitiesCard(tool) {
  const { view, words } = tool;
  const add = async () => {
    const ability = await tool.pick(words.abilities, { list: "ability" });
    if (ability) tool.send({ do: "set_ability", ability, on: true });
  };
  /** @param {any} part */
  const row = (part) => {
    const remove = () => tool.send({ do: "set_ability", ability: part.id, on: false });
    return partRow(
      part,
      button(`${words.remove}: ${part.name}`, remove, { icon: "bin", bare: true }),
    );
  };
  const body = view.abilities.length
    ? html`<div class="gw-offers">${view.abilities.map(row)}</div>`
    : html`<p class="gw-hint">${words.no_abilities}</p>`;
  const action = button(words.add_ability, add, { icon: "plus", name: "add-ability" });
  return card(words.abilities, body, action, "abilities");
}
