// The dialog that brings people into a fight: from saves, from the book, or made on the spot.

import { actionButton, field, fields } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { html, nothing } from "../../lit.js";
import { offerRows } from "../tracker/cards.js";
import { captioned, hint, pair } from "../tracker/forms.js";
import { saveButton, takeSave } from "../tracker/saves.js";
import { musterButtons } from "./muster.js";

/** @typedef {import("./field.js").Tool} Tool */

/** @param {Tool} tool @param {import("../../controls/dialog.js").Dialog} dialog */
export function recruiting(tool, dialog) {
  const { words, view } = tool;
  if (!("recruiting" in view && view.recruiting)) return nothing;
  const { source, present, saves, people, quick } = view.recruiting;
  let body = offerRows(tool, people);
  if (quick) body = quickFoe(tool, quick);
  if (saves)
    body = html`${musterButtons(tool, saves)}${oneMore(tool, saves.one)}${hint(words.saved_hint)}`;
  return html`${field(tool, source)}${body}
    <div class="gw-fight__recruited">
      <span role="status">${present.length ? html`<small>${words.added}</small> ${present.join(", ")}` : nothing}</span>
      ${button(words.finished, () => dialog.close(), { name: "finished" })}
    </div>`;
}

/** @param {Tool} tool @param {py.kosmos.tracker.ShownForm} form */
function quickFoe(tool, form) {
  const [name, die, specialty, ...rest] = form.fields;
  return html`${field(tool, name)}${captioned(tool, die)}${field(tool, specialty)}
    ${pair([fields(tool, rest), actionButton(tool, form.submit, { look: "primary", icon: "plus" })])}`;
}

/** @param {Tool} tool @param {py.controls.Action} take */
function oneMore(tool, take) {
  const offer = { take, kind: "kosmos-character" };
  return saveButton(offer, () => takeSave(tool, offer, (state) => [state]));
}
