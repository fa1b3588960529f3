// What is installed, what is stowed and what is broken.

import { actionButton, field, filled } from "../../controls/actions.js";
import { brokenRules, budget, card, iconButton, ruleNote } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { report } from "../../controls/notice.js";
import { partRow, picking } from "../../controls/picker.js";
import { html, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { listSaves } from "../../storage/library.js";

/** @typedef {import("./index.js").ShipTool} Tool */

/** @param {Tool} tool @param {py.kosmos.ship.System} system */
function systemRow(tool, system) {
  const ways = system.ways.map((way) => actionButton(tool, way, { look: "quiet" }));
  const noted = { ...system, tags: [...system.tags, ...system.notes] };
  return partRow(noted, iconButton(tool, system.remove), ways.length ? ways : nothing);
}

/** @param {Tool} tool */
export function systemsCard(tool) {
  const { view, words } = tool;
  const slots = view.weapon_slots;
  /** @param {py.kosmos.ship.Category} category */
  const group = ({ id: group, name, parts }) => {
    const install = picking(tool, words.systems, { list: "system" }, { group });
    const count =
      group === "weapon"
        ? html`<span class="gw-chip">${slots.used} / ${slots.allowed}</span>`
        : nothing;
    return html`<div class="gw-stack gw-systems" role="group" aria-label=${name}>
      <div class="gw-heading"><h3>${name} ${count}</h3>${button(words.install, install, { icon: "plus", name: `add-${group}` })}</div>
      ${parts.length ? html`<div class="gw-offers">${parts.map((part) => systemRow(tool, part))}</div>` : nothing}
    </div>`;
  };
  return card(
    words.systems,
    [view.systems.map(group), brokenRules(tool.session.shown.problems)],
    nothing,
    "systems",
  );
}

/** @param {Tool} tool @param {string} text @param {py.controls.Action} remove */
const entry = (tool, text, remove) =>
  html`<div class="gw-ship__entry"><span>${text}</span>${iconButton(tool, remove)}</div>`;

/** @type {WeakMap<Tool, {ship?: string, voyage?: string}>} */
const voyages = new WeakMap();

/** The id of the open ship's voyage. It is looked up once, and drawn when found. @param {Tool} tool */
function voyageOf(tool) {
  const [card, known] = [tool.session.card, voyages.get(tool)];
  if (!card || card.rehearsal) return undefined;
  if (known?.ship === card.id) return known.voyage;
  /** @type {{ship: string, voyage?: string}} */
  const found = { ship: card.id };
  voyages.set(tool, found);
  listSaves("kosmos-voyage", card.campaign).then((cards) => {
    found.voyage = cards.find((each) => !each.deleted && each.references.includes(card.id))?.id;
    if (found.voyage) tool.update();
  }, report);
  return undefined;
}

/**
 * Once a ship has set out, its stores change in the voyage, which keeps the ledger.
 * @param {Tool} tool @param {string} voyage @param {unknown} controls
 */
function underWay({ view, words }, voyage, controls) {
  /** @param {py.controls.Field} count */
  const shown = ({ caption, value }) =>
    html`<div class="gw-ship__entry"><span>${caption}</span><b>${value}</b></div>`;
  return html`<div>${view.stores.counts.map(shown)}</div>
    <a class="gw-button" data-action="voyage" href="${pageUrl("kosmos/tools/voyage/")}#open=${voyage}">${words.stores_in_voyage}</a>
    <details class="gw-fold" data-fold="stores"><summary>${words.correct_stores}</summary><div class="gw-stack">${controls}</div></details>`;
}

/** @param {Tool} tool */
export function storesCard(tool) {
  const { view, words } = tool;
  const voyage = voyageOf(tool);
  const { counts, hold, cargo, new_name, new_size, rule } = view.stores;
  // A run of taps on one counter is one step to undo.
  const counters = counts.map((count) =>
    field({ send: (command) => tool.send(command, { merge: count.id }) }, count),
  );
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const load = async (event) => {
    event.preventDefault();
    const [form, data] = [event.target, new FormData(event.target)];
    const command = filled(new_name, data.get("cargo"));
    if (await tool.send(filled({ ...new_size, command }, Number(data.get("size"))))) form.reset();
  };
  const controls = html`<div class="gw-row">${counters}</div>${budget(words.hold, hold)}
    ${cargo.length ? html`<div>${cargo.map(([name, size, unload]) => entry(tool, `${name} (${size})`, unload))}</div>` : nothing}
    <form class="gw-row gw-ship__load" @submit=${load}>
      <label class="gw-field"><span>${new_name.caption}</span><input name="cargo" required maxlength=${new_name.high} autocomplete="off" /></label>
      <label class="gw-field"><span>${new_size.caption}</span><input name="size" type="number" required min=${new_size.low} max=${new_size.high} value=${new_size.value} /></label>
      <button class="gw-button" data-action="load">${words.load}</button>
    </form>
    ${ruleNote(rule)}`;
  const body = [voyage ? underWay(tool, voyage, controls) : controls, field(tool, view.notes, 2)];
  return card(words.stores, body, nothing, "stores");
}

/** @param {Tool} tool */
export function damageCard(tool) {
  const { view, words } = tool;
  if (!view.damage.length) return nothing;
  const rows = view.damage.map(([text, mend]) => entry(tool, text, mend));
  const taken = budget(words.damage, { used: rows.length, allowed: view.strength });
  return card(words.damage, html`${taken}<div>${rows}</div>`, nothing, "damage");
}
