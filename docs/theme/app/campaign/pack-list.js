// Asks Python about the campaign's packs, and keeps the list that it hands back.

import { call } from "../runtime/bridge.js";
import { builtInPacks, storedPacks, storePacks } from "../storage/active-packs.js";

/** @type {Promise<unknown>} */
let lastInLine = Promise.resolve();

/**
 * One question at a time, so that each starts from what the one before has stored.
 * @param {string} tool
 * @param {object | (() => object)} body A function is called when its turn comes.
 * @returns {Promise<any>} The answer; it gains `before` if the packs have changed.
 */
export function askShelf(tool, body) {
  const answered = lastInLine.then(async () => {
    const stored = await storedPacks();
    const own = typeof body === "function" ? body() : body;
    const answer = await call(tool, { ...own, built_in: builtInPacks(), stored }, { packs: [] });
    if (!answer.stored) return answer;
    await storePacks(answer.stored);
    return { ...answer, before: stored };
  });
  lastInLine = answered.catch(() => {});
  return answered;
}

/**
 * Takes back the change that `answer` made, unless the packs have changed again since.
 * @param {{before: import("../storage/active-packs.js").StoredPack[], stored: object[]}} answer
 */
export async function takeBack({ before, stored }) {
  if (JSON.stringify(await storedPacks()) === JSON.stringify(stored)) await storePacks(before);
}
