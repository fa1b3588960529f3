// The packs that the reader's campaign plays with: those built into the site, then their own.

import { store } from "./store.js";

export const PACKS_KEY = "packs";

/**
 * @typedef {object} StoredPack
 * @property {string} id
 * @property {string} game
 * @property {boolean} active
 * @property {boolean} [removed] Put away by the reader, who may bring it back.
 * @property {string} text The pack's document as JSON.
 */

/** @type {string[]} */
let builtIn = [];

/** @param {string[]} texts The packs that the site was built with, each as JSON. */
export function setBuiltInPacks(texts) {
  builtIn = texts;
}

export const builtInPacks = () => builtIn;

/** @returns {Promise<StoredPack[]>} */
export async function storedPacks() {
  const stored = await store.get(PACKS_KEY);
  return Array.isArray(stored?.packs) ? stored.packs : [];
}

/** @param {(StoredPack | py.campaign.Stored)[]} packs */
export const storePacks = (packs) => store.set(PACKS_KEY, { format: 1, packs });

/** The reader's own pack takes the place of a built-in one with its id. @returns {Promise<string[]>} */
export async function activePacks() {
  const own = (await storedPacks()).filter((pack) => pack.active);
  /** @param {string} text */
  const replaced = (text) => {
    const { id, game } = JSON.parse(text).pack;
    return own.some((p) => p.id === id.toLowerCase() && p.game === game.trim().toLowerCase());
  };
  const kept = own.length ? builtIn.filter((text) => !replaced(text)) : builtIn;
  return [...kept, ...own.map((pack) => pack.text)];
}
