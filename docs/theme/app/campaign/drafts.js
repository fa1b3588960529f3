// Where a campaign keeps what is half written.

import { FIRST_CAMPAIGN } from "../storage/campaigns.js";

const DRAFT = /^(?:campaign:([^:]+):)?((?:pack|note)-draft:.*)$/s;

/** @param {string} campaign @param {string} name Such as `pack-draft:<game>:<id>`. */
export const draftKey = (campaign, name) =>
  campaign === FIRST_CAMPAIGN ? name : `campaign:${campaign}:${name}`;

/** @param {string} key @returns {{campaign: string, name: string} | null} Null if it is no draft's. */
export function draftAt(key) {
  const [, campaign = FIRST_CAMPAIGN, name] = DRAFT.exec(key) ?? [];
  return name ? { campaign, name } : null;
}
