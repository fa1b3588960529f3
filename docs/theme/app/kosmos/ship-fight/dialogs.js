// Adding a ship to a side, and what a ship's dialog has in a fight.

import { actionButton, field } from "../../controls/actions.js";
import { html, nothing } from "../../lit.js";
import { shipEditor } from "../ship-card.js";
import { offerRows } from "../tracker/cards.js";
import { buttonRow, fold, formView, hint } from "../tracker/forms.js";
import { saveButton, takeSave } from "../tracker/saves.js";

/** @typedef {import("./index.js").KosmosShipFight} Tool */
/** @typedef {import("../../controls/dialog.js").Dialog} Dialog */

/** @param {Tool} tool @param {Dialog} dialog @param {boolean} forCrew */
export function shipyard(tool, dialog, forCrew) {
  const { words, view } = tool;
  if (!("shipyard" in view && view.shipyard)) return nothing;
  const { saved, ready, quick } = view.shipyard;
  const after = () => dialog.close();
  return html`${saveButton(saved, async () => (await takeSave(tool, saved)) && after())}
    ${forCrew ? hint(words.saved_ship_hint) : nothing}${offerRows(tool, ready, after)}
    ${fold(words.quick_ship, formView(tool, quick, { after }), "quick")}`;
}

/** @param {Tool} tool @param {Dialog} dialog */
export function vesselEditor(tool, dialog) {
  const { view } = tool;
  if (!("vessel_editor" in view && view.vessel_editor)) return nothing;
  const { pilot, tactic, ship, gone, remove } = view.vessel_editor;
  const after = () => dialog.close();
  return html`${tactic ? field(tool, tactic) : nothing}${field(tool, pilot)}${shipEditor(tool, ship)}
    ${buttonRow(actionButton(tool, gone, { after }), actionButton(tool, remove, { look: "danger", icon: "bin", after }))}`;
}
