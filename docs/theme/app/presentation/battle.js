// A battle on the TV: the board's own map, and the ships beside it.

import { html, nothing } from "../lit.js";
import { flashesOf } from "../sverdlovsk/battle/flashes.js";
import { TEAM_MARKS } from "../sverdlovsk/battle/layers.js";
import { BattleMap } from "../sverdlovsk/battle/map.js";
import { portrait } from "../sverdlovsk/silhouettes.js";

/** @typedef {import("../sverdlovsk/battle/flashes.js").Logged} Logged */

export class BattleStage {
  /** The map is inert, so of a tool it needs only what it draws from. */
  #board = { options: { audience: "players" }, session: {} };
  /** @type {BattleMap | undefined} */ #map;
  #last = { id: "", logged: 0, heard: /** @type {string[]} */ ([]) };

  /**
   * @param {py.sverdlovsk.battle.View} view @param {py.Tools["sverdlovsk-battle"]["words"]} words
   * @param {Logged[]} events @param {{id: string, logged: number}} card
   * @returns {import("./index.js").Stage | null}
   */
  stage(view, words, events, card) {
    const { bar, chart } = view;
    if (!chart.ships.length) return null;
    Object.assign(this.#board, { view, words });
    this.#map ??= new BattleMap(Object(this.#board));
    this.#map.element.inert = true;
    const news = this.#news(events, card);
    if (news) this.#map.flashes = flashesOf(news, chart.ships, words);
    // With the cells that a pilot can reach, the camera would leave the other ships.
    this.#map.show({ ...chart, reach: [] });
    const ships = chart.order.map((number) => tile(chart.ships[number - 1], chart.acting));
    const picture = html`<div class="gw-presentation__battle">${this.#map.element}
      <div class="gw-presentation__list" style="--rows: ${ships.length}">${ships}</div></div>`;
    return { headline: bar.headline, detail: String(bar.phase ?? ""), picture };
  }

  /** What follows the last event that was shown. @param {Logged[]} events @param {{id: string, logged: number}} card */
  #news(events, { id, logged }) {
    const last = this.#last;
    const heard = events.map((event) => JSON.stringify(event));
    this.#last = { id, logged, heard };
    if (id === last.id && logged === last.logged) return null;
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const seen = heard.lastIndexOf(String(last.heard.at(-1)));
    return calm || id !== last.id || logged < last.logged || seen < 0 ? [] : events.slice(seen + 1);
  }
}

/** @param {py.sverdlovsk.battle.Token} ship @param {number} acting */
const tile = ({ number, team, name, outline, condition, active, hull }, acting) =>
  html`<div class="gw-presentation__tile gw-presentation__vessel" data-team=${team} ?data-out=${!active} ?data-turn=${number === acting}>
    ${portrait(outline)}<div><strong>${TEAM_MARKS[team]} ${number} ${name}</strong><span>${condition}</span>
    ${hull && active ? html`<meter min="0" max=${hull[1]} value=${hull[0]}></meter>` : nothing}</div></div>`;
