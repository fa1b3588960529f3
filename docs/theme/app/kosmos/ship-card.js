// A ship in play: its card and the game master's dialog. See `tools/kosmos/aboard/ships.py`.

import { actionButton, fields } from "../controls/actions.js";
import { html, nothing } from "../lit.js";
import { deckPlan } from "./deck-plan.js";
import { editorButton, explained, overridesHeading } from "./tracker/editor.js";
import { actionMenu, buttonRow, fold, pair } from "./tracker/forms.js";
import { tagChip, tiles } from "./tracker/person.js";
import { recordRow, saveButton, takeSave } from "./tracker/saves.js";

/** @typedef {import("./ship-fight/index.js").KosmosShipFight | import("./voyage/index.js").KosmosVoyage} Tool */

const MOST_PLATES = 16;

/** A plate for each point of strength; the ship is out at the hit after the last. @param {py.kosmos.aboard.ShipCard} ship */
export function plates({ damage, strength, damage_text }) {
  const drawn = Array.from(
    { length: strength > MOST_PLATES ? 0 : strength },
    (_, n) => html`<i ?data-hit=${n < damage}></i>`,
  );
  return html`<div class="gw-ship__plates"><span aria-hidden="true">${drawn}</span>${damage_text}</div>`;
}

/**
 * @param {Tool} tool @param {py.kosmos.aboard.ShipCard} ship
 * @param {(dialog: import("../controls/dialog.js").Dialog) => unknown} editor
 */
export function shipCard(tool, ship, editor, hasTurn = false) {
  /** @param {py.kosmos.tracker.Explained} hit */
  const hit = ({ name, effects, card }) =>
    html`<span data-tone="bad" data-card=${card || nothing} tabindex=${card ? 0 : nothing}>⚠ ${name}${effects ? `: ${effects}` : ""}</span>`;
  return html`<section class="gw-ship" aria-label=${ship.name} data-ship=${ship.id}
    data-side=${ship.side} ?data-turn=${hasTurn} ?data-idle=${ship.idle}>
    <div class="gw-ship__head"><h3>${ship.name}</h3><span>${ship.hull}</span>
      ${editorButton(tool, ship.edit, editor, { icon: "edit", bare: true, title: ship.name })}</div>
    ${plates(ship)}
    ${ship.tactic ? html`<div class="gw-hint">${ship.tactic}</div>` : nothing}
    ${deckPlan(ship.deck, { upright: false })}
    <div class="gw-tracker__tags">
      ${ship.tags.map(tagChip)}
      ${ship.hits.map(hit)}
    </div>
    ${fold(ship.crew_title, html`<div class="gw-ship__crew">${tiles(tool, ship.crew)}</div>`, "crew")}
  </section>`;
}

/** @param {string} name @param {unknown} control */
export const shipLine = (name, control) =>
  html`<div class="gw-ship__line"><span>${name}</span>${control}</div>`;

/** @param {string | null} text @param {unknown[]} buttons */
export const shipAlert = (text, buttons) =>
  html`<div class="gw-aboard__alert"><strong role="status">${text}</strong>${buttonRow(...buttons)}</div>`;

/** @param {Tool} tool @param {py.kosmos.aboard.ShipEditor | null | undefined} editor */
export function shipEditor(tool, editor) {
  if (!editor) return nothing;
  const { words } = tool;
  const { systems, numbers, hits, add_damage, embark, embark_saved } = editor;
  /** @param {py.kosmos.aboard.Removable} damage */
  const removable = ({ name, remove }) =>
    shipLine(name, actionButton(tool, remove, { icon: "close", bare: true }));
  return html`${systems.length ? fold(words.systems, systems.map(explained), "systems") : nothing}
    ${overridesHeading(tool)}${pair(fields(tool, numbers))}
    ${hits.length ? html`<div>${hits.map(removable)}</div>` : nothing}
    ${actionMenu(tool, words.add_damage, add_damage, "add-damage")}
    ${actionMenu(tool, words.embark_ready, embark, "embark")}
    ${saveButton(embark_saved, () => takeSave(tool, embark_saved))}${recordRow(tool, "ship", editor)}`;
}
