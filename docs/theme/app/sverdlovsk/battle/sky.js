// What lies behind the ships: nebulae, stars and the grid.

import { svg } from "../../lit.js";
import { CELL } from "./camera.js";

const EXTENT = 1000.5 * CELL;

/** The same scatter on every visit. @param {number} count @param {number} tile */
function scatter(count, tile) {
  let seed = tile;
  const next = () => {
    seed = (seed * 16807) % 2147483647;
    return ((seed % (tile - 4)) + 2).toString();
  };
  return Array.from({ length: count }, () => `M${next()} ${next()}h.01`).join("");
}

export const STARS = scatter(110, 431);
const LAYERS = [
  { tile: 431, size: 1, drift: 0.04, stars: STARS },
  { tile: 613, size: 1.9, drift: 0.1, stars: scatter(36, 613) },
];

/** Fixed to the window, and drifting a little as it pans. @param {{x: number, y: number}} camera */
export const sky = ({ x, y }) => svg`
  <defs>
    <radialGradient id="gw-nebula"><stop class="gw-sky__cold" /><stop class="gw-sky__cold" offset="1" stop-opacity="0" /></radialGradient>
    <radialGradient id="gw-nebula-warm"><stop class="gw-sky__warm" /><stop class="gw-sky__warm" offset="1" stop-opacity="0" /></radialGradient>
    ${LAYERS.map(
      ({ tile, size, drift, stars }) => svg`
        <pattern id="gw-stars-${tile}" patternUnits="userSpaceOnUse" width=${tile} height=${tile} x=${-x * drift} y=${-y * drift}>
          <path class="gw-sky__stars" stroke-width=${size} d=${stars} /></pattern>`,
    )}
    <pattern id="gw-cells" patternUnits="userSpaceOnUse" width=${CELL} height=${CELL}>
      <path class="gw-sky__grid" d="M${CELL / 2} 0v${CELL}M0 ${CELL / 2}h${CELL}" /></pattern>
  </defs>
  <rect class="gw-sky__void" width="100%" height="100%" />
  <ellipse cx="18%" cy="22%" rx="62%" ry="58%" fill="url(#gw-nebula)" opacity=".42" />
  <ellipse cx="88%" cy="86%" rx="52%" ry="50%" fill="url(#gw-nebula-warm)" opacity=".3" />
  ${LAYERS.map(({ tile }) => svg`<rect width="100%" height="100%" fill="url(#gw-stars-${tile})" />`)}`;

export const grid = () =>
  svg`<rect x=${-EXTENT} y=${-EXTENT} width=${2 * EXTENT} height=${2 * EXTENT} fill="url(#gw-cells)" />`;
