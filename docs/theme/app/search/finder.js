// Finds cards and sections. MiniSearch says which of them hold each word of the query;
// they are then ranked, above all, by how well the query names them.

import MiniSearch from "../../vendor/minisearch/dist/es/index.js";
import { inOtherLayout, stemOf, swaps, wordsOf } from "./words.js";

/** @typedef {import("../cards/library.js").Library} Library */

/**
 * @typedef {object} Thing A card or a section.
 * @property {import("../cards/library.js").Card} [card]
 * @property {import("../cards/library.js").Section} [section]
 * @property {string} link
 * @property {string} game
 * @property {{words: string[], worth: number}[]} names
 * @property {number} standing
 */

/**
 * @typedef {object} Sought A word of the query.
 * @property {string} word
 * @property {Set<string>} meant The stems that it has, or would have without its typo.
 * @property {boolean} known Whether the book has it as typed.
 * @property {Map<number, number>} scores By the place of each thing that holds it.
 * @property {number} weight Greater for a rarer word.
 */

const MOST_WORDS = 12;
const LONGEST_WORD = 40;
/** What each part of a rank counts for. */
const RANK = { words: 2, name: 3, text: 0.6, game: 0.45 };
/** Of things with one name, an item or a rule comes first. Other entries stand at 0.3. @type {Record<string, number>} */
const STANDING = { gear: 0.55, rule: 0.5, term: 0.35, section: 0.1, switch: 0, outcome: 0 };

/** @param {string} name @param {number} worth */
const named = (name, worth) => ({ words: wordsOf(name), worth });

class Finder {
  /** @type {Thing[]} */
  #things = [];
  #index = new MiniSearch({
    fields: ["names", "about", "text"],
    tokenize: wordsOf,
    // A whole word is found by its stem, and a half-typed one by the start of the word itself.
    processTerm: (word) => [...new Set([word, stemOf(word)])],
    searchOptions: { boost: { names: 3, about: 0.5 }, processTerm: (word) => word },
  });

  /** @param {Library} library */
  constructor(library) {
    const { sections, games, also_called } = library.index;
    const others = (/** @type {string} */ key) =>
      (also_called[key] ?? []).map((n) => named(n, 0.92));
    for (const card of library.cards) {
      const facts = card.facts.flatMap((fact) => fact.pieces.map((piece) => piece.text));
      this.#add(
        {
          card,
          link: library.linkOf(card),
          game: card.game,
          names: [named(card.name, 1), named(card.twin, 0.9), ...others(card.id)],
          standing: STANDING[card.kind] ?? 0.3,
        },
        [card.kind_name, card.table_name, games[card.game]],
        [card.text, ...facts],
      );
    }
    for (const section of sections) {
      const { link, game, name, page, text } = section;
      const thing = {
        section,
        link,
        game,
        names: [named(name, 1), ...others(link)],
        standing: STANDING.section,
      };
      this.#add(thing, [page, games[game]], [text]);
    }
  }

  /** @param {Thing} thing @param {string[]} about @param {string[]} text */
  #add(thing, about, text) {
    const names = [...new Set(thing.names.flatMap((name) => name.words))].join(" ");
    this.#index.add({
      id: this.#things.length,
      names,
      about: about.join(" "),
      text: text.join(" "),
    });
    this.#things.push(thing);
  }

  /**
   * The best first, and one for each address.
   * @param {string} query
   * @param {string} [game] The game being read, which wins a tie.
   * @returns {{things: Thing[], sought: Sought[], retyped: string}} `retyped` is the query in the
   *   other keyboard layout, if that is how it was read.
   */
  find(query, game = "") {
    const typed = this.#ranked(query, game);
    if (typed.sought.every((each) => each.known)) return { ...typed, retyped: "" };
    const retyped = inOtherLayout(query);
    const other = this.#ranked(retyped, game);
    return other.best > typed.best ? { ...other, retyped } : { ...typed, retyped: "" };
  }

  /** @param {string} query @param {string} game */
  #ranked(query, game) {
    const words = [...new Set(wordsOf(query))].slice(0, MOST_WORDS);
    const sought = words.map((word) => this.#seek(word.slice(0, LONGEST_WORD)));
    const whole = sum(sought, (each) => each.weight);
    const held = [...new Set(sought.flatMap((each) => [...each.scores.keys()]))].map((place) => ({
      thing: this.#things[place],
      share: sum(sought, (each) => (each.scores.has(place) ? each.weight : 0)) / whole,
      score: sum(sought, (each) => each.scores.get(place) ?? 0),
    }));
    const [share, score] = [most(held, (h) => h.share), most(held, (h) => h.score)];
    const ranked = held
      .filter((each) => each.share > share / 2)
      .map((each) => ({
        thing: each.thing,
        rank:
          RANK.words * each.share +
          (RANK.name * most(each.thing.names, (name) => fit(name, sought))) / whole +
          (RANK.text * each.score) / score +
          (game && each.thing.game === game ? RANK.game : 0) +
          each.thing.standing,
      }))
      .sort((one, other) => other.rank - one.rank);
    const links = new Set();
    const things = ranked
      .map((r) => r.thing)
      .filter(({ link }) => !links.has(link) && links.add(link));
    return { things, sought, best: ranked[0]?.rank ?? 0 };
  }

  /** @param {string} word @returns {Sought} */
  #seek(word) {
    const stem = stemOf(word);
    /** @param {string[]} queries @param {import("../../vendor/minisearch/dist/es/index.js").SearchOptions} [options] */
    const search = (queries, options) => this.#index.search({ queries }, options);
    let hits = [...search([stem]), ...search([word], { prefix: true })];
    const known = hits.length > 0;
    if (!known && word.length > 3) {
      hits = [...search([word, stem], { fuzzy: 1 }), ...search(swaps(word).map(stemOf))];
    }
    if (!hits.length && word.length > 6) hits = search([word, stem], { fuzzy: 2 });
    const scores = new Map();
    for (const { id, score } of hits) scores.set(id, Math.max(score, scores.get(id) ?? 0));
    const meant = new Set(known ? [stem] : hits.flatMap((hit) => hit.terms.map(stemOf)));
    const weight = scores.size ? Math.log(1 + this.#things.length / scores.size) : 2;
    return { word, meant, known, scores, weight };
  }
}

/** How nearly a word of the book is the one sought, from 0 to 1. @param {string} word @param {Sought} sought */
export function likeness(word, sought) {
  if (word === sought.word) return 1;
  if (sought.meant.has(stemOf(word))) return sought.known ? 0.96 : 0.8;
  return word.startsWith(sought.word) ? 0.55 + (0.35 * sought.word.length) / word.length : 0;
}

/** The weight of the query that a name holds, less if it holds other words too. @param {Thing["names"][0]} name @param {Sought[]} sought */
function fit({ words, worth }, sought) {
  const held = sum(sought, (each) => each.weight * most(words, (word) => likeness(word, each)));
  const used = words.filter((word) => sought.some((each) => likeness(word, each))).length;
  return held && held * worth * (0.45 + (0.55 * used) / words.length);
}

/** @template T @param {T[]} items @param {(item: T) => number} of */
const sum = (items, of) => items.reduce((total, item) => total + of(item), 0);

/** @template T @param {T[]} items @param {(item: T) => number} of */
const most = (items, of) => items.reduce((top, item) => Math.max(top, of(item)), 0);

/** @type {WeakMap<object, Finder>} */
const finders = new WeakMap();

/** Made once for each set of cards. @param {Library} library */
export function finderOf(library) {
  const finder = finders.get(library.cards) ?? new Finder(library);
  finders.set(library.cards, finder);
  return finder;
}
