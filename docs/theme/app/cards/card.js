// Draws a card and its parts, for search, the pop-up and the compendium alike.

import { html, nothing } from "../lit.js";
import { pageUrl, pathOf } from "../runtime/site.js";

/** @typedef {import("./library.js").Card} Card */
/** @typedef {import("./library.js").Library} Library */

/** @param {py.book.Piece} piece @param {string} game */
export const die = ({ roll, printed, label }, game) =>
  html`<button type="button" class="gw-die" data-roll=${roll} data-game=${game}
    data-label=${label}>${printed}</button>`;

/** @param {Card} card @param {Library} library */
export const originMark = ({ origin }, { words }) =>
  origin === "source"
    ? nothing
    : html`<span class="gw-mark" data-origin=${origin} data-word=${words[origin]}
        title=${words[`${origin}_means`]}></span>`;

/** @param {py.book.Piece[]} pieces @param {string} game */
export const pieceList = (pieces, game) =>
  pieces.map((piece) => {
    const { text, link, roll } = piece;
    const named = link ? html`<a href=${pageUrl(link)}>${text}</a>` : text;
    return html`<span class="gw-piece">${named}${roll ? html` ${die(piece, game)}` : nothing}</span> `;
  });

/** Its facts in one line, without the dice. @param {Card} card */
export const brief = ({ facts }) =>
  facts
    .filter(({ pieces }) => !pieces.some((piece) => piece.roll))
    .map(({ name, pieces }) => `${name}: ${pieces.map((piece) => piece.text).join(", ")}`)
    .join(" · ");

/** @param {Card} card @param {Library} library @param {unknown} [footer] */
export function cardView(card, library, footer = nothing) {
  const { name, twin, text, facts, game } = card;
  const fact = (/** @type {py.book.Fact} */ each) =>
    html`<dt>${each.name}</dt><dd>${pieceList(each.pieces, game)}</dd>`;
  return html`<div class="gw-entry" data-game=${game}>
    <p class="gw-entry-kind">${card.table_name || card.kind_name}</p>
    <p class="gw-entry-name"><strong>${name}</strong>${originMark(card, library)}
      ${twin === name ? nothing : html`<span class="gw-entry-twin">${twin}</span>`}</p>
    ${text ? html`<p>${text}</p>` : nothing}
    ${facts.length ? html`<dl>${facts.map(fact)}</dl>` : nothing}
    ${footer}
  </div>`;
}

/** Links to the tools that can take the entry. @param {Card} card @param {Library} library */
export function useLinks({ id, game, kind }, library) {
  const fragment = `#add=${id.slice(game.length + 1)}`;
  // Instant navigation would keep a change of hash from the open tool; a target keeps it away.
  const isOpen = (/** @type {string} */ page) => pathOf(location.href)?.startsWith(page);
  return (library.index.uses[`${game}.${kind}`] ?? []).map(
    ({ caption, page }) =>
      html`<a class="gw-button" data-action="add" href=${pageUrl(page + fragment)}
        target=${isOpen(page) ? "_self" : nothing}>+ ${caption}</a>`,
  );
}
