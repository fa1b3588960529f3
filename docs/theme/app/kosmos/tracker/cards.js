// What can be brought into play. See `tools/kosmos/tracker/cards.py`.

import { icon } from "../../controls/icons.js";
import { html, nothing } from "../../lit.js";

/** @typedef {import("./page.js").Tracker} Tracker */

/** @param {py.kosmos.tracker.Card} card */
const threatChip = ({ threat, threat_name }) =>
  threat ? html`<span class="gw-chip" data-threat=${threat}>${threat_name}</span>` : nothing;

/** @param {Tracker} tool @param {string} text @param {py.kosmos.tracker.Card[]} cards @param {unknown} [more] */
export function invitation(tool, text, cards, more = nothing) {
  /** @param {string} side @param {string} brought */
  const line = (side, brought) =>
    brought ? html`<span data-side=${side}>${brought}</span>` : nothing;
  /** @param {py.kosmos.tracker.Card} card */
  const choice = (card) =>
    html`<button type="button" class="gw-choice-card" data-action=${card.take.id}
      @click=${() => tool.send(card.take.command)}>
      <strong>${card.take.caption}</strong>${threatChip(card)}<span>${card.text}</span>
      <span class="gw-choice-card__sides">${line("crew", card.crew)}${line("foes", card.foes)}</span>
    </button>`;
  if (!cards.length && more === nothing) return nothing;
  return html`<section class="gw-stack">
    <div><h2>${tool.words.invitation}</h2><div class="gw-hint">${text}</div></div>
    <div class="gw-choice-cards">${cards.map(choice)}${more}</div>
  </section>`;
}

/** @param {Tracker} tool @param {py.kosmos.tracker.Card[]} cards @param {() => unknown} [after] */
export const offerRows = (tool, cards, after) =>
  html`<div class="gw-offer-rows">${cards.map(
    (card) =>
      html`<button type="button" data-action=${card.take.id}
        @click=${async () => (await tool.send(card.take.command)) && after?.()}>
        ${icon("plus")}<span><strong>${card.take.caption}</strong><small>${card.crew || card.foes}</small></span>
        ${threatChip(card)}
      </button>`,
  )}</div>`;
