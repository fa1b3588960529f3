import { html, nothing } from "../lit.js";
import { pageUrl } from "../runtime/site.js";
import { captions } from "./captions.js";
import { icon } from "./icons.js";

/** @type {py.common.Problem["severity"][]} */
const SEVERITIES = ["error", "warning", "approval"];

/** Errors, warnings and things to approve, apart. @param {py.common.Problem[]} problems */
export function problemList(problems) {
  const groups = SEVERITIES.map((severity) => {
    const found = problems.filter((problem) => problem.severity === severity);
    if (!found.length) return nothing;
    return html`<div class="gw-problems__group" data-severity=${severity}>
      <strong>${icon(severity)}${captions[severity]}</strong>
      <ul>${found.map(
        ({ message, link }) =>
          html`<li>${message} <a href=${pageUrl(link)}>${captions.rule}</a></li>`,
      )}</ul>
    </div>`;
  });
  const fine = html`<div class="gw-problems__group" data-severity="none">
    <strong>${icon("check")}${captions.no_problems}</strong></div>`;
  return html`<div class="gw-problems" aria-live="polite">${problems.length ? groups : fine}</div>`;
}
