// The results under the header's search box, and the keys that move among them.

import { openLibrary } from "../cards/library.js";
import { html, nothing, render } from "../lit.js";
import { games, linkStyle, pageUrl } from "../runtime/site.js";
import { finderOf } from "./finder.js";
import { diceIn, result, rollOffer } from "./results.js";

const AT_ONCE = 12;
const STOPS = ".gw-search-roll button, [data-search-result]";

class Panel {
  #shown = AT_ONCE;

  /** @param {HTMLInputElement} input @param {HTMLElement} element @param {import("../cards/library.js").Library} catalogue */
  constructor(input, element, catalogue) {
    this.input = input;
    this.element = element;
    this.catalogue = catalogue;
    this.box = /** @type {HTMLElement} */ (input.parentElement);
    element.replaceChildren();
    catalogue.addEventListener("change", () => element.hidden || this.#draw());
    input.addEventListener("input", () => this.open());
    input.addEventListener("click", () => element.hidden && this.open());
    this.box.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener("click", ({ target }) => {
      if (/** @type {Element} */ (target).closest("a")) this.#close();
    });
    for (const type of ["pointerdown", "focusin"]) {
      document.addEventListener(type, ({ target }) => {
        // A die of a result rolls in the tray, and the results stay.
        if (!(/** @type {Element} */ (target).closest(".gw-search, gw-tray"))) this.#close();
      });
    }
  }

  /** What the results on show are for; null while there are none. @type {string | null} */
  #query = null;

  open() {
    if (this.#query === this.input.value) return;
    this.#query = this.input.value;
    this.#shown = AT_ONCE;
    this.#draw();
    this.element.hidden = false;
    this.element.scrollTop = 0;
    this.box.toggleAttribute("data-open", true);
  }

  #close() {
    this.#query = null;
    this.element.hidden = true;
    this.box.toggleAttribute("data-open", false);
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    if (this.box.contains(focused)) focused.blur();
  }

  #draw() {
    const { catalogue } = this;
    const { words, index } = catalogue;
    const query = this.input.value.trim();
    const game = document.querySelector("[data-book]")?.getAttribute("data-book") ?? "";
    const roll = diceIn(query);
    // Beside dice, only real words are sought: the numbers would match half the book.
    const asked = roll ? (query.match(/\p{L}{3,}/gu) ?? []).join(" ") : query;
    const { things, sought, retyped } = finderOf(catalogue).find(asked, game);
    const more = () => {
      const next = this.#shown;
      this.#shown += 2 * AT_ONCE;
      this.#draw();
      /** @type {HTMLElement} */ (
        this.element.querySelectorAll("[data-search-result]")[next]
      ).focus();
    };
    const status = () => {
      if (things.length)
        return retyped ? `${words.other_layout}: ${retyped}` : `${words.found}: ${things.length}`;
      if (roll) return "";
      return query ? words.nothing_found : words.search_hint;
    };
    const compendium = (/** @type {string} */ each) =>
      html`<a class="gw-button" href=${pageUrl(`${each}/compendium/`)}>${words.compendium}: ${index.games[each]}</a>`;
    render(
      html`${roll ? rollOffer(roll, game, catalogue) : nothing}
        <div class="gw-search-status"><p role="status">${status()} ${catalogue.note}</p>
          <button type="button" @click=${() => this.#close()}>${words.close}</button></div>
        ${things.length || roll ? nothing : html`<div class="gw-row">${games.map(compendium)}</div>`}
        <ul>${things.slice(0, this.#shown).map((thing) => result(thing, sought, catalogue))}</ul>
        ${things.length > this.#shown ? html`<button type="button" class="gw-button gw-button--quiet" @click=${more}>${words.more}</button>` : nothing}`,
      this.element,
    );
  }

  /** @param {HTMLElement | undefined} first A result, or the offer to roll. */
  #choose(first) {
    // A drawer gives the focus back to where it was, which would open the results again.
    if (first instanceof HTMLAnchorElement) this.#close();
    first?.click();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const { input } = this;
    /** @type {HTMLElement[]} */
    const stops = [
      input,
      .../** @type {NodeListOf<HTMLElement>} */ (this.element.querySelectorAll(STOPS)),
    ];
    const at = stops.indexOf(/** @type {HTMLElement} */ (event.target));
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    // Material's one-letter shortcuts would turn the page under the results.
    event.stopPropagation();
    if (step) stops.at((at + step) % stops.length)?.focus();
    else if (event.key === "Enter" && at === 0) this.#choose(stops[1]);
    else if (event.key === "Escape") this.#close();
    else {
      if (/^(\S|Backspace)$/.test(event.key)) input.focus();
      return;
    }
    event.preventDefault();
  }
}

/** @type {Panel | undefined} */
let panel;

/** @param {HTMLInputElement} input @param {HTMLElement} element */
export async function openPanel(input, element) {
  const styles = ["app/cards/style.css", "app/search/style.css"].map(linkStyle);
  const [catalogue] = await Promise.all([openLibrary(), ...styles]);
  panel ??= new Panel(input, element, catalogue);
  if (input === document.activeElement) panel.open();
}
