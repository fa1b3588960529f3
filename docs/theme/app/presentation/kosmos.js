// A fight, a ship fight or a voyage on the TV.

import { deckPlan } from "../kosmos/deck-plan.js";
import { html, nothing } from "../lit.js";

/** @typedef {py.kosmos.fight.View | py.kosmos.ship_fight.View | py.kosmos.voyage.View} View */

const MOST_PIPS = 16;
const TILES_IN_A_COLUMN = 6;

/** @param {View} view @param {py.Tools["kosmos-voyage"]["words"]} words @returns {import("./index.js").Stage | null} */
export function kosmosStage(view, words) {
  const parts =
    "sides" in view
      ? view.sides.filter(({ tiles }) => tiles.length).map(side)
      : "ships" in view
        ? view.ships.map((each) => ship(each, each.side === view.side_to_act))
        : view.under_way
          ? [ship(view.under_way.ship, false), stores(view.under_way, words)]
          : [];
  const picture = html`<div class="gw-presentation__sides" style="--columns: ${Math.min(4, parts.length)}">${parts}</div>`;
  const notes = ["goal" in view ? view.goal : "", ...("factors" in view ? view.factors : [])];
  const detail = notes.filter(Boolean).join(" · ");
  return parts.length ? { headline: view.headline, detail, picture } : null;
}

/** @param {py.kosmos.fight.Column} column */
function side({ id, name, has_turn, tiles }) {
  const across = Math.ceil(Math.sqrt(tiles.length / TILES_IN_A_COLUMN));
  return html`<section data-side=${id} ?data-turn=${has_turn}><h2>${name}</h2>
    <div class="gw-presentation__list" style="--across: ${across}; --rows: ${Math.ceil(tiles.length / across)}">
      ${tiles.map(person)}</div></section>`;
}

/** @param {py.kosmos.tracker.Tile} one */
function person({ name, state, done, weapon, wounds, wound_limit, tokens, struggle, tags }) {
  const facts = [weapon, tokens?.text, struggle?.text].filter(Boolean).join(" · ");
  return html`<div class="gw-presentation__tile" ?data-out=${!["up", "dying"].includes(state)} ?data-done=${done}>
    <strong>${name}${pips(wounds.value, wound_limit, wounds.text)}</strong>
    <span>${state === "dead" ? nothing : facts} ${tags.map(tag)}</span></div>`;
}

/** @param {py.kosmos.aboard.ShipCard} card @param {boolean} hasTurn */
const ship = (card, hasTurn) =>
  html`<section class="gw-presentation__ship" data-side=${card.side} ?data-turn=${hasTurn} ?data-out=${card.idle}>
    <h2>${card.name}${pips(card.damage, card.strength, card.damage_text)}</h2>
    <div class="gw-presentation__deck" inert>${deckPlan(card.deck, { upright: false })}</div>
    <p>${card.damage_text} · ${card.crew_title}</p>
    <p>${card.tags.map(tag)}${card.hits.map(({ name }) => tag({ text: name, tone: "bad" }))}</p></section>`;

/** @param {py.kosmos.voyage.UnderWay} voyage @param {py.Tools["kosmos-voyage"]["words"]} words */
const stores = ({ gauges, distress }, words) =>
  html`<section class="gw-presentation__stores" data-side="crew">
    <div ?data-low=${gauges.low}><span>${words.supplies}</span><b>${gauges.supplies}</b><span>${gauges.range}</span></div>
    <div ?data-low=${!gauges.money}><span>${words.money}</span><b>${gauges.money}</b><span>${gauges.buys}</span></div>
    ${distress?.text ? tag({ text: distress.text, tone: "bad" }) : nothing}</section>`;

/** @param {Omit<py.kosmos.tracker.Tag, "card">} shown */
const tag = ({ text, tone }) => html`<em data-tone=${tone}>${text}</em>`;

/** @param {number} filled @param {number} count @param {string} text */
const pips = (filled, count, text) =>
  html`<span class="gw-presentation__pips" role="img" aria-label=${text}>${
    count > MOST_PIPS
      ? `${filled}/${count}`
      : Array.from({ length: count }, (_, n) => html`<i ?data-on=${n < filled}></i>`)
  }</span>`;
