// Asks Python about the campaign's packs, and keeps the list that it hands back.

import { call } from "../runtime/bridge.js";
import { builtInPacks, storedPacks, storePacks } from "../storage/active-packs.js";

/** @typedef {import("../runtime/bridge.js").Answers} Answers */
/** @typedef {import("../storage/active-packs.js").StoredPack} StoredPack */
/** @template O @typedef {{op?: O, [field: string]: unknown}} Body */

/** @type {Promise<unknown>} */
let lastInLine = Promise.resolve();

/**
 * One question at a time, so that each starts from what the one before has stored.
 * @template {"packs" | "house-rules" | "homebrew"} T
 * @template {keyof Answers[T]} [O=keyof Answers[T]]
 * @param {T} tool
 * @param {Body<O> | (() => Body<O>)} body A function is called when its turn comes.
 * @returns {Promise<Answers[T][O] & {before: StoredPack[]}>} With the packs as they were.
 */
export function askWithPacks(tool, body) {
  const answered = lastInLine.then(async () => {
    const stored = await storedPacks();
    const own = typeof body === "function" ? body() : body;
    const answer = await call(tool, { ...own, built_in: builtInPacks(), stored }, { packs: [] });
    if (Object(answer).stored) await storePacks(Object(answer).stored);
    return { ...Object(answer), before: stored };
  });
  lastInLine = answered.catch(() => {});
  return answered;
}

/**
 * Takes back the change that `answer` made, unless the packs have changed again since.
 * @param {{before: StoredPack[], stored?: object[] | null}} answer
 */
export async function takeBack({ before, stored }) {
  if (JSON.stringify(await storedPacks()) === JSON.stringify(stored)) await storePacks(before);
}
