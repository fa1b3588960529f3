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

/** For a build that is barely begun: its first problem, and the rest folded away. @param {py.common.Problem[]} problems */
export function nextStep(problems) {
  const [{ message, link }] = problems;
  const rest = html`<details class="gw-fold"><summary>${captions.still_to_do}</summary>${problemList(problems)}</details>`;
  return html`<div class="gw-problems" data-next-step>
    <div class="gw-problems__group"><strong>${captions.next_step}</strong>
      <div>${message} <a href=${pageUrl(link)}>${captions.rule}</a></div></div>
    ${problems.length > 1 ? rest : nothing}
  </div>`;
}
