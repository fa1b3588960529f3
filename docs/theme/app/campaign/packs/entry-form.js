// An entry's form in a dialog. What is typed stays until it is saved or given up.

import { button } from "../../controls/buttons.js";
import { confirmed, openDialog } from "../../controls/dialog.js";
import { report } from "../../controls/notice.js";
import { html, live, nothing } from "../../lit.js";
import { Refused } from "../../runtime/bridge.js";
import { Controls } from "./controls.js";
import { faultBox } from "./faults.js";
import { words } from "./words.js";

/**
 * @param {string} game
 * @param {string} title
 * @param {py.campaign.packs.EntryForm} form
 * @param {boolean} isNew
 * @param {(key: string, values: object) => Promise<unknown>} save Rejects to keep the form open.
 */
export async function fillIn(game, title, form, isNew, save) {
  const untouched = JSON.stringify(form.values);
  /** @type {Refused | null} */
  let refusal = null;
  let saving = false;

  /** @param {import("../../controls/dialog.js").Dialog} dialog */
  const body = ({ close, update }) => {
    /** @param {SubmitEvent} event */
    const submit = async (event) => {
      event.preventDefault();
      if (saving) return;
      saving = true;
      try {
        await save(form.key, form.values);
        close(true);
      } catch (fault) {
        if (!(fault instanceof Refused)) return report(fault);
        refusal = fault;
        update();
        document.querySelector("dialog .gw-pack-faults")?.scrollIntoView({ block: "center" });
      } finally {
        saving = false;
      }
    };
    /** @param {Event} event */
    const setKey = (event) => {
      form.key = /** @type {HTMLInputElement} */ (event.target).value;
    };
    const key = html`<label class="gw-field gw-form__wide"><span>${words.id}</span>
      <input type="text" data-path="id" maxlength="64" .value=${live(form.key)} @input=${setKey} /></label>`;
    return html`<form class="gw-stack" data-game=${game} @submit=${submit} @invalid=${{ handleEvent: unfold, capture: true }}>
      ${new Controls(form.entries, update).record(form.control, form.values, "", isNew ? key : null)}
      ${refusal ? faultBox(refusal.message, refusal.details) : nothing}
      <div class="gw-row gw-form__foot">
        <button class="gw-button gw-button--primary" data-action="save">${words.save}</button>
        ${button(words.cancel, () => close())}
      </div>
    </form>`;
  };

  const onOpen = () =>
    /** @type {HTMLElement | null} */ (document.querySelector("dialog[open] form input"))?.focus();
  while (!(await openDialog(title, body, { wide: true, onOpen }))) {
    if (JSON.stringify(form.values) === untouched) return;
    if (await confirmed(words.leave_form, words.close)) return;
  }
}

/** A browser cannot point at a field inside a closed fold. @param {Event} event */
function unfold(event) {
  /** @type {Element} */ (event.target).closest("details")?.setAttribute("open", "");
}
