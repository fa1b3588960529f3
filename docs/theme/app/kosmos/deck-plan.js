// A ship's deck plan, from `deck_view` in `tools/kosmos/deck.py`. Styles are in deck-plan.css.

import { html, nothing, svg } from "../lit.js";

/** @typedef {py.kosmos.ships.Box} Box */
/** @typedef {(point: number[]) => number[]} Turn */

/** Drawn larger than a unit a square, because browsers round tiny font sizes. */
const SQUARE = 20;
const ROUND = ["reactor", "cryopod", "holo_stand"];
/** @type {Turn} */
const bowRight = ([x, y]) => [x * SQUARE, y * SQUARE];
/** @type {Turn} */
const bowUp = ([x, y]) => [y * SQUARE, -x * SQUARE];

/** @param {Box} box @param {Turn} turn */
function placed({ x, y, width, height }, turn) {
  const [[x1, y1], [x2, y2]] = [turn([x, y]), turn([x + width, y + height])];
  const size = { width: Math.abs(x2 - x1), height: Math.abs(y2 - y1) };
  return {
    x: Math.min(x1, x2),
    y: Math.min(y1, y2),
    ...size,
    cx: (x1 + x2) / 2,
    cy: (y1 + y2) / 2,
  };
}

/** @param {py.kosmos.Deck} deck @param {Turn} turn @param {string} name */
function drawing(deck, turn, name) {
  /** @param {number[][]} points @param {string} look */
  const shape = (points, look) =>
    svg`<polygon class=${look} points=${points.map(turn).join(" ")} />`;
  /** @param {Box} box @param {string} look @param {boolean} [round] */
  const rect = (box, look, round) => {
    const { x, y, width, height } = placed(box, turn);
    const corner = round ? Math.min(width, height) / 2 : 2;
    return svg`<rect class=${look} x=${x} y=${y} width=${width} height=${height} rx=${corner} />`;
  };
  /** @param {Box} box */
  const fixture = (box) => {
    const { kind, x, y, width, height } = box;
    if (kind !== "flyer")
      return rect(box, `gw-deck__fixture gw-deck__${kind}`, ROUND.includes(kind));
    const nose = [x + width, y + height / 2];
    const notch = [x + width / 4, y + height / 2];
    return shape([[x, y], nose, [x, y + height], notch], "gw-deck__fixture");
  };
  /** @param {py.kosmos.DeckRoom} room */
  const inside = ({ box, name: title, hits, people }) => {
    const { cx, cy, width } = placed(box, turn);
    const words = title.length * 6.4 > width - 24 ? title.split(/ (.*)/s, 2) : [title];
    const lines = hits ? [...words, `⚠ ${hits}`] : words;
    const top = cy + 4 - 6 * (lines.length - 1) - (people.length ? 9 : 0);
    const step = Math.min(21, (width - 24) / Math.max(1, people.length - 1));
    return svg`${lines.map(
      (line, row) => svg`<text class="gw-deck__name" x=${cx} y=${top + 12 * row}>${line}</text>`,
    )}${people.map(([who, initials], place) => {
      const at = [cx + step * (place - (people.length - 1) / 2), top + 12 * lines.length + 2];
      return svg`<g class="gw-deck__person" transform="translate(${at.join(" ")})">
        <title>${who}</title><circle r="9.5" /><text y="3.2">${initials}</text></g>`;
    })}`;
  };
  /** @param {py.kosmos.DeckStation} station */
  const seat = ({ box, name: title, works, initials }) => {
    const { cx, cy } = placed(box, turn);
    return svg`<g class="gw-deck__station" ?data-manned=${Boolean(initials)} ?data-broken=${!works}>
      <title>${title}</title>${rect(box, "")}<text x=${cx} y=${cy + 3.2}>${works ? initials : "✕"}</text></g>`;
  };
  const { x, y, width, height } = placed(deck.plan.view, turn);
  return html`<svg class=${name} viewBox="${x} ${y} ${width} ${height}" role="img" aria-label=${deck.label}>
    ${deck.plan.wings.map((wing) => shape(wing, "gw-d-shade"))}
    ${shape(deck.plan.outline, "gw-d-soft")}
    ${deck.rooms.map((room) => rect(room.box, room.hits ? "gw-d-bad" : "gw-d-shape"))}
    ${deck.plan.doors.map((door) => rect(door, "gw-d-accent"))}
    ${deck.plan.fixtures.map(fixture)}${deck.stations.map(seat)}${deck.rooms.map(inside)}
  </svg>`;
}

/**
 * Where there is little width, the ship stands on its stern so that the names stay legible.
 * @param {py.kosmos.Deck} deck
 * @param {{upright?: boolean}} [options] False keeps the bow to the right at any width.
 */
export function deckPlan(deck, { upright = true } = {}) {
  return html`<div class="gw-deck">
    ${drawing(deck, bowRight, "gw-deck__wide")}${upright ? drawing(deck, bowUp, "gw-deck__upright") : nothing}
  </div>`;
}
