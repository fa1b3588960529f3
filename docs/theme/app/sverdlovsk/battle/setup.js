// Before the battle: scenarios, adding ships, and the selected ship's place.

import { button } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialog.js";
import { checkField, segmented } from "../../controls/fields.js";
import { html, nothing, svg } from "../../lit.js";
import { portrait, silhouette } from "../silhouettes.js";
import { controlSections } from "./editor.js";
import { HEADING_DEGREES } from "./layers.js";
import { automaticSwitch } from "./panel.js";
import { STARS } from "./sky.js";

/** @typedef {import("./index.js").SverdlovskBattle} Tool */

const POSTER = { width: 300, height: 190, margin: 42 };

/** The scenario's ships, drawn large and close together. @param {any[]} ships */
function poster(ships) {
  /** @param {"x" | "y"} axis @param {number} size */
  const spread = (axis, size) => {
    const places = ships.map((ship) => ship[axis]);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    const step = Math.min(40, (size - 2 * POSTER.margin) / (high - low || 1));
    return places.map((place) => size / 2 + (place - (low + high) / 2) * step);
  };
  const [xs, ys] = [spread("x", POSTER.width), spread("y", POSTER.height)];
  const scale = ships.length > 2 ? 1.1 : 1.7;
  return html`<svg class="gw-night" viewBox="0 0 ${POSTER.width} ${POSTER.height}" aria-hidden="true">
    <path class="gw-sky__stars" d=${STARS} />
    ${ships.map(
      ({ outline, team, heading }, place) => svg`<g data-team=${team}
        transform="translate(${xs[place]} ${ys[place]}) rotate(${heading * HEADING_DEGREES}) scale(${scale})">
        ${silhouette(outline)}</g>`,
    )}</svg>`;
}

/** @param {Tool} tool */
export function invitation(tool) {
  const { words, view } = tool;
  /** @param {any} scenario */
  const card = ({ id, name, text, guided, ships }) =>
    html`<button type="button" class="gw-card gw-scenario" data-action="scenario-${id}"
      @click=${() => tool.loadScenario(id)}>
      ${poster(ships)}
      <strong>${name} ${guided ? html`<span class="gw-chip">${words.guided}</span>` : nothing}</strong>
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
  button(tool.words.add_ship, () => addShip(tool), { icon: "plus", name: "add-ship" });

/** @param {Tool} tool */
async function addShip(tool) {
  const { words } = tool;
  const yard = await tool.ask("shipyard");
  if (!yard) return;
  const joining = { team: yard.team, automatic: yard.team !== yard.players };
  const chosen = await openDialog(words.add_ship, ({ close, update }) => {
    /** @param {Partial<typeof joining>} change */
    const set = (change) => {
      Object.assign(joining, change);
      update();
    };
    /** @param {any} ready */
    const row = ({ id, name, outline, facts, weapons, ship }) =>
      html`<button type="button" class="gw-ready-ship" data-action="ready-${id}" @click=${() => close(ship)}>
        ${portrait(outline)}<span><strong>${name}</strong><span>${facts}</span><span>${weapons.join(", ")}</span></span>
      </button>`;
    return html`${segmented(words.team, joining.team, yard.teams, (team) => set({ team }), { name: "team" })}
      ${checkField(words.automatic, joining.automatic, (automatic) => set({ automatic }), { name: "automatic" })}
      ${button(words.saved_ship, () => close("saved"), { icon: "folder", name: "saved-ship" })}
      <div data-team=${joining.team}>${yard.ships.map(row)}</div>`;
  });
  const ship =
    chosen === "saved" ? (await tool.pickSave("sverdlovsk-ship", words.saved_ship))?.state : chosen;
  if (ship && (await tool.send({ do: "add_ship", ship, ...joining }))) {
    tool.select(tool.view.chart.ships.length);
  }
}

/** @param {Tool} tool */
export function berth(tool) {
  const { words, view } = tool;
  const ship = view.chart.ships[view.chart.selected - 1];
  const remove = () => tool.send({ do: "remove_ship", ship: ship.number });
  return html`<section class="gw-card gw-desk" aria-label=${words.setting_up}><div class="gw-desk__body gw-stack">
    <h2>${ship.name}</h2>
    ${view.berth ? [automaticSwitch(tool), controlSections(tool, view.berth)] : html`<p>${words.prompt_gm}</p>`}
    <div class="gw-row">${addShipButton(tool)}
      ${view.berth ? button(words.remove_ship, remove, { icon: "bin", look: "quiet", name: "remove-ship" }) : nothing}
    </div></div></section>`;
}
