// The list of ships, and the selected one in full.

import { actionButton, field, filled } from "../../controls/actions.js";
import { meter } from "../../controls/meter.js";
import { html, nothing, repeat } from "../../lit.js";
import { deckPlan, figure, sign } from "../deck-plan.js";
import { portrait } from "../silhouettes.js";
import { showOverrides } from "./editor.js";
import { swatch, TEAM_MARKS } from "./layers.js";

/** @typedef {import("./index.js").SverdlovskBattle} Tool */
/** @typedef {py.sverdlovsk.battle.Token} Token */
/** @typedef {py.sverdlovsk.battle.Panel} Panel */

const MOST_PIPS = 10;

/** @param {Tool} tool */
export function fleet(tool) {
  const { words } = tool;
  const { ships, order, selected, acting } = tool.view.chart;
  /** @param {Token} ship */
  const tile = (ship) => html`<button type="button" data-ship=${ship.number} data-team=${ship.team}
    ?data-out=${!ship.active && !ship.awaited} aria-pressed=${ship.number === selected}
    aria-current=${ship.number === acting ? "true" : nothing} @click=${() => tool.send(ship.select.command)}>
    ${portrait(ship.outline)}
    <span><strong><i aria-hidden="true">${TEAM_MARKS[ship.team]} ${ship.number}</i> ${ship.name}
      ${ship.damaged && ship.active ? sign("threat") : nothing}
      ${ship.automatic ? html`<em>${words.automatic_mark}</em>` : nothing}</strong>
      <span>${ship.condition}</span><span class="gw-visually-hidden">${ship.about}, ${ship.place}</span></span>
  </button>`;
  return html`<div class="gw-fleet" role="group" aria-label=${words.fleet}>
    ${repeat(order, String, (number) => tile(ships[number - 1]))}</div>`;
}

/** @param {Tool} tool */
export function shipPanel(tool) {
  const { words } = tool;
  const { panel, chart, stage } = tool.view;
  if (!panel) return nothing;
  const [ship, { room, automatic }] = [chart.ships[chart.selected - 1], panel];
  const pick = (/** @type {{number: number}} */ to) => room && tool.send(filled(room, to.number));
  const after = () => showOverrides(tool, `${words.overrides}: ${ship.name}`);
  return html`<section class="gw-card gw-ship-panel" data-team=${ship.team} aria-label=${ship.name}>
    <header>${portrait(ship.outline)}
      <div><h2>${ship.name}</h2><p class="gw-hint">${ship.about} · ${ship.place}</p></div>
      ${stage !== "setup" && automatic ? [field(tool, automatic), panel.level && field(tool, panel.level)] : nothing}
      ${actionButton(tool, panel.overrule, { icon: "edit", after })}
    </header>
    <div class="gw-stack">
      ${gauges(tool, ship)}
      ${panel.facts.length ? html`<div class="gw-row">${panel.facts.map(chip)}</div>` : nothing}
      ${panel.influences.map(influence)}${energy(panel)}${weapons(tool, panel)}
      <div><h3>${words.tab_crew}</h3>${panel.crew.map(member)}</div>
    </div>
    ${deckPlan(panel.deck, room ? { pick, chosen: Number(room.value) } : {})}
  </section>`;
}

/** @param {string} text */
const chip = (text) => html`<span class="gw-chip">${text}</span>`;

/** @param {Panel["influences"][0]} influence */
const influence = ([name, effects]) =>
  html`<p class="gw-ship-panel__influence"><strong>${name}</strong> ${effects}</p>`;

/** @param {Panel["crew"][0]} member */
const member = ([person, facts]) =>
  html`<div class="gw-ship-panel__member">${figure(person)}
    <span>${person.name} <span class="gw-hint">${facts.join(", ")}</span></span></div>`;

/** @param {Tool} tool @param {Token} ship */
function gauges({ words }, { hull, shields }) {
  if (!hull || !shields) return html`<p class="gw-hint">${words.not_scanned}</p>`;
  return html`<div class="gw-ship-panel__gauges">
    ${meter(words.hull, hull[0], hull[1], { tone: "good" })}${meter(words.shields, shields[0], shields[1])}</div>`;
}

/** @param {Panel} panel */
function energy({ energy, channels }) {
  if (!energy) return nothing;
  /** @param {number} count @param {boolean} cut */
  const pips = (count, cut) =>
    Array.from({ length: Math.min(count, MOST_PIPS) }, () => html`<i ?data-cut=${cut}></i>`);
  return html`<div><h3>${energy}</h3><div class="gw-energy">
    ${channels.map(
      ([name, points, cut]) =>
        html`<div><span>${name}</span><b>${points}</b><span>${pips(points, false)}${pips(cut, true)}</span></div>`,
    )}</div></div>`;
}

/** @param {Tool} tool @param {Panel} panel */
function weapons(tool, { guns }) {
  if (!guns.length) return nothing;
  const onMap = tool.view.chart.armed === tool.view.chart.selected;
  /** @param {py.sverdlovsk.battle.Gun} weapon */
  const row = ({ number: gun, name, side, facts, state, card }) => {
    const alone = onMap && tool.map.gun === gun;
    const toggle = () => {
      tool.map.gun = alone ? null : gun;
      tool.update();
    };
    return html`<button type="button" class="gw-offer" data-action="arc" aria-pressed=${alone}
      title=${tool.words.weapons_note} ?disabled=${!onMap} @click=${toggle}>
      <strong data-card=${card || nothing}>${swatch(side)}${name}</strong><span>${facts.join(", ")}</span>
      ${state ? html`<span class="gw-offer__why">${state}</span>` : nothing}</button>`;
  };
  return html`<div><h3>${tool.words.weapons}</h3><div class="gw-next-action__offers">${guns.map(row)}</div></div>`;
}
