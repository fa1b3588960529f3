// A game's compendium. It needs Python only for a post, a roll and the reader's own packs.

import { openLibrary } from "../cards/library.js";
import { html, nothing, render } from "../lit.js";
import { linkStyle, onEveryAddress } from "../runtime/site.js";
import { entryView } from "./entry.js";
import { filters } from "./filters.js";
import { comparison, list, pinBar } from "./list.js";
import { readAddress, sifted, sorted, writeAddress } from "./sifting.js";

const AT_ONCE = 300;
const hasRoomBeside = matchMedia("(width >= 56em)");

export class Compendium {
  wishes = readAddress();
  /** @type {import("./entry.js").Copying} */
  copying = { card: "" };
  #shown = AT_ONCE;
  #path = location.pathname;

  /** @param {HTMLElement} element @param {import("../cards/library.js").Library} catalogue */
  constructor(element, catalogue) {
    this.element = element;
    this.catalogue = catalogue;
    this.words = catalogue.words;
  }

  /** @param {Partial<import("./sifting.js").Wishes>} changes */
  wish = (changes) => {
    const wishes = { ...this.wishes, ...changes };
    this.wishes = { ...wishes, comparing: wishes.comparing && wishes.pinned.length > 0 };
    writeAddress(this.wishes);
    this.draw();
    if (changes.open) document.getElementById(changes.open)?.scrollIntoView({ block: "nearest" });
    if (changes.open) this.element.querySelector(".gw-compendium-open")?.scrollTo(0, 0);
    if (changes.comparing === undefined) return;
    scrollTo(0, 0);
    /** @type {HTMLElement | null} */ (
      this.element.querySelector("[data-action=back], [data-action=compare]")
    )?.focus();
  };

  /** Shows what the address asks for. An entry that it names alone is shown among its own kind. */
  arrive() {
    if (location.pathname !== this.#path) return;
    this.wishes = readAddress();
    const named = this.#cards().find((card) => card.anchor === this.wishes.open);
    if (named && !location.search) this.wishes.kind = named.kind;
    this.draw();
    const row = named && document.getElementById(named.anchor);
    row?.scrollIntoView({ block: hasRoomBeside.matches ? "nearest" : "start" });
    if (row)
      this.element.querySelector(".gw-compendium-open")?.scrollIntoView({ block: "nearest" });
  }

  #cards() {
    return this.catalogue.cards.filter(
      (c) => c.anchor && c.game === this.element.dataset.compendium,
    );
  }

  draw() {
    const { wishes, words, catalogue } = this;
    const all = this.#cards();
    const byAnchor = new Map(all.map((card) => [card.anchor, card]));
    const pinned = wishes.pinned.flatMap((anchor) => byAnchor.get(anchor) ?? []);
    const missing = [wishes.open, ...wishes.pinned].some(
      (anchor) => anchor && !byAnchor.has(anchor),
    );
    const note = catalogue.note || (missing ? words.no_such_entry : "");
    render(
      html`${note ? html`<p class="gw-compendium-note" role="status">${note}</p>` : nothing}
        ${wishes.comparing && pinned.length ? comparison(this, pinned) : [this.#browsing(all, byAnchor.get(wishes.open)), pinBar(this, pinned)]}`,
      this.element,
    );
  }

  /** @param {py.book.Card[]} all @param {py.book.Card | undefined} open */
  #browsing(all, open) {
    const { wishes, words } = this;
    const { kind, table, sort } = wishes;
    const passing = sifted(all, wishes, this.catalogue);
    const chosen = passing.filter(
      (c) => (!kind || c.kind === kind) && (!table || c.table === table),
    );
    const cards = sorted(chosen, sort);
    const shown = cards.filter((card, place) => place < this.#shown || card === open);
    const entry = open && entryView(this, open);
    const more = () => {
      this.#shown += AT_ONCE;
      this.draw();
    };
    return html`${filters(this, all, passing)}
      <div class="gw-compendium-panes">
        <div>
          <p class=${cards.length ? "gw-visually-hidden" : "gw-compendium-note"} role="status">${cards.length ? `${words.found}: ${cards.length}` : words.none_fit}</p>
          ${cards.length ? list(this, shown, hasRoomBeside.matches ? undefined : entry) : nothing}
          ${shown.length < cards.length ? html`<button type="button" class="gw-button" @click=${more}>${words.more}</button>` : nothing}
        </div>
        ${hasRoomBeside.matches ? html`<div class="gw-card gw-compendium-open" aria-live="polite">${entry ?? html`<p class="gw-note">${words.pick_one}</p>`}</div>` : nothing}
      </div>`;
  }
}

/** @type {Compendium | undefined} */
let current;
const redraw = () => current?.element.isConnected && current.draw();
hasRoomBeside.addEventListener("change", redraw);
onEveryAddress(() => current?.element.isConnected && current.arrive());

/** @param {HTMLElement} element holds the plain list */
export async function openCompendium(element) {
  const styles = ["app/cards/style.css", "app/compendium/style.css"].map(linkStyle);
  const [catalogue] = await Promise.all([openLibrary(), ...styles]);
  if (!element.isConnected || element === current?.element) return;
  catalogue.addEventListener("change", redraw);
  element.replaceChildren();
  current = new Compendium(element, catalogue);
  current.arrive();
}
