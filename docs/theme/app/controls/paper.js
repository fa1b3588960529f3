// The parts of a sheet for printing: what a tool's `printed` returns. Styles are in paper.css.

import { html, nothing } from "../lit.js";

/** What both A4 and Letter leave inside the margins, in pixels. */
const PAGE = { width: 700, height: 960 };
const SCALES = [1, 0.92, 0.85, 0.78, 0.7];

/** Shrinks a crowded sheet to one page, for as long as it stays legible. */
class Paper extends HTMLElement {
  connectedCallback() {
    const holder = /** @type {HTMLElement} */ (this.parentElement);
    const style = holder.style.cssText;
    holder.style.cssText = `display: block; position: fixed; width: ${PAGE.width}px`;
    for (const scale of SCALES) {
      this.style.zoom = String(scale);
      if (holder.offsetHeight <= PAGE.height) break;
    }
    holder.style.cssText = style;
  }
}
customElements.define("gw-paper", Paper);

/** @param {string} title @param {string} subtitle @param {unknown} body @param {unknown} [picture] */
export function paper(title, subtitle, body, picture = nothing) {
  return html`<gw-paper class="gw-paper">
    <header>${picture}<div><h1>${title}</h1><p>${subtitle}</p></div></header>${body}
  </gw-paper>`;
}

/** @param {string} title @param {unknown} body */
export const paperSection = (title, body) => html`<section><h2>${title}</h2>${body}</section>`;

/** A section, unless it would be empty. @param {string} title @param {unknown[]} rows */
export const paperList = (title, rows) => (rows.length ? paperSection(title, rows) : nothing);

/** What a text field holds, if anything. @param {string} title @param {py.controls.Field} field */
export const paperText = (title, { value }) =>
  paperList(title, value ? [html`<p>${value}</p>`] : []);

/** Sections that flow through two columns. @param {unknown} sections */
export const paperColumns = (sections) => html`<div class="gw-paper__columns">${sections}</div>`;

/** Boxes to tick with a pencil. @param {number} count @param {number} [ticked] */
export function tickBoxes(count, ticked = 0) {
  const boxes = Array.from({ length: Math.min(count, 40) }, (_, place) => place < ticked);
  return html`<span class="gw-paper__boxes">${boxes.map((on) => html`<i>${on ? "×" : ""}</i>`)}</span>`;
}

/** A `Part` in one paragraph. @param {py.controls.Part} part */
export function paperPart({ name, tags, facts, text }) {
  return html`<p><b>${name}</b>${tags.length ? ` (${tags.join(", ")})` : ""}.
    ${facts.length ? `${facts.join("; ")}.` : ""} <small>${text}</small></p>`;
}
