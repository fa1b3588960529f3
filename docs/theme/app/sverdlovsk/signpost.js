// Where a crew's story goes next. The board and the port both show it.

import { html, nothing } from "../lit.js";

/** @param {string} text */
export const paragraphs = (text) => text.split("\n\n").map((each) => html`<p>${each}</p>`);

/** @param {py.sverdlovsk.Signpost} signpost @param {unknown} go The control that starts the mission. */
export function signpost({ ending, title, mission, text, advice, why_not }, go) {
  return html`${ending ? paragraphs(ending) : nothing}
    <h2>${title}</h2>
    ${text ? html`<p>${text}</p>` : nothing}
    ${[advice, why_not].map((note) => (note ? html`<p class="gw-hint">${note}</p>` : nothing))}
    ${mission && !why_not ? html`<div class="gw-row">${go}</div>` : nothing}`;
}
