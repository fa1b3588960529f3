/** The simple controls, drawn from the list of fields that Python gives. */

import { html, live } from "../../lit.js";
import { stepper } from "../tray/parts.js";
import { dieShape } from "../tray/shapes.js";

/**
 * @param {py.dice.roller.Input} field
 * @param {number | boolean | null} value
 * @param {(value: number | boolean | null) => void} set
 * @param {py.Words["roller"]} labels
 */
export function control(field, value, set, labels) {
  if (field.kind === "number" && typeof value !== "boolean") {
    const type = (/** @type {number | null} */ typed) =>
      set(typed === null ? field.empty : Math.trunc(typed));
    return stepper(field.label, value, type, (step) => set((value ?? field.start) + step), labels);
  }
  if (field.kind === "flag") {
    return html`<label class="gw-field">
      <input type="checkbox" .checked=${live(value)} @change=${() => set(!value)} />${field.label}
    </label>`;
  }
  return html`<fieldset class="gw-roller-dice">
    <legend>${field.label}</legend>
    ${field.options.map(
      ({ sides, label }) =>
        html`<label>
          <input type="radio" name=${field.name} .checked=${live(sides === value)} @change=${() => set(sides)} />
          ${dieShape(sides, sides || "–")}<small>${label}</small>
        </label>`,
    )}
  </fieldset>`;
}
