import { icon } from "../../controls/icons.js";
import { html, nothing } from "../../lit.js";

/** @param {string} heading @param {string[]} faults @param {unknown} [remedy] */
export const faultBox = (heading, faults, remedy = nothing) =>
  html`<div class="gw-problems__group gw-pack-faults" data-severity="error" role="alert">
    <strong>${icon("error")}${heading}</strong>
    ${faults.length ? html`<ul tabindex="0">${faults.map((fault) => html`<li>${fault}</li>`)}</ul>` : nothing}
    ${remedy}
  </div>`;
