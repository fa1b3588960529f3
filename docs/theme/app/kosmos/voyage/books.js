// The two numbers that keep a crew moving, and the ledger behind them.

import { field } from "../../controls/actions.js";
import { html, nothing } from "../../lit.js";

/** @typedef {import("./index.js").KosmosVoyage} Tool */

/** @param {Tool} tool @param {py.kosmos.voyage.Gauges} gauges */
export function gauges({ words }, { supplies, money, low, range, buys, hold, shares }) {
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

/** @param {Tool} tool @param {py.kosmos.voyage.UnderWay} voyage */
export function ledger(tool, voyage) {
  const { words } = tool;
  /** @param {py.kosmos.voyage.Movement} amount */
  const cell = ({ change, up, left }) =>
    html`<td>${change ? html`<b ?data-up=${up}>${change}</b> <span>→ ${left}</span>` : nothing}</td>`;
  /** @param {py.kosmos.voyage.LedgerLine} line */
  const row = ({ day, reason, supplies, money }) =>
    html`<tr><td>${day}</td><td>${reason}</td>${cell(supplies)}${cell(money)}</tr>`;
  const heads = [words.field_day, words.field_reason, words.supplies, words.money];
  return html`<section class="gw-card gw-voyage__ledger"><h2>${words.ledger}</h2>
    <table class="gw-voyage__table">
      <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
      <tbody>${voyage.ledger.map(row)}</tbody>
    </table>
    ${voyage.whole_ledger ? field(tool, voyage.whole_ledger) : nothing}
  </section>`;
}
