import { givenRecords, readRecords } from "../../storage/library.js";
import { campaignPacks, followPacks } from "../../storage/pack-choice.js";
import { read } from "../../storage/store.js";
import { kinds } from "../words.js";

/** @typedef {import("../../storage/library.js").Kept} Kept */

/** These records as they are stored now, in groups that play by the same packs. @param {string[]} ids */
export async function byRules(ids) {
  if (!ids.length) return [];
  const [found, ownPacks] = await Promise.all([
    readRecords(ids),
    read(...ids.map((key) => ({ table: /** @type {const} */ ("packs"), key }))),
  ]);
  /** @type {Map<string, string[]>} */
  const followed = new Map();
  /** @type {Map<string, {game: string, packs: string[], kept: Kept[]}>} */
  const groups = new Map();
  for (const [place, id] of ids.entries()) {
    const kept = found.get(id);
    if (!kept) continue;
    const { kind, campaign, follows } = kept.card;
    const game = kinds.get(kind)?.game ?? "";
    const theirs = followed.get(game + campaign) ?? (await campaignPacks(game, campaign));
    followed.set(game + campaign, theirs);
    const own = /** @type {string[]} */ (ownPacks[place] ?? []);
    // A pack that cannot be read is reported with its own records, and stops no others.
    const following = () => followPacks(theirs, own, [kept.body.state]).catch(() => own);
    const packs = follows && theirs.length ? await following() : own;
    const key = game + packs;
    groups.set(key, { game, packs, kept: [...(groups.get(key)?.kept ?? []), kept] });
  }
  return [...groups.values()].map((group) => ({
    ...group,
    cards: group.kept.map(({ card }) => card),
    records: givenRecords(group.kept),
  }));
}
