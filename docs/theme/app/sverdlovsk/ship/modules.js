// The deck plan, and beside it what is installed.

import { card } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { segmented, selectField } from "../../controls/fields.js";
import { partRow } from "../../controls/picker.js";
import { html, nothing } from "../../lit.js";
import { deckPlan } from "../deck-plan.js";

/** @typedef {import("./index.js").ShipTool} Tool */

/** @param {Tool} tool */
export function modulesCard(tool) {
  const { view, words } = tool;
  /** @param {any} room */
  const pick = ({ number, kind }) =>
    fit(tool, number, kind === "empty" ? "" : kind, kind !== "empty");
  /** @param {any} missing */
  const add = ({ kind, name, compartment }) =>
    button(name, () => fit(tool, compartment, kind), {
      icon: "plus",
      look: "primary",
      name: `add-${kind}`,
    });
  const body = html`<div class="gw-fitting__deck">
    <div class="gw-stack">${deckPlan(view.deck, { pick })}<p class="gw-hint">${words.deck_hint}</p></div>
    <div class="gw-stack gw-fitting__modules">
      ${view.modules.length ? nothing : html`<p class="gw-hint">${words.no_modules}</p>`}
      ${view.missing.length ? html`<div class="gw-row">${view.missing.map(add)}</div>` : nothing}
      ${view.modules.map((/** @type {any} */ each) => moduleRow(tool, each))}
    </div></div>`;
  return card(words.modules, body, nothing, "modules");
}

/** @param {Tool} tool @param {number} compartment @param {string} group @param {boolean} [occupied] */
async function fit(tool, compartment, group, occupied = false) {
  const { words } = tool;
  const other = occupied
    ? { label: words.clear, run: () => tool.send({ do: "clear", compartment }) }
    : undefined;
  const title = `${words.compartment} ${compartment}`;
  const module = await tool.pick(title, { list: "module", compartment }, { group, other });
  if (module) tool.send({ do: "install", compartment, module });
}

/** @param {Tool} tool @param {any} fitting */
function moduleRow(tool, { compartment, part, kind, side, sides }) {
  const { view, words } = tool;
  const numbers = new Set([
    ...view.deck.rooms.map((/** @type {any} */ room) => room.number),
    compartment,
  ]);
  const places = [...numbers].map((id) => ({ id, name: String(id) }));
  const replace = () => fit(tool, compartment, kind, true);
  const clear = () => tool.send({ do: "clear", compartment });
  const actions = html`${button(`${words.replace}: ${part.name}`, replace, { icon: "edit", bare: true, name: "replace" })}
    ${button(`${words.remove}: ${part.name}`, clear, { icon: "bin", bare: true, name: "clear" })}`;
  /** @param {number} other */
  const move = (other) => tool.send({ do: "swap", compartment, other });
  /** @param {string} side */
  const face = (side) => tool.send({ do: "face", compartment, side });
  const facing = sides.length
    ? segmented(words.side, side, sides, face, { name: "side" })
    : nothing;
  return html`<div class="gw-fitting__module">
    ${selectField(`${words.compartment}: ${part.name}`, compartment, places, move, { name: "compartment" })}
    ${partRow({ ...part, text: "" }, actions, facing)}</div>`;
}
