// Draws the forms of `tools/kosmos/tracker/forms.py`, and the small parts around them.

import { actionButton, field, fields } from "../../controls/actions.js";
import { selectField } from "../../controls/fields.js";
import { html, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";

/** @typedef {import("./page.js").Tracker} Tracker */

/** @param {string} title @param {unknown} content @param {string} name */
export const fold = (title, content, name) =>
  html`<details class="gw-fold" data-fold=${name}><summary>${title}</summary>
    <div class="gw-stack">${content}</div></details>`;

/** @param {string | null} text */
export const hint = (text) => (text ? html`<p class="gw-hint">${text}</p>` : nothing);

/** @param {unknown} content */
export const pair = (content) => html`<div class="gw-tracker__pair">${content}</div>`;

/** @param {unknown[]} buttons */
export const buttonRow = (...buttons) => html`<div class="gw-tracker__buttons">${buttons}</div>`;

/** Segments, with their caption in view. @param {Tracker} tool @param {py.controls.Field} control */
export const captioned = (tool, control) =>
  html`<div class="gw-field"><span aria-hidden="true">${control.caption}</span>${field(tool, control)}</div>`;

/** A list to pick one action from. @param {Tracker} tool @param {string} label @param {py.controls.Action[]} actions @param {string} name */
export function actionMenu(tool, label, actions, name) {
  const choices = [
    { id: "", name: tool.words.choose },
    ...actions.map(({ id, caption }) => ({ id, name: caption })),
  ];
  /** @param {string} id */
  const run = (id) => {
    const chosen = actions.find((each) => each.id === id);
    return chosen && tool.send(chosen.command);
  };
  return selectField(label, "", choices, run, { name });
}

/** @param {py.controls.Action} action */
export function chances({ odds }) {
  if (!odds.length) return nothing;
  return html`<div class="gw-tracker__chances">${odds.map(
    ({ name, text, tone }) => html`<div data-tone=${tone}><span>${name}</span><b>${text}</b></div>`,
  )}</div>`;
}

/** A modifier that does not apply stays in view and says why. @param {py.kosmos.tracker.Working} attempt */
export function working({ label, die, lines }) {
  /** @param {py.kosmos.tracker.WorkingLine} line */
  const shown = ({ text, why_not, link }) => {
    const named = link ? html`<a href=${pageUrl(link)}>${text}</a>` : text;
    return why_not ? html`<div><s>${named}</s> ${why_not}</div>` : html`<div>${named}</div>`;
  };
  return html`<div class="gw-form__working"><strong>${label}: ${die}</strong>${lines.map(shown)}</div>`;
}

/** @param {Tracker} tool @param {py.kosmos.tracker.ShownForm} form */
export const formHeading = ({ words }, { title, attempts }) =>
  html`<h3>${title}</h3><span>${attempts.map(({ die }) => die).join(` ${words.against} `)}</span>`;

/** @param {Tracker} tool @param {py.controls.Field[]} controls */
export const formFields = (tool, controls) =>
  controls.length
    ? html`<div class="gw-tracker__pair gw-form__fields">${fields(tool, controls)}</div>`
    : nothing;

/**
 * @param {Tracker} tool
 * @param {py.kosmos.tracker.ShownForm} form
 * @param {object} [options]
 * @param {unknown} [options.beside] More buttons.
 * @param {unknown} [options.above] What goes between the title and the fields.
 * @param {() => unknown} [options.after] Runs once the command has been carried out.
 */
export function formView(tool, form, { beside = nothing, above = nothing, after } = {}) {
  const { title, folded, attempts, notes, submit, afresh } = form;
  const more = [pair(attempts.map(working)), formFields(tool, folded)];
  const sent = () => {
    after?.();
    tool.send(afresh);
  };
  return html`<div class="gw-stack gw-form" data-form=${submit.id}>
    ${title ? html`<div class="gw-form__title">${formHeading(tool, form)}</div>` : nothing}
    ${above}${formFields(tool, form.fields)}
    <div aria-live="polite" class="gw-form__outlook">${chances(submit)}
      ${submit.why_not ? html`<p class="gw-hint gw-form__why">${submit.why_not}</p>` : nothing}
      ${hint(notes.join(" "))}</div>
    ${buttonRow(actionButton(tool, submit, { look: "primary", after: sent }), beside)}
    ${attempts.length || folded.length ? fold(tool.words.more, more, "more") : nothing}
  </div>`;
}
