// Which packs a save plays with. Its own always suffice; these add to them or refresh them.

import { lang } from "../runtime/site.js";
import { activePacks } from "./active-packs.js";
import { askSaves } from "./exchange.js";

/** @param {string} text @returns {Record<string, unknown>} The pack's `[pack]` table. */
function header(text) {
  const table = JSON.parse(text).pack ?? {};
  return Object.fromEntries(Object.entries(table).map(([key, v]) => [key.toLowerCase(), v]));
}

/** @param {string} text */
const idOf = (text) => String(header(text).id).toLowerCase();

/** What the reader knows a pack by. @param {string} text */
export function packName(text) {
  const { id, name } = header(text);
  return String((typeof name === "string" ? name : Object(name)[lang]) || id);
}

/** @param {string} game @param {string} [campaign] */
export async function campaignPacks(game, campaign) {
  const packs = await activePacks(campaign);
  return packs.filter((text) => String(header(text).game).trim().toLowerCase() === game);
}

/** All of `first`, and those of `second` whose id it lacks. @param {string[]} first @param {string[]} second */
export function joinPacks(first, second) {
  const ids = first.map(idOf);
  return [...first, ...second.filter((text) => !ids.includes(idOf(text)))];
}

/** @param {string[]} one @param {string[]} other */
export const samePacks = (one, other) =>
  one.length === other.length && one.every((text) => other.includes(text));

/**
 * As `joinPacks`, but homebrew that the `newer` packs have lost stays while a state uses it.
 * @param {string[]} newer
 * @param {string[]} own
 * @param {unknown[]} states
 */
export async function followPacks(newer, own, states) {
  const joined = joinPacks(newer, own);
  if (!own.length || samePacks(joined, own)) return joined;
  return askSaves("follow_packs", { newer, own, states });
}
