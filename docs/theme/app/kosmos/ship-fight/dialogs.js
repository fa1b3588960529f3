// Adding a ship to a side, and what a ship's dialog has in a fight.

import { button } from "../../controls/buttons.js";
import { selectField } from "../../controls/fields.js";
import { icon } from "../../controls/icons.js";
import { html, nothing } from "../../lit.js";
import { commandButton, fold } from "../fight/controls.js";
import { formView } from "../forms.js";
import { shipEditor } from "../ship-card.js";

/** @typedef {import("./index.js").KosmosShipFight} Tool */
/** @typedef {import("../../controls/dialog.js").Dialog} Dialog */

/** @param {Tool} tool @param {Dialog} dialog @param {string} side */
export function shipyard(tool, dialog, side) {
  const { words } = tool;
  const { ready, quick } = tool.view.editor;
  /** @param {Promise<unknown>} adding */
  const finish = async (adding) => (await adding) && dialog.close();
  /** @param {any} ship */
  const row = ({ id, name, facts, threat, threat_name }) =>
    html`<button type="button" data-action="add-${id}"
      @click=${() => finish(tool.send({ do: "add_ready_ship", entry: id, side }))}>
      ${icon("plus")}<span><strong>${name}</strong><small>${facts}</small></span>
      ${threat ? html`<span class="gw-chip" data-threat=${threat}>${threat_name}</span>` : nothing}
    </button>`;
  return html`${button(words.saved_ship, () => finish(tool.addSavedShip(side)), { icon: "folder", name: "saved-ship" })}
    ${side === "crew" ? html`<p class="gw-hint">${words.saved_ship_hint}</p>` : nothing}
    <div class="gw-offer-rows">${ready.map(row)}</div>
    ${fold(words.quick_ship, formView(tool, quick, { after: () => dialog.close() }), "quick")}`;
}

/** @param {Tool} tool @param {Dialog} dialog */
export function vesselEditor(tool, dialog) {
  const { words } = tool;
  const { ship, pilot, pilots, gone } = tool.view.editor;
  const send = async (/** @type {object} */ command) =>
    (await tool.send(command)) && dialog.close();
  const name = (/** @type {string} */ who) => tool.send({ do: "name_pilot", ship, who });
  return html`${selectField(words.pilot, pilot, pilots, name, { name: "pilot" })}
    ${shipEditor(tool)}
    <div class="gw-tracker__buttons">${commandButton({ send }, gone)}
      ${button(words.remove, () => send({ do: "remove", who: ship }), { look: "danger", icon: "bin", name: "remove" })}
    </div>`;
}
