// The game master's campaigns. There is always a current one, with no set-up.

import { FIRST_CAMPAIGN } from "./backend.js";
import { store } from "./store.js";

export { FIRST_CAMPAIGN };
export const CAMPAIGNS_KEY = "campaigns";

/**
 * @typedef {object} Campaign
 * @property {string} id
 * @property {string} name The first has none until it is given one.
 * @property {string} [origin] What backups know it by, in every browser.
 */
/** @typedef {{current: string, list: Campaign[]}} Campaigns */

/** @param {Campaigns | null} stored @returns {Campaigns} */
function sound(stored) {
  const list = stored?.list?.length ? stored.list : [{ id: FIRST_CAMPAIGN, name: "" }];
  return { current: (list.find(({ id }) => id === stored?.current) ?? list[0]).id, list };
}

export const readCampaigns = async () => sound(await store.get(CAMPAIGNS_KEY));

export const currentCampaign = async () => (await readCampaigns()).current;

/** Adds, renames, removes or switches. @param {(campaigns: Campaigns) => Campaigns} change */
export const changeCampaigns = (change) =>
  store.update(CAMPAIGNS_KEY, (/** @type {Campaigns | null} */ stored) => change(sound(stored)));
