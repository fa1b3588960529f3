// Draws one result, and the offer to roll what was typed.

import { brief, die, originMark, pieceList } from "../cards/card.js";
import { html, nothing } from "../lit.js";
import { pageUrl } from "../runtime/site.js";
import { likeness } from "./finder.js";
import { folded, inOtherLayout, WORD } from "./words.js";

/** @typedef {import("../cards/library.js").Library} Library */
/** @typedef {import("./finder.js").Sought} Sought */

const MOST_DICE = 4;
const EXCERPT = { before: 50, length: 190 };
/** Only says that a line holds a die. Python reads it, and explains any mistake. */
const HOLDS_A_DIE = /(?<!\p{L})(?:[dдк](?:\d|%)|s\d)/iu;

/** @param {string} word @param {Sought[]} sought */
const isSought = (word, sought) => sought.some((each) => likeness(folded(word), each));

/** The part of a text round the first word sought, with those words marked. @param {string} text @param {Sought[]} sought */
function excerpt(text, sought) {
  let at = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!isSought(word, sought)) continue;
    if (index > EXCERPT.length / 2) at = text.indexOf(" ", index - EXCERPT.before) + 1;
    break;
  }
  const cut = text.slice(at, at + EXCERPT.length);
  const parts = cut.split(new RegExp(`(${WORD.source})`, "u"));
  const marked = parts.map((part, n) =>
    n % 2 && isSought(part, sought) ? html`<mark>${part}</mark>` : part,
  );
  return html`${at ? "…" : ""}${marked}${at + cut.length < text.length ? "…" : ""}`;
}

/** @param {import("./finder.js").Thing} thing @param {Sought[]} sought @param {Library} library */
export function result({ card, section, link, game }, sought, library) {
  const { games, sections } = library.index;
  const { name = "", text = "" } = card ?? section ?? {};
  const kind = card?.kind_name ?? (section?.page === name ? "" : section?.page);
  const own = card?.facts.flatMap(({ name, pieces }) =>
    pieces.map((piece) => ({ ...piece, text: piece.text || name, link: "" })),
  );
  const inText = sections.find((each) => each.link === link)?.dice ?? [];
  const dice = [...(own ?? []), ...inText].filter((piece) => piece.roll).slice(0, MOST_DICE);
  const facts = card ? brief(card) : "";
  return html`<li data-game=${game || nothing}>
    <a href=${pageUrl(link)} data-search-result>
      <span class="gw-found-head">
        <span><strong data-title=${name}>${name}</strong>${card ? originMark(card, library) : nothing}</span>
        <small>${[games[game], kind].filter(Boolean).join(" · ")}</small>
      </span>
      ${facts ? html`<span class="gw-found-facts">${facts}</span>` : nothing}
      ${text ? html`<span class="gw-found-text">${excerpt(text, sought)}</span>` : nothing}
    </a>
    ${dice.length ? html`<div class="gw-found-dice">${pieceList(dice, game)}</div>` : nothing}
  </li>`;
}

/** The dice in a query, if it has any, whichever layout was on. @param {string} query */
export const diceIn = (query) =>
  [query, inOtherLayout(query)].find((line) => HOLDS_A_DIE.test(line));

/** By the rules of the game being read, or as plain dice. @param {string} roll @param {string} game @param {Library} library */
export function rollOffer(roll, game, { words, index }) {
  const piece = { roll, printed: `${words.roll_it} ${roll}`, label: "", text: "", link: "" };
  const way = (/** @type {string} */ each) =>
    html`<p>${die(piece, each)} ${game ? html`<small>${index.games[each] ?? words.plain_dice}</small>` : nothing}</p>`;
  return html`<div class="gw-search-roll">${[...new Set([game, ""])].map(way)}</div>`;
}
