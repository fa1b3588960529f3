// Shots and explosions, read off the log's newest entries. They are decoration: the log tells it all.

import { nothing, svg } from "../../lit.js";
import { lang } from "../../runtime/site.js";
import { at, between } from "./layers.js";

const GAP_MS = 330;
const GLIDE_MS = 520;
const MOST_FLASHES = 14;
const SPARKS = "M0-9V-22M7-7l8-8M9 0h14M7 7l9 9M0 9v12M-7 7l-8 8M-9 0h-14M-7-7l-9-9";

/** @typedef {py.sverdlovsk.battle.Token} Token */
/** @typedef {{en: string, ru: string}} Name */
/** @typedef {{key: string, args: {ship?: Name, target?: Name, damage?: number, taken?: Line}}} Line */
/** @typedef {{text: Line, audience: string}} Logged */
/** @typedef {{look: string, from?: Token, to: Token, text: string, delay: number}} Flash */

/**
 * @param {Logged[]} events As the save holds them.
 * @param {Token[]} ships
 * @param {Record<string, string>} words
 * @returns {Flash[]}
 */
export function flashesOf(events, ships, words) {
  /** @param {Name | undefined} name */
  const ship = (name) =>
    name && ships.find((each) => each.name === (name[lang] || name.en || name.ru));
  /** @type {Flash[]} */
  const flashes = [];
  let delay = events.some(({ text }) => /\.(moves|turns)$/.test(text.key)) ? GLIDE_MS : 0;
  for (const { text } of events) {
    const { key, args } = text.args.taken ?? text;
    const shot = { from: ship(args.ship), to: ship(args.target) };
    /** @type {Record<string, Partial<Flash> & {look: string, text: string}>} */
    const shown = {
      "battle.miss": { ...shot, look: "miss", text: words.miss },
      "battle.hit": { ...shot, look: "hit", text: String(args.damage) },
      "battle.critical_hit": { ...shot, look: "hit", text: `${words.critical} ${args.damage}` },
      "battle.takes": { to: shot.from, look: "blast", text: `−${args.damage}` },
      "battle.now_disabled": { to: shot.from, look: "wreck", text: "" },
    };
    const to = shown[key]?.to;
    if (!to) continue;
    flashes.push({ ...shown[key], to, delay });
    delay += GAP_MS;
  }
  return flashes.slice(0, MOST_FLASHES);
}

/** @param {Flash} flash */
export const flash = ({ look, from, to, text, delay }) =>
  svg`<g class="gw-flash" data-look=${look} data-team=${(from ?? to).team} style="--delay: ${delay}ms">
    ${from ? svg`<path class="gw-flash__beam" pathLength="1" d=${between(from, to)} />` : nothing}
    <g style="transform: ${at(to)}">
      ${look === "miss" ? nothing : svg`<g class="gw-flash__burst"><circle r="12" /><path d=${SPARKS} /></g>`}
      <g class="gw-unzoomed"><text class="gw-flash__text" y="-14">${text}</text></g>
    </g></g>`;
