// The things on the map, each drawn from the chart that Python sent.

import { html, nothing, svg } from "../../lit.js";
import { silhouette } from "../silhouettes.js";
import { CELL } from "./camera.js";

/** @typedef {import("./camera.js").Point} Point */
/** @typedef {Point & {heading: number}} Pose */
/** @typedef {py.sverdlovsk.battle.Token} Token */
/** @typedef {py.sverdlovsk.battle.Reach} Reach */

export const HEADING_DEGREES = 45;
const RING_PX = 52;
export const RING_ROOM_PX = RING_PX + 28;
const BAR = 30;
const LONGEST_LABEL = 18;

/** Sides differ by more than their colour. @type {Record<string, string>} */
export const TEAM_MARKS = { blue: "●", red: "▲", green: "■", gold: "◆" };

/** @param {Point} cell */
export const at = ({ x, y }) => `translate(${x * CELL}px, ${y * CELL}px)`;

/** @param {number} heading @param {number} length */
function along(heading, length) {
  const angle = (heading * HEADING_DEGREES * Math.PI) / 180;
  return `${(Math.sin(angle) * length).toFixed(1)} ${(-Math.cos(angle) * length).toFixed(1)}`;
}

/** @param {py.sverdlovsk.battle.Arc[]} arcs @param {Pose} pose @param {number | null} alone A gun. */
export function arcLayer(arcs, pose, alone) {
  const guns = arcs.filter(({ gun }) => !alone || gun === alone);
  return svg`<g class="gw-fire-arcs" style="transform: ${at(pose)} scale(${CELL})">
    ${guns.map(
      ({ gun, side, loaded, paths }) =>
        svg`<path data-gun=${gun} data-arc=${side} ?data-loaded=${loaded} d=${paths[pose.heading] ?? ""} />`,
    )}</g>`;
}

/** The cheapest arrival that brings the most guns to bear. @param {Reach} cell */
export const bestArrival = ({ arrivals }) =>
  arrivals.reduce((best, each) => (each[3] > best[3] ? each : best));

/** @param {Reach} cell */
function reachCell(cell) {
  const [heading, , , guns] = bestArrival(cell);
  return svg`<g class="gw-reach" data-cell="${cell.x},${cell.y}" ?data-armed=${guns} style="transform: ${at(cell)}">
    <rect x="-18" y="-18" width="36" height="36" rx="5" />
    <path transform="rotate(${heading * HEADING_DEGREES})" d="M0-8 6 7 0 3.5-6 7Z" /></g>`;
}

/** @param {Reach[]} reach */
export const reachLayer = (reach) => reach.map(reachCell);

/** @param {Token} ship @param {Pose} pose */
export const ghost = (ship, pose) =>
  svg`<g class="gw-ghost" data-team=${ship.team}
    style="transform: ${at(pose)} rotate(${pose.heading * HEADING_DEGREES}deg)">${silhouette(ship.outline)}</g>`;

/** The headings that a cell can be reached with, each with its cost. @param {Reach} cell @param {number} chosen */
export const headingRing = (cell, chosen) =>
  svg`<g style="transform: ${at(cell)}"><g class="gw-ring gw-unzoomed">
    ${cell.arrivals.map(
      ([heading, , cost, guns]) => svg`
        <g data-heading=${heading} ?data-armed=${guns} ?data-chosen=${heading === chosen}
          transform="translate(${along(heading, RING_PX)})">
          <path transform="rotate(${heading * HEADING_DEGREES})" d="M0-25L12-12A17 17 0 1 1-12-12Z" />
          <text y="5">${cost}</text></g>`,
    )}</g></g>`;

