// The list of ships, and the selected one in full.

import { button } from "../../controls/buttons.js";
import { checkField } from "../../controls/fields.js";
import { meter } from "../../controls/meter.js";
import { html, nothing, repeat } from "../../lit.js";
import { deckPlan, figure, sign } from "../deck-plan.js";
import { portrait } from "../silhouettes.js";
import { swatch, TEAM_MARKS } from "./layers.js";

/** @typedef {import("./index.js").SverdlovskBattle} Tool */

const MOST_PIPS = 10;

/** @param {Tool} tool */
export function fleet(tool) {
  const { words } = tool;
  const { ships, order, selected, acting } = tool.view.chart;
  /** @param {any} ship */
  const tile = (ship) => html`<button type="button" data-ship=${ship.number} data-team=${ship.team}
    ?data-out=${!ship.active} aria-pressed=${ship.number === selected}
    aria-current=${ship.number === acting ? "true" : nothing} @click=${() => tool.select(ship.number)}>
    ${portrait(ship.outline)}
    <span><strong><i aria-hidden="true">${TEAM_MARKS[ship.team]} ${ship.number}</i> ${ship.name}
      ${ship.damaged && ship.active ? sign("threat") : nothing}
      ${ship.automatic ? html`<em>${words.automatic_mark}</em>` : nothing}</strong>
      <span>${ship.condition}</span><span class="gw-visually-hidden">${ship.about}, ${ship.place}</span></span>
  </button>`;
  return html`<div class="gw-fleet" role="group" aria-label=${words.fleet}>
    ${repeat(/** @type {number[]} */ (order), String, (number) => tile(ships[number - 1]))}</div>`;
}

/** @param {Tool} tool */
export function automaticSwitch(tool) {
  const { panel, chart } = tool.view;
  if (!panel.commanded) return nothing;
  /** @param {boolean} automatic */
  const assign = (automatic) => tool.send({ do: "assign", ship: panel.number, automatic });
  return checkField(tool.words.automatic, chart.ships[panel.number - 1].automatic, assign, {
    name: "automatic",
  });
}

/** @param {Tool} tool */
export function shipPanel(tool) {
  const { words, view } = tool;
  const { panel, chart, desk } = view;
  const ship = chart.ships[panel.number - 1];
  const inHand = desk && chart.acting === ship.number;
  const pick = (/** @type {any} */ room) => tool.plan({ tab: "crew", room: room.number });
  const whyNot = view.secret ? words.only_for_gm : "";
  return html`<section class="gw-card gw-ship-panel" data-team=${ship.team} aria-label=${ship.name}>
    <header>${portrait(ship.outline)}
      <div><h2>${ship.name}</h2><p class="gw-hint">${ship.about} · ${ship.place}</p></div>
      ${view.stage === "setup" ? nothing : automaticSwitch(tool)}
      ${button(words.overrides, () => tool.overrule(), { icon: "edit", name: "overrides", whyNot })}
    </header>
    <div class="gw-stack">
      ${gauges(tool, ship)}
      ${panel.facts.length ? html`<div class="gw-row">${panel.facts.map(chip)}</div>` : nothing}
      ${panel.influences.map(influence)}${energy(panel.energy)}${weapons(tool)}
      <div><h3>${words.tab_crew}</h3>${panel.crew.map(member)}</div>
    </div>
    ${deckPlan(panel.deck, inHand ? { pick, chosen: desk.tab === "crew" ? desk.plan.room : null } : {})}
  </section>`;
}

/** @param {string} text */
const chip = (text) => html`<span class="gw-chip">${text}</span>`;

/** @param {{name: string, effects: string[]}} influence */
const influence = ({ name, effects }) =>
  html`<p class="gw-ship-panel__influence"><strong>${name}</strong> ${effects}</p>`;

/** @param {any} member */
const member = ({ figure: person, facts }) =>
  html`<div class="gw-ship-panel__member">${figure(person)}
    <span>${person.name} <span class="gw-hint">${facts.join(", ")}</span></span></div>`;

/** @param {Tool} tool @param {any} ship */
function gauges({ words }, { hull, shields }) {
  if (!hull) return html`<p class="gw-hint">${words.not_scanned}</p>`;
  return html`<div class="gw-ship-panel__gauges">
    ${meter(words.hull, hull[0], hull[1], { tone: "good" })}${meter(words.shields, shields[0], shields[1])}</div>`;
}

/** @param {any} energy */
function energy(energy) {
  if (!energy) return nothing;
  /** @param {number} count @param {boolean} cut */
  const pips = (count, cut) =>
    Array.from({ length: Math.min(count, MOST_PIPS) }, () => html`<i ?data-cut=${cut}></i>`);
  return html`<div><h3>${energy.title}</h3><div class="gw-energy">
    ${energy.channels.map(
      (/** @type {any} */ { name, points, cut }) =>
        html`<div><span>${name}</span><b>${points}</b><span>${pips(points, false)}${pips(cut, true)}</span></div>`,
    )}</div></div>`;
}

/** @param {Tool} tool */
function weapons(tool) {
  const { panel, chart } = tool.view;
  if (!panel.weapons.length) return nothing;
  const onMap = chart.arcs?.ship === panel.number;
  /** @param {any} weapon */
  const row = ({ gun, name, side, facts, state }) => {
    const alone = onMap && tool.map.gun === gun;
    const toggle = () => {
      tool.map.gun = alone ? null : gun;
      tool.update();
    };
    return html`<button type="button" class="gw-offer" data-action="arc" aria-pressed=${alone}
      title=${tool.words.weapons_note} ?disabled=${!onMap} @click=${toggle}>
      <strong>${swatch(side)}${name}</strong><span>${facts.join(", ")}</span>
      ${state ? html`<span class="gw-offer__why">${state}</span>` : nothing}</button>`;
  };
  return html`<div><h3>${tool.words.weapons}</h3><div class="gw-desk__offers">${panel.weapons.map(row)}</div></div>`;
}
