// What the reader has asked of a compendium: kept in the address, and applied to the cards.

import { grouped } from "../grouped.js";
import { lang } from "../runtime/site.js";
import { finderOf } from "../search/finder.js";

/** @typedef {import("../cards/library.js").Card} Card */

/**
 * @typedef {object} Wishes
 * @property {string} find
 * @property {string} kind
 * @property {string} table One of the kind's tables, such as the weapons among modules.
 * @property {string} origin
 * @property {string} sort `name` or a figure's id, after a minus for the greatest first.
 * @property {Record<string, [string, string]>} ranges By figure; an end may be empty.
 * @property {string[]} pinned Anchors.
 * @property {boolean} comparing
 * @property {string} open The anchor of the entry whose card is shown.
 */

const PLAIN = /** @type {const} */ (["find", "kind", "table", "origin", "sort"]);
const RANGE = /^(-?\d+(?:\.\d+)?)?\.\.(-?\d+(?:\.\d+)?)?$/;
const COLUMNS = 4;

/** @type {Pick<Wishes, "find" | "kind" | "table" | "origin" | "ranges">} */
export const NO_FILTERS = { find: "", kind: "", table: "", origin: "", ranges: {} };

/** Reads an address such as `?kind=gear&price=..3&sort=-combat&pin=gear-knife#gear-rifle`. @returns {Wishes} */
export function readAddress() {
  const query = new URLSearchParams(location.search);
  const [find, kind, table, origin, sort] = PLAIN.map((key) => query.get(key) ?? "");
  /** @type {Wishes["ranges"]} */
  const ranges = {};
  for (const [key, value] of query) {
    const [whole, low = "", high = ""] = RANGE.exec(value) ?? [];
    if (whole && key !== "find") ranges[key] = [low, high];
  }
  const pinned = [...new Set(query.getAll("pin"))];
  const wishes = { find, kind, table, origin, sort, ranges, pinned };
  const open = location.hash.slice(1);
  // The headings of the plain list, and the page's own.
  if (open.startsWith("kind-")) wishes.kind = open.slice("kind-".length);
  return {
    ...wishes,
    comparing: query.has("compare"),
    open: /^(kind-|compendium$)/.test(open) ? "" : open,
  };
}

/** @param {Wishes} wishes */
export function writeAddress(wishes) {
  const url = new URL(location.href);
  const query = new URLSearchParams([
    ...PLAIN.filter((key) => wishes[key]).map((key) => [key, wishes[key]]),
    ...Object.entries(wishes.ranges).map(([key, ends]) => [key, ends.join("..")]),
    ...wishes.pinned.map((anchor) => ["pin", anchor]),
    ...(wishes.comparing ? [["compare", "1"]] : []),
  ]);
  Object.assign(url, { search: String(query), hash: wishes.open });
  history.replaceState(history.state, "", url);
}

/** @param {Card} card @param {string} id */
export const figureOf = (card, id) => card.figures.find((figure) => figure.id === id);

/**
 * The cards that pass every filter but those of kind and table, which count what each would show.
 * @param {Card[]} cards
 * @param {Wishes} wishes
 * @param {import("../cards/library.js").Library} catalogue
 */
export function sifted(cards, { find, origin, ranges }, catalogue) {
  const listed = new Set(cards);
  const found = find.trim()
    ? finderOf(catalogue)
        .find(find)
        .things.flatMap(({ card }) => (card && listed.has(card) ? [card] : []))
    : cards;
  /** @param {Card} card */
  const inRanges = (card) =>
    Object.entries(ranges).every(([id, [low, high]]) => {
      const number = figureOf(card, id)?.number;
      return (
        number !== undefined &&
        number >= Number(low || -Infinity) &&
        number <= Number(high || Infinity)
      );
    });
  return found.filter((card) => (!origin || card.origin === origin) && inRanges(card));
}

/** Cards that lack the figure come last, either way. @param {Card[]} cards @param {string} sort */
export function sorted(cards, sort) {
  const [sign, key] = sort.startsWith("-") ? [-1, sort.slice(1)] : [1, sort];
  const { compare } = new Intl.Collator(lang, { ignorePunctuation: true, numeric: true });
  if (key === "name") return cards.toSorted((a, b) => sign * compare(a.name, b.name));
  const place = (/** @type {Card} */ card) => sign * (figureOf(card, key)?.number ?? sign * 1e9);
  return cards.toSorted((a, b) => place(a) - place(b));
}

/** The figures that these cards have, the commonest first. @param {Card[]} cards */
export function figuresAmong(cards) {
  const byId = grouped(
    cards.flatMap((card) => card.figures),
    (figure) => figure.id,
  );
  return [...byId.values()]
    .map((all) => ({ id: all[0].id, name: all[0].name, count: all.length }))
    .sort((one, other) => other.count - one.count);
}

/** The figures asked about, then those that many of the cards have. @param {Card[]} cards @param {Wishes} wishes */
export function columnsFor(cards, { kind, sort, ranges }) {
  const figures = figuresAmong(cards);
  const common = figures.filter(({ count }) => kind && count >= cards.length / 4).slice(0, COLUMNS);
  const asked = (/** @type {string} */ id) => id in ranges || id === sort.replace(/^-/, "");
  return figures
    .filter((each) => common.includes(each) || asked(each.id))
    .map((each) => ({ ...each, asked: asked(each.id) }));
}