/** @param {Token} ship @param {number} degrees @param {py.sverdlovsk.battle.Chart} chart */
export function token(ship, degrees, chart) {
  const [shields, most] = (ship.active && ship.shields) || [0, 0];
  return svg`<g class="gw-token" data-ship=${ship.number} data-team=${ship.team}
    ?data-out=${!ship.active} ?data-awaited=${ship.awaited} ?data-movable=${ship.pose.length} style="transform: ${at(ship)}">
    <title>${ship.name}: ${ship.about}, ${ship.condition}</title>
    <g class="gw-enlarged">
    <rect class="gw-token__cell" x="-20" y="-20" width="40" height="40" rx="6"
      ?data-selected=${ship.number === chart.selected} />
    ${ship.number === chart.acting ? svg`<circle class="gw-token__turn" r="27" />` : nothing}
    ${shields ? svg`<circle class="gw-token__shield" r="23" opacity=${0.25 + (0.75 * shields) / most} />` : nothing}
    <g class="gw-token__body" style="transform: rotate(${degrees}deg)">${silhouette(ship.outline)}</g>
    ${ship.damaged && ship.active ? svg`<circle class="gw-token__fire" cx="5" cy="4" r="3" />` : nothing}
    ${ship.active || ship.awaited ? nothing : svg`<path class="gw-token__cross" d="M-9-9 9 9M9-9-9 9" />`}
    ${
      ship.number === chart.target
        ? svg`<path class="gw-token__aim" d="M-24-14v-10h10M14-24h10v10M24 14v10h-10M-14 24h-10v-10" />`
        : nothing
    }</g></g>`;
}

/** @param {number[] | null} gauge @param {string} name @param {number} y */
function bar(gauge, name, y) {
  if (!gauge?.[1]) return nothing;
  const filled = Math.min(1, gauge[0] / gauge[1]) * BAR;
  return svg`<rect class="gw-tag__track" x=${-BAR / 2} y=${y} width=${BAR} height="3" />
    <rect class="gw-tag__${name}" x=${-BAR / 2} y=${y} width=${filled} height="3" />`;
}

/** A ship's name and state, the same size at any zoom. @param {Token} ship @param {boolean} named */
export function tag(ship, named) {
  const short =
    ship.name.length > LONGEST_LABEL ? `${ship.name.slice(0, LONGEST_LABEL)}…` : ship.name;
  const gauged = ship.active && ship.hull;
  return svg`<g class="gw-tag" data-team=${ship.team} style="transform: ${at(ship)}">
    <g class="gw-tag__below"><g class="gw-unzoomed">
      ${gauged ? [bar(ship.shields, "shields", 1), bar(ship.hull, "hull", 5)] : nothing}
      <text y=${gauged ? 20 : 12}>${TEAM_MARKS[ship.team]} ${named ? short : ship.number}${ship.wanted ? " ★" : ""}</text></g></g>
    <g class="gw-tag__above"><g class="gw-unzoomed">
      ${ship.chance ? svg`<text class="gw-tag__chance" y="-4">${ship.chance}</text>` : nothing}</g></g>
    <g class="gw-tag__beside"><g class="gw-unzoomed">
      ${ship.incoming ? svg`<text class="gw-tag__incoming" x="3">−${ship.incoming}</text>` : nothing}</g></g>
  </g>`;
}

/** @param {Point} from @param {Point} to */
export const between = (from, to) =>
  `M${from.x * CELL} ${from.y * CELL}L${to.x * CELL} ${to.y * CELL}`;

/** @param {py.sverdlovsk.battle.Chart} chart */
export const waitingShots = ({ waiting, ships }) =>
  waiting.map(
    ([from, to]) =>
      svg`<path class="gw-waiting-shot" data-team=${ships[from - 1].team} d=${between(ships[from - 1], ships[to - 1])} />`,
  );

/** The colour of a weapon's arc, for beside its name. @param {string | null | undefined} side */
export const swatch = (side) => (side ? html`<i class="gw-swatch" data-arc=${side}></i>` : nothing);

/** @param {py.sverdlovsk.battle.Arc[]} guns */
export function arcKey(guns) {
  const kinds = new Map(guns.map((gun) => [`${gun.side} ${gun.name}`, gun]));
  return html`<div class="gw-arc-key" aria-hidden="true">
    ${[...kinds.values()].map(({ name, side }) => html`<div>${swatch(side)}${name}</div>`)}</div>`;
}
