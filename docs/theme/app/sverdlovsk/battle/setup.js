// Before the battle: scenarios, adding ships, and the selected ship's place.

import { actionButton, field, filled } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { html, nothing, svg } from "../../lit.js";
import { portrait, silhouette } from "../silhouettes.js";
import { controlSections } from "./editor.js";
import { HEADING_DEGREES } from "./layers.js";
import { STARS } from "./sky.js";

/** @typedef {import("./index.js").SverdlovskBattle} Tool */

const POSTER = { width: 300, height: 190, margin: 42 };

/** The scenario's ships, drawn large and close together. @param {py.sverdlovsk.battle.Scenario["ships"]} ships */
function poster(ships) {
  /** @param {"x" | "y"} axis @param {number} size */
  const spread = (axis, size) => {
    const places = ships.map(([, ship]) => ship[axis]);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    const step = Math.min(40, (size - 2 * POSTER.margin) / (high - low || 1));
    return places.map((place) => size / 2 + (place - (low + high) / 2) * step);
  };
  const [xs, ys] = [spread("x", POSTER.width), spread("y", POSTER.height)];
  const scale = ships.length > 2 ? 1.1 : 1.7;
  return html`<svg class="gw-night" viewBox="0 0 ${POSTER.width} ${POSTER.height}" aria-hidden="true">
    <path class="gw-sky__stars" d=${STARS} />
    ${ships.map(
      ([outline, { team, heading }], place) => svg`<g data-team=${team}
        transform="translate(${xs[place]} ${ys[place]}) rotate(${heading * HEADING_DEGREES}) scale(${scale})">
        ${silhouette(outline)}</g>`,
    )}</svg>`;
}

/** @param {Tool} tool */
export function invitation(tool) {
  const { words, view } = tool;
  /** @param {py.Command} command */
  const load = async (command) => {
    tool.map.followAgain();
    if (await tool.send(command)) tool.bringIntoView();
  };
  /** @param {py.sverdlovsk.battle.Scenario} scenario */
  const card = ({ load: { id, caption, command }, text, guided, ships }) =>
    html`<button type="button" class="gw-choice-card gw-scenario" data-action=${id} @click=${() => load(command)}>
      ${poster(ships)}
      <strong>${caption} ${guided ? html`<span class="gw-chip">${words.guided}</span>` : nothing}</strong>
      <span>${text}</span></button>`;
  return html`<div class="gw-stack">
    <h2>${words.choose_battle}</h2>
    <div class="gw-scenarios">${view.scenarios.map(card)}</div>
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

/** @param {Tool} tool */
export function berth(tool) {
  const { words } = tool;
  const { chart, panel, berth } = tool.view;
  return html`<section class="gw-card gw-next-action" aria-label=${words.setting_up}><div class="gw-next-action__body gw-stack">
    <h2>${chart.ships[chart.selected - 1].name}</h2>
    ${panel?.automatic && field(tool, panel.automatic)}
    ${berth ? controlSections(tool, berth.sections) : html`<p>${words.prompt_gm}</p>`}
    <div class="gw-row">${addShipButton(tool)}
      ${berth && actionButton(tool, berth.remove, { icon: "bin", look: "quiet" })}
    </div></div></section>`;
}
