// Terrain and zones. However many cells a terrain has, it is a handful of paths.

import { html, nothing, svg } from "../../lit.js";
import { CELL } from "./camera.js";

/** @typedef {py.sverdlovsk.battle.Expanse} Expanse */
/** @typedef {{x: number, y: number, next: () => number, has: (dx: number, dy: number) => boolean}} Spot */

const HALF = CELL / 2;
const MOST_REMEMBERED = 40;

/** A cell looks the same on every visit. @param {number} x @param {number} y */
function chance(x, y) {
  let seed = Math.imul(x + 7919, 374761393) ^ Math.imul(y + 104729, 668265263);
  return () => {
    seed = Math.imul(seed ^ (seed >>> 15), 2246822519) + 0x9e3779b9;
    return (seed >>> 8) / 2 ** 24;
  };
}

/** @param {number[][]} corners */
const polygon = (corners) => `M${corners.map((at) => at.map((n) => n.toFixed(1))).join(" ")}Z`;

/** @param {number} x @param {number} y @param {number} r */
const disc = (x, y, r) =>
  `M${(x - r).toFixed(1)} ${y.toFixed(1)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @param {number} x @param {number} y @param {number} half */
const box = (x, y, half) => `M${x - half} ${y - half}h${2 * half}v${2 * half}h${-2 * half}Z`;

/** @param {number} x @param {number} y @param {number} radius @param {number} count @param {() => number} next */
function lump(x, y, radius, count, next) {
  const start = next() * Math.PI;
  return Array.from({ length: count }, (_, n) => {
    const [angle, reach] = [
      start + ((n + next() * 0.5) * 2 * Math.PI) / count,
      radius * (0.78 + 0.28 * next()),
    ];
    return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
  });
}

/** The sides of a cell that no cell of the same terrain touches. @param {Spot} spot */
const border = ({ x, y, has }) =>
  [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ]
    .filter(([dx, dy]) => !has(dx, dy))
    .map(
      ([dx, dy]) => `M${x + (dx + dy) * HALF} ${y + (dy - dx) * HALF}l${-dy * CELL} ${dx * CELL}`,
    )
    .join("");

/** For each look, the strokes of one cell, by layer. @type {Record<string, (spot: Spot) => Record<string, string>>} */
const LOOKS = {
  rock({ x, y, next }) {
    const corners = lump(x, y, 19, 9, next);
    const lit = corners.map(([cx, cy]) => [x - 2.5 + (cx - x) * 0.78, y - 3 + (cy - y) * 0.76]);
    const crater = (/** @type {number} */ r) => disc(x - 10 + next() * 15, y - 10 + next() * 14, r);
    const pebble = polygon(lump(x + (next() < 0.5 ? 16 : -16), y + 16, 3, 5, next));
    return {
      shade: polygon(corners) + pebble,
      face: polygon(lit),
      craters: crater(3.5) + crater(2) + crater(1.5),
    };
  },
  debris(spot) {
    const { x, y, next } = spot;
    /** @param {number} size @param {number} corners */
    const shard = (size, corners) =>
      polygon(lump(x - 14 + next() * 28, y - 14 + next() * 28, size, corners, next));
    const spar = () =>
      `M${x - 13 + next() * 20} ${y - 13 + next() * 20}l${next() * 16 - 6} ${next() * 16 - 6}`;
    return {
      ground: box(x, y, HALF),
      border: border(spot),
      spars: spar() + spar(),
      plates: shard(6, 4) + shard(4.5, 3) + shard(2, 4),
      rust: shard(4, 3) + shard(2, 3) + shard(1.5, 4),
    };
  },
  cloud(spot) {
    const { x, y, next } = spot;
    /** @param {number} r @param {number} stray */
    const puff = (r, stray) => disc(x + (next() - 0.5) * stray, y + (next() - 0.5) * stray, r);
    return {
      haze: puff(29, 6),
      mist: puff(22, 12) + puff(14, 26),
      heart: puff(12, 22) + puff(8, 30),
      border: border(spot),
      sparks: puff(0.7, 36) + puff(1, 36),
    };
  },
  station({ x, y, has }) {
    const tubes = (has(1, 0) ? `M${x} ${y}h${CELL}` : "") + (has(0, 1) ? `M${x} ${y}v${CELL}` : "");
    const hub = has(1, 0) && has(0, 1) && has(1, 1);
    const hull = [
      [-9, -17],
      [9, -17],
      [17, -9],
      [17, 9],
      [9, 17],
      [-9, 17],
      [-17, 9],
      [-17, -9],
    ];
    return {
      tubes,
      hull: polygon(hull.map(([dx, dy]) => [x + dx, y + dy])),
      panels: box(x, y, 9),
      seams: `M${x - 9} ${y}h18M${x - 3} ${y - 9}v18M${x + 3} ${y - 9}v18`,
      hub: hub ? disc(x + HALF, y + HALF, 13) : "",
      lights:
        [-5, 0, 5].map((dx) => disc(x + dx, y - 13, 1) + disc(x + dx, y + 13, 1)).join("") +
        (hub ? disc(x + HALF, y + HALF, 4) : ""),
    };
  },
};

/** Every answer brings the terrain anew, and it has seldom changed. @type {Map<string, unknown>} */
const drawn = new Map();

/** @param {string} look @param {number[][]} cells */
function drawing(look, cells) {
  const key = `${look} ${cells.join(" ")}`;
  if (!drawn.has(key)) {
    if (drawn.size > MOST_REMEMBERED) drawn.clear();
    const taken = new Set(cells.map(String));
    const spots = cells.map(([x, y]) =>
      LOOKS[look]({
        x: x * CELL,
        y: y * CELL,
        next: chance(x, y),
        has: (dx, dy) => taken.has(`${x + dx},${y + dy}`),
      }),
    );
    const layer = (/** @type {string} */ name) =>
      svg`<path data-layer=${name} d=${spots.map((spot) => spot[name]).join("")} />`;
    drawn.set(key, Object.keys(spots[0]).map(layer));
  }
  return drawn.get(key);
}

/** @param {Expanse[]} terrain */
export const terrainLayer = (terrain) =>
  terrain.map(
    ({ look, name, rule, cells }) =>
      svg`<g class="gw-terrain" data-look=${look}><title>${name}. ${rule}</title>${drawing(look, cells)}</g>`,
  );

/** One cell of it, for beside its name. @param {string} look */
export const terrainSample = (look) =>
  html`<svg class="gw-terrain-sample gw-night" viewBox="-24 -24 48 48" aria-hidden="true">
    ${look ? svg`<g class="gw-terrain" data-look=${look}>${drawing(look, [[0, 0]])}</g>` : nothing}</svg>`;

/** @param {py.sverdlovsk.battle.Zone[]} zones */
export const zoneLayer = (zones) =>
  zones.map(({ number, team, x, y, radius }) => {
    const half = (radius + 0.5) * CELL - 1;
    return svg`<g class="gw-zone" data-team=${team} transform="translate(${x * CELL} ${y * CELL})">
      <rect x=${-half} y=${-half} width=${2 * half} height=${2 * half} rx="8" />
      <g transform="translate(${-half} ${-half})"><g class="gw-unzoomed"><circle r="9" /><text y="4">${number}</text></g></g></g>`;
  });
