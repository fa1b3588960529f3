// The crew ashore: training and hiring.

import { actionButton } from "../../controls/actions.js";
import { ruleNote } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { picking } from "../../controls/picker.js";
import { html, nothing } from "../../lit.js";
import { figure } from "../deck-plan.js";

/** @typedef {import("./index.js").PortTool} Tool */
/** @typedef {py.sverdlovsk.port.Berth} Berth */

/** @param {Tool} tool @param {Berth} berth */
export function people(tool, { people: { members, hire, no_hiring, rule } }) {
  const { words } = tool;
  const offers = hire.map((action) => actionButton(tool, action, { icon: "plus" }));
  return html`${ruleNote(rule)}
    <div class="gw-roster">${members.map((each, place) => cosmonaut(tool, each, place))}</div>
    <h3>${words.hire}</h3>
    ${hire.length ? html`<div class="gw-row">${offers}</div>` : html`<p class="gw-hint">${no_hiring}</p>`}`;
}

/** @param {Tool} tool @param {py.sverdlovsk.port.Cosmonaut} shown @param {number} member */
function cosmonaut(tool, { name, role, job, plight, experience, lessons }, member) {
  const { retrain } = tool.words;
  const pickProfession = picking(tool, retrain, { list: "profession", member });
  /** @param {py.sverdlovsk.port.Lesson} lesson */
  const row = ({ name: attribute, score, train, price }) =>
    html`<div><span>${attribute}</span><b>${score}</b><small>${price}</small>
      ${actionButton(tool, train, { icon: "plus", bare: true })}</div>`;
  return html`<div class="gw-cosmonaut-card gw-stack" role="group" aria-label=${name} data-member=${member}>
    <div class="gw-cosmonaut-card__head">${figure({ name: job, role, state: plight ? "wounded" : "" })}
      <div class="gw-port__who"><strong>${name}</strong><span class="gw-hint">${job}</span></div>
      ${button(retrain, pickProfession, { icon: "edit", bare: true, name: "retrain" })}</div>
    <div class="gw-row"><span class="gw-chip">${experience}</span>
      ${plight ? html`<span class="gw-mistake">${plight}</span>` : nothing}</div>
    <div class="gw-lessons">${lessons.map(row)}</div>
  </div>`;
}
