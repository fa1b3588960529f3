// The game master's campaigns. There is always a current one, with no set-up.

import { FIRST_CAMPAIGN } from "./backend.js";
import { store } from "./store.js";

export { FIRST_CAMPAIGN };
export const CAMPAIGNS_KEY = "campaigns";

/** @typedef {{id: string, name: string}} Campaign The first has no name until it is given one. */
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
