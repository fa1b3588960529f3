// Form fields whose value lives in Python. `name` goes to `data-field`, for tests and styles.

import { Directive, directive, html, live, noChange, nothing } from "../lit.js";
import { button } from "./buttons.js";
import { captions } from "./captions.js";

/** How many of a field's changes Python has yet to answer. @type {WeakMap<Element, number>} */
const unanswered = new WeakMap();

/** An answer to an earlier keystroke must not overwrite what has been typed since. */
class UnlessTyping extends Directive {
  /** @param {string} value */
  render(value) {
    return value;
  }

  /** @param {import("../../vendor/lit-html/directive.js").Part} part @param {unknown[]} values */
  update(part, [value]) {
    const field = /** @type {HTMLInputElement} */ ("element" in part && part.element);
    const typing = field === document.activeElement || unanswered.get(field);
    if (!typing && field.value !== value) field.value = String(value);
    return noChange;
  }
}
const unlessTyping = directive(UnlessTyping);

/** @param {Event} event */
const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @param {HTMLInputElement} field @param {unknown} answer */
async function awaitAnswer(field, answer) {
  unanswered.set(field, (unanswered.get(field) ?? 0) + 1);
  await answer;
  unanswered.set(field, (unanswered.get(field) ?? 1) - 1);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => unknown} change Called at every keystroke; return `send`'s promise.
 * @param {{name?: string, max?: number, placeholder?: string, rows?: number, list?: string}} [options]
 *   `rows` makes it a text area; `list` is the id of a datalist.
 */
export function textField(label, value, change, { name, max = 200, placeholder, rows, list } = {}) {
  /** @param {Event} event */
  const typed = (event) => awaitAnswer(fieldOf(event), change(fieldOf(event).value));
  const control = rows
    ? html`<textarea data-field=${name ?? nothing} maxlength=${max} rows=${rows}
        placeholder=${placeholder ?? nothing} .value=${unlessTyping(value)} @input=${typed}></textarea>`
    : html`<input type="text" data-field=${name ?? nothing} maxlength=${max} autocomplete="off"
        list=${list ?? nothing} placeholder=${placeholder ?? nothing}
        .value=${unlessTyping(value)} @input=${typed} />`;
  return html`<label class="gw-field"><span>${label}</span>${control}</label>`;
}

/**
 * A whole number between − and + buttons.
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => unknown} change Return `send`'s promise.
 * @param {{name?: string, min?: number, max?: number, step?: number}} [options]
 */
export function numberField(label, value, change, { name, min, max, step = 1 } = {}) {
  /** @param {HTMLInputElement} field */
  const commit = async (field) => {
    if (!Number.isInteger(field.valueAsNumber)) field.value = field.dataset.value ?? "";
    else await awaitAnswer(field, change(field.valueAsNumber));
    if (!unanswered.get(field)) field.value = field.dataset.value ?? "";
  };
  // Steps from what the field shows, so that quick taps add up before Python has answered.
  /** @param {number} by */
  const nudge = (by) => (/** @type {Event} */ event) => {
    const field = fieldOf(event).closest(".gw-stepper")?.querySelector("input");
    const next = Number(field?.value) + by;
    if (!field || next < (min ?? -Infinity) || next > (max ?? Infinity)) return;
    field.value = String(next);
    commit(field);
  };
  return html`<div class="gw-field"><span aria-hidden="true">${label}</span>
    <div class="gw-stepper" data-field=${name ?? nothing}>
      <button type="button" aria-label="${label}: ${captions.less}" @click=${nudge(-step)}>−</button>
      <input type="number" aria-label=${label} min=${min ?? nothing} max=${max ?? nothing}
        data-value=${value} .value=${unlessTyping(String(value))}
        @change=${(/** @type {Event} */ event) => commit(fieldOf(event))} />
      <button type="button" aria-label="${label}: ${captions.more}" @click=${nudge(step)}>+</button>
    </div></div>`;
}

/** @template T @typedef {{id: T, name: string, why_not?: string | null}} Choice */

/**
 * @template T
 * @param {string} label
 * @param {T} value The id of the chosen one.
 * @param {Choice<T>[]} choices
 * @param {(id: T) => unknown} change
 * @param {{name?: string}} [options]
 */
export function selectField(label, value, choices, change, { name } = {}) {
  /** @param {Event} event */
  const chosen = (event) =>
    change(choices[/** @type {HTMLSelectElement} */ (event.target).selectedIndex].id);
  return html`<label class="gw-field"><span>${label}</span>
    <select data-field=${name ?? nothing} @change=${chosen}>
      ${choices.map(
        ({ id, name: text, why_not }) =>
          html`<option value=${id} ?disabled=${Boolean(why_not)} .selected=${live(id === value)}
            .text=${why_not ? `${text} (${why_not})` : text}></option>`,
      )}
    </select></label>`;
}

/**
 * @param {string} label
 * @param {boolean} value
 * @param {(value: boolean) => unknown} change
 * @param {{name?: string}} [options]
 */
export function checkField(label, value, change, { name } = {}) {
  return html`<label class="gw-field">
    <input type="checkbox" data-field=${name ?? nothing} .checked=${live(value)}
      @change=${(/** @type {Event} */ event) => change(fieldOf(event).checked)} />
    <span>${label}</span></label>`;
}

/**
 * A few choices side by side; serves as tabs too.
 * @template T
 * @param {string} label
 * @param {T} value
 * @param {Choice<T>[]} choices
 * @param {(id: T) => unknown} change
 * @param {{name?: string}} [options]
 */
export function segmented(label, value, choices, change, { name } = {}) {
  return html`<div class="gw-segmented" role="group" aria-label=${label} data-field=${name ?? nothing}>
    ${choices.map(({ id, name: text, why_not }) =>
      button(text, () => change(id), { pressed: id === value, whyNot: why_not, name: String(id) }),
    )}
  </div>`;
}
