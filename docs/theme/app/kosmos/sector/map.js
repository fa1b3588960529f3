// The star map: a drawing, with a real button over each star.

import { html, nothing, repeat, svg } from "../../lit.js";

/** @typedef {py.kosmos.sector.Star} Star */
/** @typedef {import("./index.js").KosmosSector} Tool */

/** @type {Record<string, [number, number] | undefined>} */
const HEADINGS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const AREA_PER_SPECK = 45;

/** Faint stars behind the map, the same at every drawing. @param {py.kosmos.sector.StarMap} map @param {number} layer */
function specks({ width, height }, layer) {
  const spread = (/** @type {number} */ n) =>
    Math.abs(Math.sin(n * 12.9898 + layer) * 43758.5453) % 1;
  const count = Math.round((width * height) / AREA_PER_SPECK / layer ** 2);
  const dot = (/** @type {unknown} */ _, /** @type {number} */ n) =>
    `M${(spread(n) * width).toFixed(1)} ${(spread(n + 0.5) * height).toFixed(1)}h.01`;
  return svg`<path class="gw-starmap__specks" stroke-width=${0.22 * layer} d=${Array.from({ length: count }, dot).join("")} />`;
}

/** @param {py.kosmos.sector.Lane} lane */
function lane({ x1, y1, x2, y2, jumps, hidden, on_course }) {
  const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
  return svg`<g class="gw-starmap__lane" ?data-hidden=${hidden} ?data-course=${on_course}>
    <line x1=${x1} y1=${y1} x2=${x2} y2=${y2} />
    ${jumps > 1 ? svg`<circle cx=${x} cy=${y} r="2" /><text x=${x} y=${y}>${jumps}</text>` : nothing}</g>`;
}

/** @param {Star} star */
const territory = ({ x, y, tint }) =>
  tint ? svg`<circle cx=${x} cy=${y} r="21" fill="url(#gw-tint-${tint})" />` : nothing;

/** @param {number} tint */
const haze = (tint) =>
  svg`<radialGradient id="gw-tint-${tint}" data-tint=${tint}>
    <stop stop-opacity=".3" /><stop offset=".5" stop-opacity=".14" /><stop offset="1" stop-opacity="0" /></radialGradient>`;

/** The nearest star that way, favouring those straight ahead. @param {Star[]} stars @param {Star} from @param {[number, number]} heading */
function neighbour(stars, from, [dx, dy]) {
  const ahead = (/** @type {Star} */ { x, y }) => (x - from.x) * dx + (y - from.y) * dy;
  const aside = (/** @type {Star} */ { x, y }) => Math.abs((x - from.x) * dy - (y - from.y) * dx);
  const effort = (/** @type {Star} */ star) => ahead(star) + 1.5 * aside(star);
  return stars.filter((star) => ahead(star) > 0).sort((a, b) => effort(a) - effort(b))[0];
}

/** @param {Tool} tool @param {py.kosmos.sector.StarMap} map */
export function starMap(tool, map) {
  const { width, height, stars, lanes } = map;
  /** @param {Star} star */
  const starButton = (star) => {
    /** @param {KeyboardEvent} event */
    const steer = (event) => {
      const heading = HEADINGS[event.key];
      if (!heading) return;
      event.preventDefault();
      const next = neighbour(stars, star, heading);
      if (next)
        /** @type {HTMLElement | null} */ (tool.querySelector(`[data-star="${next.id}"]`))?.focus();
    };
    return html`<button type="button" class="gw-starmap__star" data-action="star" data-star=${star.id}
      style="left: ${(100 * star.x) / width}%; top: ${(100 * star.y) / height}%"
      data-colour=${star.colour} ?data-port=${star.port} ?data-hidden=${star.hidden}
      ?data-here=${star.here} ?data-goal=${star.goal} aria-pressed=${star.selected}
      aria-label=${star.select.caption} tabindex=${star.selected ? 0 : -1}
      @click=${() => tool.send(star.select.command)} @keydown=${steer}><i></i><span>${star.name}</span></button>`;
  };
  const tints = [...new Set(stars.map(({ tint }) => tint))].filter(Boolean);
  const { words } = tool;
  return html`<div class="gw-starmap">
    <div class="gw-starmap__window">
      <div class="gw-starmap__sheet" role="group" aria-label=${words.map} style="--across: ${width}; --down: ${height}">
        <svg viewBox="0 0 ${width} ${height}" aria-hidden="true">
          <defs>${tints.map(haze)}</defs>
          ${stars.map(territory)}${specks(map, 1)}${specks(map, 2)}${lanes.map(lane)}
        </svg>
        ${repeat(stars, ({ id }) => id, starButton)}
      </div>
    </div>
    <div class="gw-starmap__key" aria-hidden="true">
      <span data-mark="here">${words.mark_here}</span><span data-mark="port">${words.mark_port}</span>
      ${stars.some(({ goal }) => goal) ? html`<span data-mark="goal">${words.mark_goal}</span>` : nothing}
      ${lanes.some(({ hidden }) => hidden) ? html`<span data-mark="hidden">${words.mark_hidden}</span>` : nothing}
    </div>
  </div>`;
}

/** The star that each map was last scrolled to. @type {WeakMap<Element, Element>} */
const followed = new WeakMap();

/** A large map scrolls within its window, and follows the ship. @param {HTMLElement} tool */
export function keepInView(tool) {
  const frame = tool.querySelector(".gw-starmap__window");
  const star = /** @type {HTMLElement | null} */ (
    tool.querySelector(".gw-starmap__star[data-here]")
  );
  if (!frame || !star || followed.get(frame) === star) return;
  followed.set(frame, star);
  frame.scrollTo(star.offsetLeft - frame.clientWidth / 2, star.offsetTop - frame.clientHeight / 2);
}
