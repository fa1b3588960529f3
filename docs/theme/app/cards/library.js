// The cards and sections that `macros/search.py` wrote, with the reader's own packs laid over them.

import { call, Refused } from "../runtime/bridge.js";
import { pageUrl } from "../runtime/site.js";
import { PACKS_KEY, storedPacks } from "../storage/active-packs.js";
import { store } from "../storage/store.js";

/** @typedef {py.book.Card} Card */

/**
 * @typedef {object} Section
 * @property {string} link
 * @property {string} game
 * @property {string} page
 * @property {string} name
 * @property {string} text
 * @property {py.book.Piece[]} dice
 */

/**
 * @typedef {object} Index
 * @property {py.Words["book"] & py.Words["cards"]} words
 * @property {Record<string, string>} games
 * @property {Card[]} cards
 * @property {Section[]} sections
 * @property {Record<string, string[]>} rows
 * @property {Record<string, string[]>} also_called
 * @property {Record<string, {caption: string, page: string}[]>} uses
 */

/** @type {Map<string, Promise<unknown>>} */
const scripts = new Map();

/**
 * What a script of `search/` carries. A page opened from a folder can run a file but not fetch it.
 * @param {string} name
 */
export function payloadOf(name) {
  const loading =
    scripts.get(name) ??
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = pageUrl(`search/${name}.js`);
      script.onload = script.onerror = () => {
        script.remove();
        if ("payload" in script) return resolve(script.payload);
        scripts.delete(name);
        reject(new Error(`${script.src} did not load`));
      };
      document.body.append(script);
    });
  scripts.set(name, loading);
  return loading;
}

/** Sends "change" when the reader's packs have changed its cards. */
export class Library extends EventTarget {
  /** @type {Card[]} */ cards;
  /** Says that the reader's packs are still being read, or why they could not be. */
  note = "";
  #readings = 0;

  /** @param {Index} index */
  constructor(index) {
    super();
    this.index = index;
    this.words = index.words;
    this.cards = index.cards;
    store.onChange((key) => (key === PACKS_KEY || key === "") && this.#followPacks());
    this.#followPacks();
  }

  /** @param {string} id */
  card(id) {
    return this.cards.find((card) => card.id === id);
  }

  /** The card of the entry or the rule that a link leads to. @param {string} path */
  cardAt(path) {
    return (
      this.cards.find((card) => this.#rowsOf(card).includes(path)) ??
      this.cards.find((card) => card.link === path && card.kind === "rule") ??
      this.cards.find((card) => card.link === path)
    );
  }

  /** Its row in a chapter; for the reader's own entry, the table that gains it. @param {Card} card */
  inBook(card) {
    return this.#rowsOf(card).at(0) ?? this.index.rows[`${card.game}.${card.table}`]?.at(0);
  }

  /** @param {Card} card */
  linkOf(card) {
    return card.link || (this.inBook(card) ?? `${card.game}/`);
  }

  /** @param {Card} card */
  #rowsOf({ game, table, row }) {
    return this.index.rows[`${game}.${table}.${row}`] ?? [];
  }

  async #followPacks() {
    const reading = ++this.#readings;
    /** @param {Card[]} cards @param {string} note */
    const show = (cards, note) => {
      if (reading !== this.#readings || (cards === this.cards && note === this.note)) return;
      Object.assign(this, { cards, note });
      this.dispatchEvent(new Event("change"));
    };
    const games = new Set((await storedPacks()).filter((p) => p.active).map((p) => p.game));
    if (games.size) show(this.cards, this.words.reading_packs);
    let [cards, note] = [this.index.cards, ""];
    for (const game of games) {
      try {
        const own = await call("compendium", { op: "cards", game });
        cards = cards.filter((card) => card.game !== game).concat(own);
      } catch (fault) {
        if (!(fault instanceof Refused)) throw fault;
        note = `${this.words.packs_failed}. ${fault.message}`;
      }
    }
    show(cards, note);
  }
}

/** @type {Library | undefined} */
let library;

export async function openLibrary() {
  const index = /** @type {Index} */ (await payloadOf("index"));
  library ??= new Library(index);
  return library;
}
