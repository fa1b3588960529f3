/** Small pieces that the tray, a result and the roller share. */

import { copyText } from "../../controls/clipboard.js";
import { html, nothing } from "../../lit.js";
import { Refused } from "../../runtime/bridge.js";
import { ask, log } from "./log.js";

/**
 * @typedef {object} Note what an action has to say for itself
 * @property {string} message
 * @property {string[]} [details]
 * @property {boolean} [fine] good news rather than a refusal
 * @property {string} [text] to be copied by hand
 */

/** @param {unknown} fault @returns {Note} */
export function refusalOf(fault) {
  if (fault instanceof Refused) return fault;
  throw fault;
}

/** @param {Note | null | undefined} note */
export function noteView(note) {
  if (!note) return nothing;
  return html`<div class="gw-roll-note" role=${note.fine ? "status" : "alert"}>
    <div>${note.message}</div>
    ${note.details?.map((line) => html`<small>${line}</small>`)}
    ${note.text ? html`<textarea readonly rows="4" aria-label=${note.message} .value=${note.text}></textarea>` : nothing}
  </div>`;
}

/**
 * A whole number with a button on each side.
 * @param {string} label
 * @param {number | null} value
 * @param {(value: number | null) => void} onType null for an emptied field
 * @param {(step: number) => void} onStep
 * @param {{less: string, more: string}} labels
 */
export function stepper(label, value, onType, onStep, labels) {
  /** @param {number} step @param {string} caption */
  const button = (step, caption) =>
    html`<button type="button" class="gw-button" aria-label="${label}: ${caption}" @click=${() => onStep(step)}>
      ${step < 0 ? "−" : "+"}
    </button>`;
  /** @param {{target: HTMLInputElement}} event */
  const typed = ({ target }) => onType(target.value === "" ? null : target.valueAsNumber);
  return html`<div class="gw-field gw-roll-stepper">
    <span aria-hidden="true">${label}</span>
    <div>
      ${button(-1, labels.less)}
      <input type="number" aria-label=${label} placeholder="—" .value=${String(value ?? "")} @change=${typed} />
      ${button(1, labels.more)}
    </div>
  </div>`;
}

/**
 * @param {() => import("./log.js").Entry[]} entries oldest first
 * @param {(note: Note) => void} tell
 */
export function copyButtons(entries, tell) {
  /** @param {string} markup */
  async function copy(markup) {
    const records = entries().map((entry) => entry.record);
    try {
      // Safari allows a write only inside the click, so it begins before the text is known.
      const written = ask({ do: "post", records, markup }).then(({ text }) => text);
      const [text, copied] = await Promise.all([written, copyText(written)]);
      if (copied) tell({ message: log.labels.copied, fine: true });
      else tell({ message: log.labels.copy_by_hand, text });
    } catch (fault) {
      tell(refusalOf(fault));
    }
  }
  return /** @type {const} */ (["bbcode", "markdown", "text"]).map(
    (markup) =>
      html`<button type="button" class="gw-button" @click=${() => copy(markup)}>${log.labels[markup]}</button>`,
  );
}
