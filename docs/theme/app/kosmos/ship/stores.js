// What is installed, what is stowed and what is broken.

import { brokenRules, budget, card, ruleNote } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { numberField, textField } from "../../controls/fields.js";
import { partRow } from "../../controls/picker.js";
import { html, nothing } from "../../lit.js";

/** @typedef {import("./index.js").ShipTool} Tool */

/** @param {Tool} tool @param {any} system */
function systemRow(tool, system) {
  const { words } = tool;
  const { id, name, origin, broken, bought, buy } = system;
  /** @param {string} label @param {string} how */
  const acquire = (label, how) =>
    button(label, () => tool.send({ do: "acquire", id, how }), { look: "quiet", name: how });
  const remove = button(`${words.remove}: ${name}`, () => tool.send({ do: "remove", id }), {
    icon: "close",
    bare: true,
    name: "remove",
  });
  const tags = [...system.tags, origin, broken && words.broken].filter(Boolean);
  let ways = /** @type {unknown} */ (nothing);
  if (buy && bought) ways = acquire(words.make_pick, "picked");
  else if (buy && !origin) ways = [acquire(buy, "bought"), acquire(words.found, "found")];
  return partRow({ ...system, tags }, remove, ways);
}

/** @param {Tool} tool */
export function systemsCard(tool) {
  const { view, words } = tool;
  const slots = view.meters.weapon_slots;
  /** @param {any} category */
  const group = ({ id: group, name, parts }) => {
    const install = async () => {
      const id = await tool.pick(words.systems, "system", { group });
      if (id) tool.send({ do: "install", id });
    };
    const count =
      group === "weapon"
        ? html`<span class="gw-chip">${slots.used} / ${slots.allowed}</span>`
        : nothing;
    return html`<div class="gw-stack gw-systems" role="group" aria-label=${name}>
      <div class="gw-heading"><h3>${name} ${count}</h3>${button(words.install, install, { icon: "plus", name: `add-${group}` })}</div>
      ${parts.length ? html`<div class="gw-offers">${parts.map((/** @type {any} */ part) => systemRow(tool, part))}</div>` : nothing}
    </div>`;
  };
  return card(
    words.systems,
    [view.systems.map(group), brokenRules(tool.session.shown.problems)],
    nothing,
    "systems",
  );
}

/** @param {string} text @param {unknown} action */
const entry = (text, action) =>
  html`<div class="gw-ship__entry"><span>${text}</span>${action}</div>`;

/** @param {Tool} tool */
export function storesCard(tool) {
  const { view, words } = tool;
  /** @param {"supplies" | "money" | "passengers"} field @param {number} max */
  const counter = (field, max) =>
    numberField(
      words[field],
      view[field],
      (value) => tool.send({ do: "count", field, value }, { merge: field }),
      { min: 0, max, name: field },
    );
  /** @param {SubmitEvent} event */
  const load = async (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const data = new FormData(form);
    if (await tool.send({ do: "load", name: data.get("cargo"), size: Number(data.get("size")) }))
      form.reset();
  };
  /** @param {any} cargo @param {number} place */
  const cargoRow = ({ name, size }, place) =>
    entry(
      `${name} (${size})`,
      button(`${words.unload}: ${name}`, () => tool.send({ do: "unload", place }), {
        icon: "close",
        bare: true,
        name: "unload",
      }),
    );
  const body = html`<div class="gw-row">${counter("supplies", 1000)}${counter("money", 1e9)}${counter("passengers", 1000)}</div>
    ${budget(words.hold, view.meters.hold)}
    ${view.cargo.length ? html`<div>${view.cargo.map(cargoRow)}</div>` : nothing}
    <form class="gw-row gw-ship__load" @submit=${load}>
      <label class="gw-field"><span>${words.cargo}</span><input name="cargo" required maxlength="200" autocomplete="off" /></label>
      <label class="gw-field"><span>${words.cargo_size}</span><input name="size" type="number" required min="0" max="1000" value="1" /></label>
      <button class="gw-button" data-action="load">${words.load}</button>
    </form>
    ${ruleNote(view.rules.hold)}
    ${textField(words.notes, view.notes, tool.writer("notes"), { name: "notes", rows: 2, max: 5000 })}`;
  return card(words.stores, body, nothing, "stores");
}

/** @param {Tool} tool */
export function damageCard(tool) {
  const { view, words } = tool;
  if (!view.damage.length) return nothing;
  /** @param {string} text @param {number} place */
  const row = (text, place) =>
    entry(
      text,
      button(`${words.mend}: ${text}`, () => tool.send({ do: "mend", place }), {
        icon: "close",
        bare: true,
        name: "mend",
      }),
    );
  const taken = budget(words.damage, { used: view.damage.length, allowed: view.strength });
  return card(words.damage, html`${taken}<div>${view.damage.map(row)}</div>`, nothing, "damage");
}
