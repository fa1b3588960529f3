/** The odds: headline figures, a bar chart, and the same numbers as a table. */

import { html, nothing } from "../../lit.js";

/** @typedef {"exactly" | "at_least"} Measure */

/** @type {Measure[]} */
const MEASURES = ["exactly", "at_least"];
/** How many characters of tick labels fit under the chart on a phone. */
const AXIS_ROOM = 40;

/** @param {py.dice.roller.OddsView} odds @param {string} name @param {number} place */
function figures(odds, name, place) {
  return html`<div class="gw-roller-summary">
    <div>
      ${name ? html`<i class="gw-roller-key" data-series=${place}></i> ${name}:` : nothing}
      <b>${odds.expression}</b> <small>${odds.rules}</small>
    </div>
    ${figureList(odds)}
  </div>`;
}

/** @param {py.dice.roller.OddsView} odds */
const figureList = (odds) => html`<dl>
    ${odds.figures.map((each) => html`<div><dt>${each.name}</dt><dd>${each.value}</dd></div>`)}
  </dl>
  ${odds.note ? html`<div class="gw-roller-hint">${odds.note}</div>` : nothing}`;

/** On a phone the figures stand right under the roll, and the chart below the controls. @param {py.dice.roller.OddsView} odds */
export const glance = (odds) =>
  html`<div class="gw-roller-summary gw-roller-glance">${figureList(odds)}</div>`;

/** @param {py.dice.roller.Chart} chart @param {Measure} measure @param {string[]} names @param {py.Words["roller"]} labels */
function bars(chart, measure, names, labels) {
  const { columns } = chart;
  const widest = Math.max(...columns.map((column) => column.tick.length));
  const every = Math.ceil((columns.length * (widest + 1)) / AXIS_ROOM);
  /** @param {py.dice.roller.Column} column @param {number} place */
  const draw = (column, place) => {
    const values = column[measure];
    const chances = values.map(({ text }, series) => `${names[series]} ${text}`).join(" · ");
    return html`<div class="gw-roller-column" ?data-short=${column.short}>
      ${values.map(({ height }, series) => html`<i data-series=${series} style="height: ${height * 100}%"></i>`)}
      ${place % every ? nothing : html`<small>${column.tick}</small>`}
      <span class="gw-roller-reading">${chart.axis} <b>${column.label}</b> → ${chances}</span>
    </div>`;
  };
  return html`<div class="gw-roller-plot" role="img" aria-label=${labels.chart}>
    <span class="gw-roller-reading">${labels.point}</span>
    <small class="gw-roller-top">${chart.top[measure]}</small>
    ${columns.map(draw)}
  </div>`;
}

/** @param {py.dice.roller.Chart} chart @param {string[]} names @param {py.Words["roller"]} labels */
function table(chart, names, labels) {
  return html`<details class="gw-roller-more">
    <summary>${labels.table}</summary>
    <table class="gw-roller-table">
      <thead>
        <tr>
          <th scope="col">${chart.axis}</th>
          ${MEASURES.map((measure) => names.map((name) => html`<th scope="col">${labels[measure]} <small>${name}</small></th>`))}
        </tr>
      </thead>
      <tbody>
        ${chart.columns.map(
          (column) =>
            html`<tr>
              <th scope="row">${column.label}</th>
              ${MEASURES.map((measure) => column[measure].map((value) => html`<td>${value.text}</td>`))}
            </tr>`,
        )}
      </tbody>
    </table>
  </details>`;
}

/** @param {py.dice.roller.View} view @param {Measure} measure @param {(measure: Measure) => void} choose */
export function oddsView({ labels, setups, chart, duel }, measure, choose) {
  if (!chart) return html`<div class="gw-roller-hint">${labels.no_odds}</div>`;
  const titles = setups.length > 1 ? [labels.first, labels.second] : [""];
  const shown = setups.flatMap(({ odds }, place) => (odds ? { name: titles[place], odds } : []));
  const names = shown.map((each) => each.name);
  return html`${shown.map(({ odds, name }, place) => figures(odds, name, place))}
    ${duel ? html`<div class="gw-roller-duel">${duel}</div>` : nothing}
    ${bars(chart, measure, names, labels)}
    <div class="gw-row">
      <div class="gw-segmented" role="group" aria-label=${labels.chart_shows}>
        ${MEASURES.map(
          (each) =>
            html`<button type="button" aria-pressed=${each === measure} @click=${() => choose(each)}>${labels[each]}</button>`,
        )}
      </div>
      <span class="gw-roller-hint">${chart.legend}</span>
    </div>
    ${table(chart, names, labels)}`;
}
