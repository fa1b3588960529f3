// The controls that Python lays out for a ship: its set-up, and the game master's overrides.

import { actionButton, fields } from "../../controls/actions.js";
import { html, nothing } from "../../lit.js";

/** @typedef {import("./index.js").SverdlovskBattle} Tool */

/** @param {Tool} tool @param {[string, py.controls.Field[]][]} sections */
export const controlSections = (tool, sections) =>
  sections.map(
    ([title, own]) => html`<div class="gw-controls" role="group" aria-label=${title}>
      <h3>${title}</h3>${fields(tool, own)}</div>`,
  );

/** @param {Tool} tool @param {string} title */
export async function showOverrides(tool, title) {
  const body = () => {
    const { overrides, panel } = tool.view;
    if (!overrides) return nothing;
    return html`<p class="gw-hint">${tool.words.overrides_note}</p>
      ${controlSections(tool, overrides.sections)}
      ${panel?.influences.map(([name, effects]) => html`<p><strong>${name}</strong> ${effects}</p>`)}
      <div class="gw-row">
        ${actionButton(tool, overrides.modify, { look: "primary" })}
        ${actionButton(tool, overrides.lift)}
        ${actionButton(tool, overrides.add_fault, { look: "danger" })}
      </div>`;
  };
  await tool.dialog(title, body, { wide: true });
  await tool.sendInTurn(({ overrides }) => overrides?.close.command);
}
