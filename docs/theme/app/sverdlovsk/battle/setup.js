// Before the battle: scenarios, adding ships, and the selected ship's place.

import { actionButton, field, filled } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { html, nothing, svg } from "../../lit.js";
import { portrait, silhouette } from "../silhouettes.js";
import { CELL } from "./camera.js";
import { controlSections } from "./editor.js";
import { HEADING_DEGREES } from "./layers.js";
import { workbench } from "./mission.js";
import { hint, tabRow } from "./next-action.js";
import { STARS } from "./sky.js";
import { missionList, orders } from "./story.js";
import { terrainLayer } from "./terrain.js";

/** @typedef {import("./index.js").SverdlovskBattle} Tool */

const POSTER = { width: 300, height: 190, margin: 42 };

/** The scenario's ships, drawn large, over its terrain. @param {py.sverdlovsk.battle.Scenario} scenario */
function poster({ ships, terrain }) {
  /** @param {"x" | "y"} axis @param {number} size */
  const span = (axis, size) => {
    const places = ships.map(([, ship]) => ship[axis]);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    return [(low + high) / 2, Math.min(CELL, (size - 2 * POSTER.margin) / (high - low || 1))];
  };
  const [[midX, across], [midY, down]] = [span("x", POSTER.width), span("y", POSTER.height)];
  // Ships alone may be spread to fill the picture, but terrain keeps its shape.
  const even = Math.min(across, down) * 1.3;
  const [stepX, stepY] = terrain.length ? [even, even] : [across, down];
  const [left, top] = [POSTER.width / 2 - midX * stepX, POSTER.height / 2 - midY * stepY];
  const scale = terrain.length ? 0.8 : ships.length > 2 ? 1.1 : 1.7;
  return html`<svg class="gw-night" viewBox="0 0 ${POSTER.width} ${POSTER.height}" aria-hidden="true">
    <path class="gw-sky__stars" d=${STARS} />
    <g transform="translate(${left} ${top}) scale(${even / CELL})">${terrainLayer(terrain)}</g>
    ${ships.map(
      ([outline, { team, x, y, heading }]) => svg`<g data-team=${team}
        transform="translate(${left + x * stepX} ${top + y * stepY}) rotate(${heading * HEADING_DEGREES}) scale(${scale})">
        ${silhouette(outline)}</g>`,
    )}</svg>`;
}

/** @param {Tool} tool */
export function invitation(tool) {
  const { words, view } = tool;
  /** @param {py.sverdlovsk.battle.Scenario} scenario */
  const load = async (scenario) => {
    tool.map.followAgain();
    if ((await tool.send(scenario.load.command)) && (await tool.send(scenario.view)))
      tool.bringIntoView();
  };
  /** @param {py.sverdlovsk.battle.Scenario} scenario */
  const card = (scenario) =>
    html`<button type="button" class="gw-choice-card gw-scenario" data-action=${scenario.load.id} @click=${() => load(scenario)}>
      ${poster(scenario)}
      <strong>${scenario.load.caption} ${scenario.guided ? html`<span class="gw-chip">${words.guided}</span>` : nothing}</strong>
      <span>${scenario.text}</span></button>`;
  return html`<div class="gw-stack">
    <h2>${words.choose_battle}</h2>
    <div class="gw-scenarios">${view.scenarios.map(card)}</div>
    ${missionList(tool)}
    <h2>${words.own_battle}</h2>
    <p>${words.own_battle_note}</p>
    <div class="gw-row">${addShipButton(tool)}</div>
  </div>`;
}

/** @param {Tool} tool */
export const addShipButton = (tool) =>
  actionButton(tool, tool.view.joining.open, { icon: "plus", after: () => addShip(tool) });

/** @param {Tool} tool */
async function addShip(tool) {
  const { words } = tool;
  const yard = await tool.ask("shipyard");
  if (!yard) return;
  const chosen = await tool.dialog(words.add_ship, ({ close }) => {
    const { team, automatic } = tool.view.joining;
    /** @param {py.sverdlovsk.battle.ReadyShip} ready */
    const row = ({ id, name, outline, facts, weapons, ship }) =>
      html`<button type="button" class="gw-ready-ship" data-action="ready-${id}" @click=${() => close(ship)}>
        ${portrait(outline)}<span><strong>${name}</strong><span>${facts}</span><span>${weapons.join(", ")}</span></span>
      </button>`;
    return html`${field(tool, team)}${field(tool, automatic)}
      ${button(words.saved_ship, () => close("saved"), { icon: "folder", name: "saved-ship" })}
      <div data-team=${team.value}>${yard.ships.map(row)}</div>`;
  });
  const ship =
    chosen === "saved" ? (await tool.pickSave("sverdlovsk-ship", words.saved_ship))?.state : chosen;
  if (ship && (await tool.sendInTurn(({ joining }) => filled(joining.add, ship)))) {
    tool.sendInTurn(({ chart }) => chart.ships.at(-1)?.select.command);
  }
}

/** The pane beside the map before the battle. @param {Tool} tool */
export function preparations(tool) {
  const { workbench: bench, briefing } = tool.view;
  const tabs = bench?.tabs.map((tab) => ({ ...tab, past: false, now: false }));
  return html`<section class="gw-card gw-next-action" aria-label=${tool.words.setting_up}>
    ${tabs ? tabRow(tool, tabs, `bench-${bench?.part}`, tool.words.setting_up) : nothing}
    <div class="gw-next-action__body gw-stack">${hint(tool)}
      ${tool.session.shown.problems.length ? tool.problemList() : nothing}
      ${bench && bench.part !== "ships" ? workbench(tool, bench) : html`${briefing && !tool.view.story ? html`<p class="gw-battle__briefing">${briefing}</p>` : orders(tool)}${berth(tool)}`}
    </div></section>`;
}

/** @param {Tool} tool */
function berth(tool) {
  const { chart, panel, berth } = tool.view;
  return html`<h2>${chart.ships[chart.selected - 1]?.name}</h2>
    <div class="gw-controls">${panel?.automatic && field(tool, panel.automatic)}${panel?.level && field(tool, panel.level)}</div>
    ${berth ? controlSections(tool, berth.sections) : html`<p>${tool.words.prompt_gm}</p>`}
    <div class="gw-row">${addShipButton(tool)}
      ${berth && actionButton(tool, berth.remove, { icon: "bin", look: "quiet" })}
    </div>`;
}
