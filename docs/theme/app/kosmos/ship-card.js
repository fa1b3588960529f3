// A ship in play: its card and the game master's dialog. See `tools/kosmos/aboard/ships.py`.

import { button } from "../controls/buttons.js";
import { numberField, selectField } from "../controls/fields.js";
import { html, nothing, repeat } from "../lit.js";
import { deckPlan } from "./deck-plan.js";
import { fold } from "./fight/controls.js";
import { tile } from "./fight/field.js";

/** @typedef {import("./aboard.js").AboardTool} Tool */

const MOST_PLATES = 16;

/** A plate for each point of strength; the ship is out at the hit after the last. @param {any} ship */
export function plates({ damage, strength, damage_text }) {
  const drawn = Array.from(
    { length: strength > MOST_PLATES ? 0 : strength },
    (_, n) => html`<i ?data-hit=${n < damage}></i>`,
  );
  return html`<div class="gw-ship__plates"><span aria-hidden="true">${drawn}</span>${damage_text}</div>`;
}

/** @param {Tool} tool @param {any} ship @param {boolean} [hasTurn] */
export function shipCard(tool, ship, hasTurn = false) {
  const edit = () => tool.edit(ship.id, ship.name);
  const crew = repeat(
    ship.crew,
    (/** @type {any} */ one) => one.id,
    (one) => tile(tool, one, ship.side),
  );
  /** @param {any} hit */
  const hit = ({ name, effects }) =>
    html`<span data-tone="bad">⚠ ${name}${effects ? `: ${effects}` : ""}</span>`;
  return html`<section class="gw-ship" aria-label=${ship.name} data-ship=${ship.id}
    data-side=${ship.side} ?data-turn=${hasTurn} ?data-idle=${ship.idle}>
    <div class="gw-ship__head"><h3>${ship.name}</h3><span>${ship.hull}</span>
      ${button(ship.edit, edit, { icon: "edit", bare: true, name: "edit-ship" })}</div>
    ${plates(ship)}
    ${deckPlan(ship.deck, { upright: false })}
    <div class="gw-tracker__tags">
      ${ship.tags.map((/** @type {any} */ { text, tone }) => html`<span data-tone=${tone}>${text}</span>`)}
      ${ship.hits.map(hit)}
    </div>
    ${fold(ship.crew_title, html`<div class="gw-ship__crew">${crew}</div>`, "crew")}
  </section>`;
}

/** @param {any} ship A ready ship. @param {() => unknown} take */
export function readyCard({ id, name, text, facts, threat, threat_name }, take) {
  return html`<button type="button" class="gw-choice-card" data-action="ready-${id}" @click=${take}>
    <strong>${name}</strong>
    ${threat ? html`<span class="gw-chip" data-threat=${threat}>${threat_name}</span>` : nothing}
    <span>${text}</span>
    <span class="gw-choice-card__sides"><span data-side=${threat ? "foes" : "crew"}>${facts}</span></span>
  </button>`;
}

/** @param {Tool} tool */
export function shipEditor(tool) {
  const { words } = tool;
  const { ship, numbers, hits, rows, people, systems } = tool.view.editor;
  /** @param {string} action @param {object} fields */
  const change = (action, fields) => tool.send({ do: action, ship, ...fields });
  /** @param {any} count */
  const number = ({ id, name, value, min, max }) => {
    const set = (/** @type {number} */ n) => change("set_ship_number", { number: id, value: n });
    return numberField(name, value, set, { name: id, min, max });
  };
  /** @param {any} damage @param {number} hit */
  const removable = ({ name, remove }, hit) =>
    html`<div class="gw-ship__line"><span>${name}</span>
      ${button(remove, () => change("remove_damage", { hit }), { icon: "close", bare: true, name: "remove-damage" })}</div>`;
  const embarkSaved = async () => {
    const save = await tool.pickSave("kosmos-character", words.embark_saved);
    if (save) change("embark", { sheet: save.state, source: save.id });
  };
  const damage = (/** @type {string | null} */ row) =>
    row !== null && change("add_damage", { row });
  const embark = (/** @type {string} */ entry) => entry && change("embark", { entry });
  /** @param {any} system */
  const explained = ({ name, effects }) =>
    html`<div><strong>${name}</strong> <span class="gw-hint">${effects}</span></div>`;
  return html`${systems.length ? fold(words.systems, systems.map(explained), "systems") : nothing}
    <div><h3>${words.overrides}</h3><div class="gw-hint">${words.overrides_hint}</div></div>
    <div class="gw-tracker__pair">${numbers.map(number)}</div>
    ${hits.length ? html`<div>${hits.map(removable)}</div>` : nothing}
    ${selectField(words.add_damage, null, rows, damage, { name: "add-damage" })}
    ${selectField(words.embark_ready, "", people, embark, { name: "embark" })}
    ${button(words.embark_saved, embarkSaved, { icon: "folder", name: "embark-saved" })}
    <p class="gw-hint">${words.embark_hint}</p>`;
}
