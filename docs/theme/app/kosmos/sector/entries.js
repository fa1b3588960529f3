// The system that is being looked at, and each thing in it.

import { actionButton, field, fields } from "../../controls/actions.js";
import { html, nothing, repeat } from "../../lit.js";

/** @typedef {import("./index.js").KosmosSector} Tool */

const NEXT_STEPS = ["take", "deliver"];
const LATEST_AT_MOST = 5;

/** @param {string} title @param {unknown} content @param {string} name */
export const fold = (title, content, name) =>
  html`<details class="gw-sector__fold" data-fold=${name}><summary>${title}</summary>
    <div class="gw-stack">${content}</div></details>`;

/** What the last command brought, beside the control that sent it. @param {Tool} tool @param {string} card */
export function latest(tool, card) {
  const { wordedLog, save, held, options } = tool.session;
  const count = tool.newsAt === card ? Math.min(held.news, LATEST_AT_MOST) : 0;
  const told = count ? wordedLog.recent(save.log.slice(-count), options.audience) : [];
  return html`<div class="gw-sector__latest" aria-hidden="true">${told
    .filter(({ mark }) => mark !== "round")
    .map(({ text, mark }) => html`<div data-mark=${mark}>${text}</div>`)}</div>`;
}

/** @param {Tool} tool @param {py.controls.Action} action */
function step(tool, action) {
  const next = NEXT_STEPS.includes(action.id) && !action.why_not;
  return actionButton(tool, action, {
    look: next ? "primary" : action.id === "drop" ? "quiet" : undefined,
  });
}

/** @param {Tool} tool @param {py.kosmos.sector.Entry} shown */
function secret(tool, { secret: text, secret_name, tell }) {
  if (!text) return nothing;
  if (!tell) return html`<p class="gw-thing__told"><b>${secret_name}.</b> ${text}</p>`;
  return html`<details class="gw-thing__secret"><summary>${secret_name}</summary>
    <p>${text}</p>${actionButton(tool, tell)}</details>`;
}

/** @param {Tool} tool @param {py.kosmos.sector.Editor} form */
const editor = (tool, { words, settings, actions }) =>
  html`<div class="gw-stack gw-thing__editor">${words.map((each) => field(tool, each, 3))}
    <div class="gw-sector__pair">${fields(tool, settings)}</div>
    <div class="gw-row">${actions.map((each) => actionButton(tool, each, { look: each.id === "erase" ? "danger" : undefined }))}</div>
  </div>`;

/** @param {Tool} tool @param {py.kosmos.sector.Entry} shown */
function entry(tool, shown) {
  const { id, name, text, tags, actions, hidden, reveal, edit, editor: form, tint } = shown;
  const steps = [...actions, ...(reveal ? [reveal] : [])];
  return html`<div class="gw-thing" data-thing=${id} ?data-hidden=${hidden} data-tint=${tint || nothing}>
    <div class="gw-thing__head"><strong>${name}</strong>
      ${tags.map((tag) => html`<span class="gw-chip">${tag}</span>`)}
      ${hidden ? html`<span class="gw-chip" data-hidden>${tool.words.mark_hidden}</span>` : nothing}
      ${edit ? actionButton(tool, edit, { icon: "edit", bare: true, pressed: Boolean(form) }) : nothing}
    </div>
    ${form ? editor(tool, form) : html`${text ? html`<p>${text}</p>` : nothing}${secret(tool, shown)}`}
    ${steps.length ? html`<div class="gw-thing__steps">${steps.map((each) => step(tool, each))}</div>` : nothing}
  </div>`;
}

/** Each keeps its own element, so that an open secret never passes to another. @param {Tool} tool @param {py.kosmos.sector.Entry[]} list */
export const entries = (tool, list) =>
  repeat(
    list,
    ({ id }) => id,
    (each) => entry(tool, each),
  );

/** @param {Tool} tool @param {py.kosmos.sector.Changes} changes */
function additions(tool, { words, seed, additions: kinds, new_route, put_ship }) {
  const whole = html`${fields(tool, words)}<p class="gw-hint">${seed}</p>`;
  return html`<div class="gw-stack gw-sector__group"><h3>${tool.words.add_here}</h3>
    <div class="gw-row">${kinds.map((each) => actionButton(tool, each, { icon: "plus" }))}</div>
    ${new_route ? field(tool, new_route) : nothing}${put_ship ? actionButton(tool, put_ship) : nothing}
    ${fold(tool.words.whole_sector, whole, "sector")}</div>`;
}

/** @param {Tool} tool @param {py.kosmos.sector.Atlas} atlas */
export function placeCard(tool, { place, changes }) {
  /** @param {py.kosmos.sector.Group} group */
  const listed = ({ id, name, entries: list }) =>
    html`<div class="gw-sector__group" data-group=${id}><h3>${name}</h3>${entries(tool, list)}</div>`;
  return html`<section class="gw-card gw-sector__place" ?data-away=${place.away}>
    <header aria-live="polite"><h2 tabindex="-1">${place.name}</h2><span>${place.distance}</span></header>
    ${entries(tool, [place.system])}${place.groups.map(listed)}
    ${changes ? additions(tool, changes) : nothing}
  </section>`;
}
