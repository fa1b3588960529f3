// Draws a `Form` of `tools/kosmos/aboard/forms.py`. A change goes into the draft, not the save.

import { checkField, numberField, segmented, selectField, textField } from "../controls/fields.js";
import { html, nothing } from "../lit.js";
import { commandButton, fold } from "./fight/controls.js";
import { chances, working } from "./fight/next-action.js";

/** @typedef {import("./aboard.js").AboardTool} Tool */

/** @param {Tool} tool @param {any} form @param {any} field */
function control(tool, form, { name, label, kind, value, choices, min, max, placeholder, resets }) {
  const change = (/** @type {unknown} */ next) => tool.draft(form, { [name]: next }, resets);
  if (kind === "select") return selectField(label, value, choices, change, { name });
  if (kind === "number") return numberField(label, value, change, { name, min, max });
  if (kind === "text") return textField(label, value, change, { name, placeholder });
  if (kind === "check") return checkField(label, value, change, { name });
  return segmented(label, value, choices, change, { name });
}

/** @param {Tool} tool @param {any} form @param {boolean} [folded] */
export function fields(tool, form, folded = false) {
  const shown = form.fields.filter((/** @type {any} */ field) => field.folded === folded);
  if (!shown.length) return nothing;
  return html`<div class="gw-tracker__pair gw-form__fields">
    ${shown.map((/** @type {any} */ field) => control(tool, form, field))}
  </div>`;
}

/**
 * @param {Tool} tool
 * @param {any} form
 * @param {object} [options]
 * @param {unknown} [options.beside] More buttons.
 * @param {unknown} [options.above] What goes between the title and the fields.
 * @param {() => unknown} [options.after] Runs once the command has been carried out.
 */
export function formView(tool, form, { beside = nothing, above = nothing, after } = {}) {
  const { words } = tool;
  const { title, attempts, notes, submit } = form;
  const dice = attempts.map((/** @type {any} */ each) => each.die).join(` ${words.against} `);
  const more = html`<div class="gw-tracker__pair">${attempts.map(working)}</div>${fields(tool, form, true)}`;
  const hasMore = attempts.length || form.fields.some((/** @type {any} */ field) => field.folded);
  const send = async () => (await tool.submit(form)) && after?.();
  return html`<div class="gw-stack gw-form" data-form=${form.id}>
    ${title ? html`<div class="gw-form__title"><h3>${title}</h3><span>${dice}</span></div>` : nothing}
    ${above}${fields(tool, form)}
    <div aria-live="polite" class="gw-form__outlook">${chances(form.chances)}
      ${submit.why_not ? html`<p class="gw-hint gw-form__why">${submit.why_not}</p>` : nothing}
      ${notes.length ? html`<p class="gw-hint">${notes.join(" ")}</p>` : nothing}</div>
    <div class="gw-tracker__buttons">${commandButton({ send }, submit, "primary")}${beside}</div>
    ${hasMore ? fold(words.more, more, "more") : nothing}
  </div>`;
}
