// The one card that always shows what comes next: the opening, an action, or a decision.

import { actionButton, field, fields } from "../../controls/actions.js";
import { html, nothing } from "../../lit.js";
import { wieldFields } from "./editor.js";
import { buttonRow, captioned, chances, fold, formHeading, hint, pair, working } from "./forms.js";
import { heldRolls } from "./held-rolls.js";

/** @typedef {import("./page.js").Tracker} Tracker */

/** A decision that play waits for takes the place of `content`. @param {Tracker} tool @param {unknown} content */
export function nextActionCard(tool, content) {
  const { held, last_chance } = tool.view;
  const decision = held ? heldRolls(tool, held) : last_chance && lastChance(tool, last_chance);
  return html`<div class="gw-card gw-stack gw-next-action" ?data-grave=${last_chance}>${decision ?? content}</div>`;
}

/** @param {Tracker} tool @param {py.kosmos.tracker.LastChance} prompt */
const lastChance = (tool, { title, text, spend, accept }) =>
  html`<div role="alert"><h3>${title}</h3>${text}</div>${chances(spend)}
    ${buttonRow(actionButton(tool, spend, { look: "primary" }), actionButton(tool, accept, { look: "danger" }))}`;

/** @param {Tracker} tool @param {py.kosmos.tracker.Opening} choices @param {py.kosmos.tracker.Steps} steps */
export const opening = (tool, { first, ambusher, conduct }, { start }) =>
  html`${captioned(tool, first)}${field(tool, ambusher)}${fields(tool, conduct)}
    ${buttonRow(actionButton(tool, start, { look: "primary" }), deadlinessButton(tool))}`;

/** @param {Tracker} tool */
export const deadlinessButton = (tool) => tool.deadlinessButton(tool.words.tactic);

/** @param {Tracker} tool @param {py.kosmos.tracker.Steps} steps */
export function aftermath(tool, { next_day, next_fight, start }) {
  if (tool.view.phase !== "over") return nothing;
  return html`<div class="gw-tracker__buttons gw-tracker__aftermath">
    ${actionButton(tool, next_day)}${actionButton(tool, next_fight)}
    ${start.why_not ? nothing : actionButton(tool, start)}
  </div>`;
}

/** @param {Tracker} tool @param {py.kosmos.tracker.NextAction} action */
export function personAction(tool, action) {
  const { form, others, modes, wielding } = action;
  /** @param {py.controls.Field["kind"]} kind */
  const folded = (kind) =>
    fields(
      tool,
      form.folded.filter((each) => each.kind === kind),
    );
  const particulars = html`${pair(form.attempts.map(working))}${folded("select")}
    ${wielding ? wieldFields(tool, wielding) : nothing}${folded("check")}${pair(folded("number"))}`;
  return html`<div class="gw-form__title" aria-live="polite">${formHeading(tool, form)}</div>
    ${form.fields.length ? pair(fields(tool, form.fields)) : nothing}
    ${chances(form.submit)}${bar(action.bar)}
    <div class="gw-tracker__buttons" ?data-one-line=${others.length < 2}>
      ${actionButton(tool, form.submit, { look: "primary" })}
      ${others.map((other) => actionButton(tool, other))}
    </div>
    ${form.notes.map(hint)}${modes ? field(tool, modes) : nothing}${hint(action.hint)}
    ${fold(wielding ? tool.words.particulars : tool.words.more, particulars, "particulars")}`;
}

/** @param {py.kosmos.tracker.Share[]} parts */
function bar(parts) {
  if (!parts.length) return nothing;
  return html`<div class="gw-share-bar" role="img" aria-label=${parts.map(({ text }) => text).join("; ")}>
    ${parts.map(({ id, share, text }) => html`<i data-part=${id} title=${text} style="flex-grow: ${share}"></i>`)}
  </div>`;
}
