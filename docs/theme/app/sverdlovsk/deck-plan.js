// A deck plan from `tools/sverdlovsk/deck.py`. Its rooms are HTML, so that their names can wrap.

import { html, nothing, svg } from "../lit.js";

/** @type {Record<string, string>} */
const SIGNS = {
  bridge: "m12 3 2.6 6 6.4.6-4.9 4.3 1.5 6.3-5.6-3.4-5.6 3.4 1.5-6.3L3 9.6 9.4 9z",
  core: "M13 2 5 14h6l-1 8 9-13h-6z",
  engines: "M8 3h8l2 9H6zM8 16v3m4-3v6m4-6v3",
  generator: "m12 3 8 3c0 7-2 12-8 15-6-3-8-8-8-15z",
  weapon: "M12 6a6 6 0 1 0 .01 0M12 2v7m0 6v7M2 12h7m6 0h7",
  support: "m12 3 8 4.5v9L12 21l-8-4.5v-9zM12 10a2 2 0 1 0 .01 0",
  pilot: "m12 3 8 17-8-4-8 4z",
  engineer: "M20 7a5 5 0 0 1-7 5l-7 8-3-3 8-7a5 5 0 0 1 6-7l-3 3 3 3z",
  person: "M12 4a4 4 0 1 0 .01 0M4 21c1-8 15-8 16 0",
  threat: "M12 3 2 20h20zM12 10v4m0 3v.1",
};
/** @type {Record<string, string>} */
const ROLE_SIGNS = { captain: "bridge", pilot: "pilot", engineer: "engineer", gunner: "weapon" };

// In the plan's units: the hull round the rooms, its nose, and the nozzles astern.
const SKIN = 0.16;
const NOSE = 1.15;
const TAIL = 0.5;

/** @param {string} name A kind of module, or "threat". */
export const sign = (name) =>
  name in SIGNS
    ? html`<svg class="gw-sign" viewBox="0 0 24 24" aria-hidden="true"><path d=${SIGNS[name]} /></svg>`
    : nothing;

/** @param {Omit<py.sverdlovsk.Figure, "compartment">} member */
export const figure = ({ name, role, state }) =>
  html`<span class="gw-cosmonaut" data-state=${state} title=${name}>
    ${sign(Object.hasOwn(ROLE_SIGNS, role) ? ROLE_SIGNS[role] : "person")}</span>`;

/** @param {number[][]} boxes @param {number} length */
function hull(boxes, length) {
  const front = Math.min(...boxes.map(([, y]) => y));
  const foremost = boxes.filter(([, y]) => y === front);
  const left = Math.min(...foremost.map(([x]) => x)) - SKIN;
  const right = Math.max(...foremost.map(([x, , width]) => x + width)) + SKIN;
  const [base, bend, tip] = [front + 0.3, front - NOSE * 0.55, front - NOSE];
  return svg`<path d="M${left} ${base}Q${left} ${bend} ${(left + right) / 2} ${tip}Q${right} ${bend} ${right} ${base}Z" />
    ${boxes.map(
      ([x, y, width, height]) => svg`
        ${y + height === length ? svg`<path d="M${x + width / 2 - 0.3} ${length}h.6l.2 ${TAIL}h-1Z" />` : nothing}
        <rect x=${x - SKIN} y=${y - SKIN} width=${width + 2 * SKIN} height=${height + 2 * SKIN} rx=".3" />`,
    )}`;
}

/** @param {py.sverdlovsk.DeckRoom} room */
const contents = (room) => html`
  <span class="gw-ship-deck__head"><b>${room.number}</b>${sign(room.kind)}
    ${room.threat ? html`<strong>${sign("threat")}${room.threat}</strong>` : nothing}</span>
  <span class="gw-ship-deck__name">${room.name}</span>
  <span class="gw-ship-deck__crew" ?data-crowded=${room.crew.length > 3}>${room.crew.map(figure)}</span>`;

/**
 * @param {py.sverdlovsk.Deck} deck
 * @param {{pick?: (room: py.sverdlovsk.DeckRoom) => unknown, chosen?: number | null}} [options] `pick` makes rooms buttons.
 */
export function deckPlan(deck, { pick, chosen } = {}) {
  if (!deck.rooms.length) return nothing;
  const boxes = deck.rooms.map((room) => room.box);
  const beam = Math.max(...boxes.map(([x, , width]) => x + width));
  const length = Math.max(...boxes.map(([, y, , height]) => y + height));
  const [across, along] = [beam + 2 * SKIN, length + NOSE + TAIL];
  /** @param {number} x @param {number} y */
  const at = (x, y) => `left: ${((x + SKIN) / across) * 100}%; top: ${((y + NOSE) / along) * 100}%`;
  /** @param {py.sverdlovsk.DeckRoom} room */
  const drawn = (room) => {
    const [x, y, width, height] = room.box;
    const place = `${at(x, y)}; width: ${(width / across) * 100}%; height: ${(height / along) * 100}%`;
    return html`<div class="gw-ship-deck__room" style=${place} data-room=${room.number}
      data-kind=${room.kind} data-side=${room.side ?? nothing} ?data-damaged=${room.threat}>
      ${
        pick
          ? html`<button type="button" aria-label=${room.label} title=${room.label}
              aria-pressed=${chosen === room.number} @click=${() => pick(room)}>${contents(room)}</button>`
          : html`<div role="img" aria-label=${room.label} title=${room.label}>${contents(room)}</div>`
      }</div>`;
  };
  return html`<div class="gw-ship-deck" role="group" aria-label=${deck.label}
    style="--across: ${across}; --along: ${along}">
    <svg viewBox="${-SKIN} ${-NOSE} ${across} ${along}" preserveAspectRatio="none" aria-hidden="true">
      ${hull(boxes, length)}</svg>
    ${deck.rooms.map(drawn)}
    ${deck.hatches.map(([x, y, level]) => html`<i style=${at(x, y)} ?data-level=${level}></i>`)}
  </div>`;
}
