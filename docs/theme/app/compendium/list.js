// A compendium's list, the pinned entries, and their comparison.

import { brief, originMark, pieceList } from "../cards/card.js";
import { html, nothing, repeat } from "../lit.js";
import { columnsFor, figureOf } from "./sifting.js";

/** @typedef {import("../cards/library.js").Card} Card */
/** @typedef {import("./index.js").Compendium} Compendium */

const PIN = html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="M9 3h6v6l3 5H6l3-5zM12 14v7M7 3h10"/></svg>`;

/** @param {Compendium} compendium @param {Card} card */
function pinButton({ wishes: { pinned }, words, wish }, { anchor, name }) {
  const isPinned = pinned.includes(anchor);
  const toggle = () =>
    wish({ pinned: isPinned ? pinned.filter((a) => a !== anchor) : [...pinned, anchor] });
  return html`<button type="button" class="gw-pin" aria-pressed=${isPinned} aria-label="${words.pin}: ${name}"
    title=${words.pin} @click=${toggle}>${PIN}</button>`;
}

/** @param {Compendium} compendium @param {{id: string, name: string, asked: boolean}} column */
function heading({ wishes: { sort }, wish }, { id, name, asked }) {
  const [first, second] = id === "name" ? [id, `-${id}`] : [`-${id}`, id];
  const next = { [first]: second, [second]: "" }[sort] ?? first;
  const order = { [id]: "ascending", [`-${id}`]: "descending" }[sort];
  return html`<th scope="col" aria-sort=${order ?? nothing} ?data-asked=${asked}>
    <button type="button" data-sort=${id} @click=${() => wish({ sort: next })}>${name}</button></th>`;
}

/**
 * @param {Compendium} compendium
 * @param {Card[]} cards
 * @param {unknown} unfolded What goes under the open entry's row, where there is no room beside it.
 */
export function list(compendium, cards, unfolded) {
  const { wishes, words, catalogue, wish } = compendium;
  const columns = columnsFor(cards, wishes);
  /** @param {Card} card */
  const row = (card) => {
    const isOpen = card.anchor === wishes.open;
    return html`<tr id=${card.anchor} ?data-open=${isOpen}>
        <td>${pinButton(compendium, card)}</td>
        <th scope="row"><button type="button" class="gw-listed" aria-expanded=${isOpen}
          @click=${() => wish({ open: isOpen && unfolded ? "" : card.anchor })}>
          <b>${card.name}</b>${card.origin === "homebrew" ? originMark(card, catalogue) : nothing}
          ${wishes.kind ? nothing : html`<small>${card.kind_name}</small>`}
          <span class="gw-listed-brief">${brief(card) || card.text}</span></button></th>
        ${columns.map(({ id, asked }) => html`<td ?data-asked=${asked}>${figureOf(card, id)?.shown}</td>`)}
      </tr>
      ${isOpen && unfolded ? html`<tr class="gw-unfolded"><td colspan=${columns.length + 2}>${unfolded}</td></tr>` : nothing}`;
  };
  return html`<table class="gw-entries">
    <thead><tr>
      <th scope="col"><span class="gw-visually-hidden">${words.pin}</span></th>
      ${[{ id: "name", name: words.name, asked: true }, ...columns].map((each) => heading(compendium, each))}
    </tr></thead>
    <tbody>${repeat(cards, (card) => card.id, row)}</tbody>
  </table>`;
}

/** @param {Compendium} compendium @param {Card[]} pinned */
export function pinBar({ words, wish }, pinned) {
  if (!pinned.length) return nothing;
  return html`<div class="gw-pinned">
    <p><b>${words.pinned}:</b> ${pinned.map((card) => card.name).join(", ")}</p>
    <button type="button" class="gw-button gw-button--primary" data-action="compare"
      @click=${() => wish({ comparing: true })}>${words.compare} · ${pinned.length}</button>
    <button type="button" class="gw-drawer-close" aria-label=${words.remove} title=${words.remove}
      @click=${() => wish({ pinned: [] })}>×</button>
  </div>`;
}

/** A column for each entry; the lines in which they differ stand out. @param {Compendium} compendium @param {Card[]} cards */
export function comparison(compendium, cards) {
  const { words, catalogue, wish } = compendium;
  /** @param {string} name */
  const line = (name) => {
    const cells = cards.map((card) => card.facts.find((fact) => fact.name === name)?.pieces ?? []);
    const told = cells.map((pieces) => pieces.map(({ text, roll }) => text + roll).join());
    return html`<tr ?data-differs=${new Set(told).size > 1}><th scope="row">${name}</th>
      ${cells.map((pieces, n) => html`<td>${pieces.length ? pieceList(pieces, cards[n].game) : "—"}</td>`)}</tr>`;
  };
  const names = new Set(cards.flatMap((card) => card.facts.map((fact) => fact.name)));
  return html`<div class="gw-row"><button type="button" class="gw-button" data-action="back"
      @click=${() => wish({ comparing: false })}>${words.back_to_list}</button></div>
    <div class="gw-scroll" tabindex="0" role="group" aria-label=${words.compare}>
      <table class="gw-table gw-side-by-side">
        <thead><tr><td></td>${cards.map(
          (card) =>
            html`<th scope="col"><div><span>${card.name}${originMark(card, catalogue)}</span>${pinButton(compendium, card)}</div></th>`,
        )}</tr></thead>
        <tbody>
          ${[...names].map(line)}
          <tr><td></td>${cards.map((card) => html`<td><span class="gw-note">${card.text}</span></td>`)}</tr>
        </tbody>
      </table>
    </div>`;
}
