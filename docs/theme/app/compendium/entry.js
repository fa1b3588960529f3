// The open entry's card, with all that can be done from it.

import { cardView, useLinks } from "../cards/card.js";
import { copyText } from "../controls/clipboard.js";
import { html, nothing } from "../lit.js";
import { call, Refused } from "../runtime/bridge.js";
import { pythonStatus } from "../runtime/python-status.js";
import { pageUrl } from "../runtime/site.js";

/**
 * @typedef {object} Copying How far copying from one card has come.
 * @property {string} card
 * @property {boolean} [posting] The markups are on offer.
 * @property {string} [told]
 * @property {string} [byHand] What the browser would not copy.
 */

const MARKUPS = /** @type {const} */ (["bbcode", "markdown", "text"]);

/** @param {import("./index.js").Compendium} compendium @param {import("../cards/library.js").Card} card */
export function entryView(compendium, card) {
  const { catalogue, words } = compendium;
  /** @type {Copying} */
  const copying = compendium.copying.card === card.id ? compendium.copying : { card: card.id };
  const { posting, told, byHand } = copying;
  /** @param {Partial<Copying>} changes */
  const tell = (changes) => {
    compendium.copying = { card: card.id, posting, ...changes };
    compendium.draw();
    compendium.element.querySelector(".gw-entry-actions")?.scrollIntoView({ block: "nearest" });
  };
  /** @param {string | Promise<string>} text */
  const copy = async (text) =>
    tell(
      (await copyText(text))
        ? { told: words.copied }
        : { told: words.copy_by_hand, byHand: await text },
    );
  /** @param {string} markup */
  const post = async (markup) => {
    try {
      await copy(call("compendium", { op: "post", game: card.game, card: card.id, markup }));
    } catch (fault) {
      if (!(fault instanceof Refused)) throw fault;
      tell({ told: fault.message });
    }
  };
  /** @param {string} action @param {string} caption @param {() => unknown} run */
  const button = (action, caption, run) =>
    html`<button type="button" class="gw-button gw-button--quiet" data-action=${action}
      aria-expanded=${action === "post" ? Boolean(posting) : nothing} @click=${run}>${caption}</button>`;
  const inBook = catalogue.inBook(card);
  const footer = html`<div class="gw-entry-actions">
    <div class="gw-row">${useLinks(card, catalogue)}</div>
    <div class="gw-entry-copying">
      ${button("link", words.copy_link, () => copy(pageUrl(card.link)))}
      ${button("post", words.copy_post, () => tell({ posting: !posting }))}
      ${inBook ? html`<a class="gw-button gw-button--quiet" data-leaves href=${pageUrl(inBook)}>${words.in_book}</a>` : nothing}
    </div>
    ${posting ? html`<div class="gw-segmented">${MARKUPS.map((m) => html`<button type="button" data-markup=${m} @click=${() => post(m)}>${words[m]}</button>`)}</div>${pythonStatus()}` : nothing}
    <p role="status">${told}</p>
    ${byHand ? html`<label class="gw-field"><textarea readonly rows="4" aria-label=${told} .value=${byHand}></textarea></label>` : nothing}
  </div>`;
  return cardView(card, catalogue, footer);
}
