/** Draws dice as the solids that they are. */

import { classMap, html, nothing, svg } from "../../lit.js";

/** For each die: its outline, its inner edges, and the height of its number. */
const PENTAGONAL = /** @type {const} */ ([
  "M24 2 46 21 40 36 24 46 8 36 2 21Z",
  "M24 2 10 30 24 39 38 30ZM10 30 8 36M38 30 40 36M24 39V46",
  26,
]);
/** @type {Record<number, readonly [string, string, number]>} */
const SOLIDS = {
  4: ["M24 3 47 43H1Z", "", 30],
  6: ["M11 5H37Q43 5 43 11V37Q43 43 37 43H11Q5 43 5 37V11Q5 5 11 5Z", "", 24],
  8: ["M24 1 46 24 24 47 2 24Z", "M2 24 24 38 46 24M24 38V47", 23],
  10: PENTAGONAL,
  12: [
    "M24 2 37 6 45 17V31L37 42 24 46 11 42 3 31V17L11 6Z",
    "M24 8 39 19 33 37H15L9 19ZM24 8V2M39 19 45 17M33 37 37 42M15 37 11 42M9 19 3 17",
    24,
  ],
  20: [
    "M24 1 44 12V36L24 47 4 36V12Z",
    "M24 8 40 35H8ZM24 1V8M4 12 24 8 44 12 40 35 24 47 8 35ZM4 36 8 35M44 36 40 35",
    26,
  ],
  100: PENTAGONAL,
};
const ROUND = /** @type {const} */ (["M24 3A21 21 0 1 0 24 45 21 21 0 1 0 24 3Z", "", 24]);

/** @param {number} sides @param {number | string} face */
export function dieShape(sides, face) {
  const [outline, edges, height] = SOLIDS[sides] ?? ROUND;
  const size = [21, 21, 18, 14][String(face).length] ?? 11;
  return html`<svg class="gw-solid" viewBox="0 0 48 48" aria-hidden="true">
    <path class="gw-solid-body" d=${outline}></path>
    ${edges ? svg`<path class="gw-solid-edges" d=${edges}></path>` : nothing}
    <text x="24" y=${height} dy=".36em" font-size=${size}>${face}</text>
  </svg>`;
}

/** One die with its chain of explosions. @param {py.dice.tray.DieView} die @param {number} place */
function thrownDie(die, place) {
  const kinds = { "gw-thrown": true, "gw-thrown--dropped": !die.kept, "gw-thrown--wild": die.wild };
  return html`<span class=${classMap(kinds)} role="img" aria-label=${die.spoken} title=${die.spoken}>
    <span class="gw-chain">
      ${die.faces.map(
        (face, link) =>
          html`<span class="gw-link" style="--turn: ${Math.min(place, 8) / 4 + Math.min(link, 4) * 2}">
            ${dieShape(die.sides, face)}
          </span>`,
      )}
    </span>
    <small>${die.caption}</small>
  </span>`;
}

/** One side's dice and its modifier. @param {py.dice.tray.ThrowView} side */
export function thrownDice(side) {
  return html`<div class="gw-throw">
    ${side.dice.map(thrownDie)}
    ${side.more ? html`<span class="gw-throw-more">${side.more}</span>` : nothing}
    ${side.bonus ? html`<span class="gw-throw-bonus">${side.bonus}</span>` : nothing}
  </div>`;
}
