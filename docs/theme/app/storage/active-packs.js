// The packs that the reader's campaign plays with: those built into the site, then their own.

import { CAMPAIGNS_KEY, currentCampaign, FIRST_CAMPAIGN } from "./campaigns.js";
import { store } from "./store.js";

export const PACKS_KEY = "packs";

/** The value that holds a campaign's packs. @param {string} campaign */
export const packsKey = (campaign) =>
  campaign === FIRST_CAMPAIGN ? PACKS_KEY : `${PACKS_KEY}:${campaign}`;

/** Whether a change under this key may have brought other packs. @param {string} key */
export const concernsPacks = (key) =>
  key.startsWith(PACKS_KEY) || [CAMPAIGNS_KEY, ""].includes(key);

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

/** @param {string} [campaign] The current one unless given, here and below. @returns {Promise<StoredPack[]>} */
export async function storedPacks(campaign) {
  const stored = await store.get(packsKey(campaign ?? (await currentCampaign())));
  return Array.isArray(stored?.packs) ? stored.packs : [];
}

/** @param {(StoredPack | py.campaign.Stored)[]} packs @param {string} [campaign] */
export const storePacks = async (packs, campaign) =>
  store.set(packsKey(campaign ?? (await currentCampaign())), { format: 1, packs });

/** The reader's own pack takes the place of a built-in one with its id. @param {string} [campaign] */
export async function activePacks(campaign) {
  const own = (await storedPacks(campaign)).filter((pack) => pack.active);
  /** @param {string} text */
  const replaced = (text) => {
    const { id, game } = JSON.parse(text).pack;
    return own.some((p) => p.id === id.toLowerCase() && p.game === game.trim().toLowerCase());
  };
  const kept = own.length ? builtIn.filter((text) => !replaced(text)) : builtIn;
  return [...kept, ...own.map((pack) => pack.text)];
}
