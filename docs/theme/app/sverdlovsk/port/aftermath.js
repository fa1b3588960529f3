// What a battle has left to see to.

import { actionButton, fields } from "../../controls/actions.js";
import { card, ruleNote } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { html, nothing } from "../../lit.js";

/** @typedef {import("./index.js").PortTool} Tool */
/** @typedef {py.sverdlovsk.port.Berth} Berth */

/** @param {Tool} tool @param {Berth} berth */
export function reportCard(tool, { report }) {
  if (!report) return nothing;
  const { title, result, verdict, choices, sums, claim, rule } = report;
  return html`<section class="gw-card gw-stack gw-report" data-section="report" data-result=${result}>
    <div><h2>${verdict}</h2><span class="gw-hint">${title}</span></div>
    ${fields(tool, choices)}
    <div class="gw-figures">
      ${sums.map(({ what, amount }) => html`<div><span>${what}</span><b>${amount}</b></div>`)}</div>
    ${actionButton(tool, claim, { look: "primary" })}${ruleNote(rule)}
  </section>`;
}

/** @param {Tool} tool @param {Berth} berth */
export function groundedCard(tool, { grounded, report }) {
  if (!grounded || report) return nothing;
  const { why, ways, rule } = grounded;
  const body = html`<div class="gw-row">${ways.map((way) => actionButton(tool, way))}</div>${ruleNote(rule)}`;
  return card(why, body, nothing, "grounded");
}

/** Repairs wait for the pay, which may also see to some of them. @param {Tool} tool @param {Berth} berth */
export function repairsCard(tool, { repairs, report }) {
  if (!repairs || report) return nothing;
  /** @param {py.controls.Action} need */
  const row = ({ id, caption, command, cost, why_not }) =>
    html`<div role="group" aria-label=${caption}><span>${caption}</span>
      ${button(cost || tool.words.free, () => tool.send(command), { name: id, whyNot: why_not, command })}</div>`;
  const body = html`<div class="gw-figures gw-bill">${repairs.each.map(row)}</div>
    ${repairs.everything ? actionButton(tool, repairs.everything, { look: "primary" }) : nothing}
    ${repairs.discount ? html`<p class="gw-hint">${repairs.discount}</p>` : nothing}`;
  return card(tool.words.repairs, body, nothing, "repairs");
}
