// The twin of `macros/templates/listing.html`; a browser test holds the two to the same result.

import { html, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";

/** @typedef {Record<string, string>} Words */
/** @typedef {py.campaign.DrawnRow & {anchor: string, name: unknown, rest: unknown[]}} Row */

/** @param {string} origin @param {Words} words */
export const mark = (origin, words) =>
  origin === "source"
    ? nothing
    : html`<span class="gw-mark" data-origin=${origin} data-word=${words[origin]}
        title=${words[`${origin}_means`]}></span>`;

/** @param {string[]} item @param {string} game @param {string} [table] */
const die = ([, , roll, printed, label, provisos], game, table) =>
  html`<button type="button" class="gw-die" data-roll=${roll} data-game=${game} data-label=${label}
    data-table=${table ?? nothing} data-provisos=${provisos || nothing}>${printed}</button>`;

/** @param {string[]} parts @param {string} game */
function item(parts, game) {
  const [text, link, roll] = parts;
  const words = link ? html`<a href=${pageUrl(link)}>${text}</a>` : text;
  return roll ? html`${words}${text ? " " : ""}${die(parts, game)}` : words;
}

/** @param {string[][]} items @param {string} game */
function cell(items, game) {
  if (items.length < 2) return items.map((each) => item(each, game));
  return html`<ul class="gw-items">${items.map((each) => html`<li>${item(each, game)}</li>`)}</ul>`;
}

/** @param {number[]} results */
const span = ([low, high]) => (low === high ? low : `${low}–${high}`);

/**
 * The inside of a `.gw-listing`. Rows keep the anchors that they were built with.
 * @param {HTMLElement} element
 * @param {py.campaign.DrawnListing} table
 * @param {Words} words
 */
export function listing(element, table, words) {
  const game = element.dataset.of ?? "";
  const old = [...element.querySelectorAll("[data-row]")];
  const anchors = new Map(old.map((row) => [row.getAttribute("data-row"), row.id]));
  const origins = new Set(table.rows.map((row) => row.origin));
  const rows = table.rows.map((row) => ({
    ...row,
    anchor:
      anchors.get(row.id) ?? (document.getElementById(row.id) ? `${element.id}-${row.id}` : row.id),
    name: html`${cell(row.cells[0], game)}${origins.size > 1 ? mark(row.origin, words) : nothing}`,
    rest: row.cells.slice(1).map((items) => items.length && cell(items, game)),
  }));
  // A table that changed with no row of the reader's own has followed their numbers.
  const marked = origins.size === 1 || !origins.has("homebrew");
  return html`<p class="gw-listing-title">
      <span id="${element.id}-title">${table.title}</span>${marked ? mark("homebrew", words) : nothing}${table.dice ? die(table.dice, "", element.id) : nothing}
    </p>
    ${element.dataset.layout === "cards" ? cards(table, rows, words) : grid(element.id, table, rows, words)}`;
}

/** @param {py.campaign.DrawnListing} table @param {Words} words */
const headings = ({ columns, added_columns }, words) =>
  columns.map(
    (name) => html`${name}${added_columns.includes(name) ? mark("added", words) : nothing}`,
  );

/** @param {py.campaign.DrawnListing} table @param {Row[]} rows @param {Words} words */
function cards(table, rows, words) {
  const columns = headings(table, words);
  /** @param {unknown} content @param {number} place */
  const fact = (content, place) =>
    content ? html`<dt>${columns[place + 1]}</dt><dd>${content}</dd>` : nothing;
  return html`<div class="gw-cards">
    ${rows.map(
      (row) => html`<div class="gw-card" id=${row.anchor} data-row=${row.id}
        data-low=${row.results?.[0] ?? nothing} data-high=${row.results?.[1] ?? nothing}>
        <p class="gw-box-title">${row.results ? html`<span class="gw-kicker">${span(row.results)}</span> ` : nothing}${row.name}</p>
        ${row.note ? html`<p class="gw-note">${row.note}</p>` : nothing}
        ${row.rest.some(Boolean) ? html`<dl>${row.rest.map(fact)}</dl>` : nothing}
      </div>`,
    )}
  </div>`;
}

/** @param {string} id @param {py.campaign.DrawnListing} table @param {Row[]} rows @param {Words} words */
function grid(id, table, rows, words) {
  const { columns, dice, wordy } = table;
  /** @param {unknown} content @param {number} place */
  const figure = (content, place) =>
    html`<td data-column=${wordy ? columns[place + 1] : nothing}>${content || nothing}</td>`;
  return html`<div class="gw-scroll" tabindex="0" role="group" aria-labelledby="${id}-title">
    <table class="gw-table${wordy ? " gw-table--wordy" : ""}">
      <thead><tr>
        ${dice ? html`<th scope="col" class="gw-results">${words.roll}</th>` : nothing}
        ${headings(table, words).map((column) => html`<th scope="col">${column}</th>`)}
      </tr></thead>
      <tbody>
        ${rows.map(
          (row) => html`<tr id=${row.anchor} data-row=${row.id}
            data-low=${row.results?.[0] ?? nothing} data-high=${row.results?.[1] ?? nothing}>
            ${dice ? html`<td class="gw-results">${row.results ? span(row.results) : ""}</td>` : nothing}
            <th scope="row">${row.name}${row.note ? html` <span class="gw-note">${row.note}</span>` : nothing}</th>
            ${row.rest.map(figure)}
          </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
