// A sector on the TV: the stars that the players have charted.

import { starMap } from "../kosmos/sector/map.js";
import { html } from "../lit.js";

/**
 * @param {py.kosmos.sector.View} view @param {py.Tools["kosmos-sector"]["words"]} words
 * @returns {import("./index.js").Stage | null}
 */
export function sectorStage({ atlas }, words) {
  if (!atlas) return null;
  // The map is inert, so of a tool it needs only the words.
  const picture = html`<div class="gw-presentation__stars" inert>${starMap(Object({ words }), atlas.map)}</div>`;
  const here = atlas.map.stars.find((star) => star.here);
  return { headline: here?.name ?? words.map, detail: atlas.aboard?.name, picture };
}
