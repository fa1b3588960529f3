// The parts of a sheet for printing: what a tool's `printed` returns. Styles are in paper.css.

import { html, nothing } from "../lit.js";

/** @param {string} title @param {string} subtitle @param {unknown} body @param {unknown} [picture] */
export function paper(title, subtitle, body, picture = nothing) {
  return html`<div class="gw-paper">
    <header>${picture}<div><h1>${title}</h1><p>${subtitle}</p></div></header>${body}
  </div>`;
}

/** @param {string} title @param {unknown} body */
export const paperSection = (title, body) => html`<section><h2>${title}</h2>${body}</section>`;

/** Sections that flow through two columns. @param {unknown} sections */
export const paperColumns = (sections) => html`<div class="gw-paper__columns">${sections}</div>`;

/** Boxes to tick with a pencil. @param {number} count @param {number} [ticked] */
export function tickBoxes(count, ticked = 0) {
  const boxes = Array.from({ length: Math.min(count, 40) }, (_, place) => place < ticked);
  return html`<span class="gw-paper__boxes">${boxes.map((on) => html`<i>${on ? "×" : ""}</i>`)}</span>`;
}

/** A `Part` in one paragraph. @param {any} part */
export function paperPart({ name, tags, facts, text }) {
  return html`<p><b>${name}</b>${tags.length ? ` (${tags.join(", ")})` : ""}.
    ${facts.length ? `${facts.join("; ")}.` : ""} <small>${text}</small></p>`;
}
