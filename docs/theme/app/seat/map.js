// The battle's own map on a player's page. A course chosen on it goes into the order.

import { html } from "../lit.js";
import { linkStyle } from "../runtime/site.js";
import { BattleMap } from "../sverdlovsk/battle/map.js";

/** @param {import("./index.js").SeatPage} page */
export async function seatMap(page) {
  await linkStyle("app/seat/map.css");
  return new SeatMap(page);
}

export class SeatMap {
  /** As much of a battle's page as its map asks for. */
  #board;
  #map;

  /** @param {import("./index.js").SeatPage} page */
  constructor(page) {
    this.#board = {
      view: {},
      options: { audience: "players" },
      session: {},
      send: (/** @type {py.Command} */ command) => page.send(command),
      /** @param {(view: object) => py.Command | undefined} find */
      sendInTurn: async (find) => {
        await page.settled();
        const command = find(this.#board.view);
        return command && page.send(command);
      },
    };
    this.#map = new BattleMap(Object(this.#board));
  }

  /** @param {py.sverdlovsk.battle.SeatMap} picture */
  show({ chart, headline, fly, words }) {
    const view = { chart, bar: { headline }, next_action: fly && { fly } };
    Object.assign(this.#board, { view, words });
    this.#map.show(chart);
    // The last one saves a picture, which takes a save.
    const zooming = this.#map.buttons().slice(0, -1);
    return html`<div class="gw-seat__map gw-night">${this.#map.element}
      <div class="gw-map__controls">${zooming}</div></div>`;
  }
}
