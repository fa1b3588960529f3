// The deck plan, and beside it what is installed.

import { field } from "../../controls/actions.js";
import { card, iconButton } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { partRow, picking } from "../../controls/picker.js";
import { html, nothing } from "../../lit.js";
import { deckPlan } from "../deck-plan.js";

/** @typedef {import("./index.js").ShipTool} Tool */

/** @param {Tool} tool */
export function modulesCard(tool) {
  const { view, words } = tool;
  /** @param {py.sverdlovsk.DeckRoom} room */
  const pick = ({ number, kind }) => fit(tool, number, kind === "empty" ? "" : kind)();
  /** @param {py.sverdlovsk.ship.Missing} missing */
  const add = ({ kind, name, compartment }) =>
    button(name, fit(tool, compartment, kind), {
      icon: "plus",
      look: "primary",
      name: `add-${kind}`,
    });
  const body = html`<div class="gw-fitting__deck">
    <div class="gw-stack">${deckPlan(view.deck, { pick })}<p class="gw-hint">${words.deck_hint}</p></div>
    <div class="gw-stack gw-fitting__modules">
      ${view.modules.length ? nothing : html`<p class="gw-hint">${words.no_modules}</p>`}
      ${view.missing.length ? html`<div class="gw-row">${view.missing.map(add)}</div>` : nothing}
      ${view.modules.map((each) => moduleRow(tool, each))}
    </div></div>`;
  return card(words.modules, body, nothing, "modules");
}

/** @param {Tool} tool @param {number} compartment @param {string} group */
function fit(tool, compartment, group) {
  const { view, words } = tool;
  const fitted = view.modules.find((each) => each.compartment === compartment);
  const other = fitted && { label: words.clear, run: () => tool.send(fitted.clear.command) };
  const title = `${words.compartment} ${compartment}`;
  return picking(tool, title, { list: "module", compartment }, { group, other });
}

/** @param {Tool} tool @param {py.sverdlovsk.ship.Fitted} fitted */
function moduleRow(tool, { compartment, part, kind, move, side, clear }) {
  const actions = html`${button(`${tool.words.replace}: ${part.name}`, fit(tool, compartment, kind), { icon: "edit", bare: true, name: "replace" })}
    ${iconButton(tool, clear, "bin")}`;
  return html`<div class="gw-fitting__module">${field(tool, move)}
    ${partRow({ ...part, text: "" }, actions, side ? field(tool, side) : nothing)}</div>`;
}
