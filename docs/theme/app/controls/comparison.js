// Draws the figures of `tools/controls/figures.py`. A trend is told by a sign and a word as well as a colour.

import { html, nothing } from "../lit.js";

/** @param {py.controls.Difference} row */
const trendMark = ({ trend, trend_name, rises }) =>
  trend
    ? html` <span class="gw-trend" role="img" aria-label=${trend_name} title=${trend_name}>${rises ? "▲" : "▼"}</span>`
    : nothing;

/** What a part would change. @param {py.controls.Difference[]} changes */
export function changeList(changes) {
  if (!changes.length) return nothing;
  return html`<span class="gw-changes">${changes.map(
    (row) => html`<span data-trend=${row.trend}><span>${row.label}</span>
      <span>${row.before} → <b>${row.after}</b>${trendMark(row)}</span></span>`,
  )}</span>`;
}

/** @param {py.controls.Field} field */
export const fieldFigure = ({ id, caption, value }) => ({
  id,
  label: caption,
  text: String(value),
});

/** Labels and values, from `listed`. @param {py.controls.ShownFigure[]} figures */
export function figureList(figures) {
  return html`<div class="gw-figures" role="list">${figures.map(
    ({ id, label, text }) =>
      html`<div role="listitem" data-figure=${id}><span>${label}</span> <b>${text}</b></div>`,
  )}</div>`;
}

/** Two fits side by side, from `comparison`. @param {py.controls.Comparison} compared */
export function comparisonTable({ heads, rows }) {
  return html`<table class="gw-comparison">
    <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${rows.map(
      (row) => html`<tr data-trend=${row.trend} ?data-changed=${row.changed}>
        <th scope="row">${row.label}</th><td>${row.before}</td><td>${row.after}${trendMark(row)}</td></tr>`,
    )}</tbody>
  </table>`;
}
