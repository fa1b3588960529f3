// The two numbers that keep a crew moving, and the ledger behind them.

import { checkField } from "../../controls/fields.js";
import { html, nothing } from "../../lit.js";

/** @typedef {import("./index.js").KosmosVoyage} Tool */

/** @param {Tool} tool */
export function gauges({ view, words }) {
  const { supplies, money, low, range, buys, hold, shares } = view.gauges;
  return html`<div class="gw-voyage__gauges">
    <div data-gauge="supplies" ?data-low=${low}>
      <span>${words.supplies}</span><b>${supplies}</b><span>${range}</span></div>
    <div data-gauge="money" ?data-low=${!money}>
      <span>${words.money}</span><b>${money}</b><span>${buys}</span></div>
    <div class="gw-voyage__hold">
      <div class="gw-share-bar" aria-hidden="true">${Object.entries(shares).map(
        ([part, share]) => html`<i data-part=${part} style="flex-grow: ${share}"></i>`,
      )}</div><span>${hold}</span>
    </div>
  </div>`;
}

/** @param {Tool} tool */
export function ledger(tool) {
  const { view, words } = tool;
  /** @param {{change: string, up: boolean, left: number}} amount */
  const cell = ({ change, up, left }) =>
    html`<td>${change ? html`<b ?data-up=${up}>${change}</b> <span>→ ${left}</span>` : nothing}</td>`;
  /** @param {any} line */
  const row = ({ day, reason, supplies, money }) =>
    html`<tr><td>${day}</td><td>${reason}</td>${cell(supplies)}${cell(money)}</tr>`;
  const heads = [words.field_day, words.field_reason, words.supplies, words.money];
  const showAll = (/** @type {boolean} */ whole_ledger) => tool.setOptions({ whole_ledger });
  return html`<section class="gw-card gw-voyage__ledger"><h2>${words.ledger}</h2>
    <table class="gw-voyage__table">
      <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
      <tbody>${view.ledger.map(row)}</tbody>
    </table>
    ${view.more_ledger ? checkField(words.whole_ledger, Boolean(tool.options.whole_ledger), showAll) : nothing}
  </section>`;
}
