// A ship of each class, seen from above, bow up, within 20 units of the origin.

import { html, svg } from "../lit.js";

/**
 * Only the starboard half is given; the port half is its mirror.
 * @typedef {object} Shape
 * @property {string} wings Painted in the side's colour, under the hull.
 * @property {string} hull
 * @property {string} seams
 * @property {number} bridge How far astern of the middle it is.
 * @property {number} star
 * @property {number[][]} turrets Each is x, y and where its barrel points, in degrees.
 * @property {number[][]} nozzles Each is x, y and width.
 */

/** @type {Record<string, Shape>} */
const SHAPES = {
  corvette: {
    wings: "M0-5L3-4L11 6V11L8 9L3 8H0Z",
    hull: "M0-15Q3.4-10 3.6-2V8L2.6 11H0ZM9.8 0L11 3V9H9V3Z",
    seams: "M0-10.5H2.2M0 7.5H3.6",
    bridge: -5,
    star: 3,
    turrets: [],
    nozzles: [[0, 11, 4]],
  },
  destroyer: {
    wings: "M0-13L5.5-9V-6L0-7ZM0 0H3L11 8V13L6 11H0Z",
    hull: "M0-18L2.6-12V-1L4.5 3V12L3.5 14H0ZM7.8 3L9.3 6V14H6.3V6Z",
    seams: "M0-12H2.6M0-1H2.6M0 11H4.5",
    bridge: 1.5,
    star: 7,
    turrets: [[0, -6, 0]],
    nozzles: [
      [0, 14, 4],
      [7.8, 14, 2.4],
    ],
  },
  cruiser: {
    wings: "M0-12L4-11L10-2V3L7 5L12 11V15L6 13H0Z",
    hull: "M0-19Q5-14 5.6-5V4L6.8 7V14L5.6 16H0Z",
    seams: "M0-14H3.4M0-5H5.6M0 12.5H6.8M3 5V12.5",
    bridge: -1,
    star: 7.5,
    turrets: [
      [0, -9, 0],
      [7.8, 0, 40],
    ],
    nozzles: [[3, 16, 3.6]],
  },
  battleship: {
    wings: "M0-15H7L12-9V10L9 15H0Z",
    hull: "M0-20L4-18L6.5-12V11L8 13V17H0Z",
    seams: "M0-15.5H5M0-6H6.5M0 12.5H6.5M3.6-6V12.5M6.5-3H12M6.5 4H12",
    bridge: -1.5,
    star: 7,
    turrets: [
      [0, -10, 0],
      [9.3, -6.5, 70],
      [9.3, 0.5, 90],
      [9.3, 7.5, 110],
    ],
    nozzles: [
      [0, 17, 3.6],
      [5.2, 17, 3.6],
    ],
  },
  titan: {
    wings: "M0-12H8L13-8L18 1V11L14 16H0Z",
    hull: "M0-14H2.4V-21L6-19L8.5-11V-5L11-1V13L9.5 18H0ZM15 4L16.6 7V17H13.4V7Z",
    seams: "M2.4-14H7.5M0-8H8.5M0 13.5H11M5.5-8V13.5M5.5 0H11M5.5 7H11",
    bridge: -3.5,
    star: 6,
    turrets: [
      [0, -12, 0],
      [11.5, -5, 35],
      [14.3, 1, 70],
      [8.2, 3.5, 90],
    ],
    nozzles: [
      [0, 18, 5],
      [6.2, 18, 4],
      [15, 17, 2.4],
    ],
  },
};

const STAR = "M0-3L.7-1L2.9-.9L1.1.4L1.8 2.4L0 1.2L-1.8 2.4L-1.1.4L-2.9-.9L-.7-1Z";

/** @param {unknown} half */
const mirrored = (half) => svg`${half}<g transform="scale(-1 1)">${half}</g>`;

/** @param {number[]} nozzle */
const flame = ([x, y, width]) =>
  svg`<path class="gw-hull__flame" d="M${x - width / 2} ${y}q0 ${width} ${width / 2} ${width * 1.6}
    q${width / 2} ${-width * 0.6} ${width / 2} ${-width * 1.6}Z" />`;

/** @param {number[]} turret */
const turret = ([x, y, degrees]) =>
  svg`<path class="gw-hull__gun" transform="translate(${x} ${y}) rotate(${degrees})"
    d="M-.5-1.6V-4.6h1V-1.6A1.7 1.7 0 1 1-.5-1.6Z" />`;

/** For use inside an SVG. A class from a pack looks like a cruiser. @param {string} shipClass */
export function silhouette(shipClass) {
  const shape = Object.hasOwn(SHAPES, shipClass) ? SHAPES[shipClass] : SHAPES.cruiser;
  return svg`<g class="gw-hull">
    ${mirrored(svg`${shape.nozzles.map(flame)}<path class="gw-hull__wings" d=${shape.wings} />`)}
    ${mirrored(svg`<path class="gw-hull__edge" d=${shape.hull} />`)}
    <path class="gw-hull__body" d=${shape.hull} />
    <path class="gw-hull__body gw-hull__lit" transform="scale(-1 1)" d=${shape.hull} />
    ${mirrored(svg`<path class="gw-hull__seams" d=${shape.seams} />${shape.turrets.map(turret)}`)}
    <path class="gw-hull__bridge" transform="translate(0 ${shape.bridge})" d="M-1.9 1.8L-1.3-2H1.3L1.9 1.8Z" />
    <path class="gw-hull__star" transform="translate(0 ${shape.star})" d=${STAR} />
  </g>`;
}

/** A picture by itself; `data-team` on anything round it gives the colour. @param {string} shipClass */
export const portrait = (shipClass) =>
  html`<svg class="gw-portrait" viewBox="-25 -24 50 50" aria-hidden="true">${silhouette(shipClass)}</svg>`;
