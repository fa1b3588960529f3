// The controls that Python lays out for a ship: its set-up, and the game master's overrides.

import { button } from "../../controls/buttons.js";
import { checkField, numberField, selectField } from "../../controls/fields.js";
import { html } from "../../lit.js";

/** @typedef {import("./index.js").SverdlovskBattle} Tool */

/** @param {Tool} tool @param {any} control */
function control(tool, { name, label, value, command, key, choices, least }) {
  const [outer, inner] = key.split(".");
  /** @param {unknown} now */
  const change = (now) =>
    tool.send({ ...command, [outer]: inner ? { ...command[outer], [inner]: now } : now });
  if (choices.length) return selectField(label, value, choices, change, { name });
  if (typeof value === "boolean") return checkField(label, value, change, { name });
  return numberField(label, value, change, { name, min: least ?? undefined });
}

/** @param {Tool} tool @param {any[]} sections */
export const controlSections = (tool, sections) =>
  sections.map(
    ({
      title,
      controls,
    }) => html`<div class="gw-controls" role="group" aria-label=${title}><h3>${title}</h3>
      ${controls.map((/** @type {any} */ each) => control(tool, each))}</div>`,
  );

/** The body of the overrides dialog. @param {Tool} tool */
export function overridesForm(tool) {
  const change = { stat: "attack_advantage", amount: 1, rounds: 1 };
  /** @param {import("../../controls/dialog.js").Dialog} dialog */
  return (dialog) => {
    const { words, view } = tool;
    if (!view.editor) return "";
    const { ship, sections, stats } = view.editor;
    /** @param {string} key */
    const set = (key) => (/** @type {unknown} */ value) => {
      Object.assign(change, { [key]: value });
      dialog.update();
    };
    /** @param {number} amount */
    const modify = (amount) => tool.send({ do: "modify", ship, ...change, amount });
    return html`<p class="gw-hint">${words.overrides_note}</p>
      ${controlSections(tool, sections)}
      <div class="gw-controls" role="group" aria-label=${words.modify}><h3>${words.modify}</h3>
        ${selectField(words.stat, change.stat, stats, set("stat"), { name: "stat" })}
        ${numberField(words.amount, change.amount, set("amount"), { name: "amount" })}
        ${numberField(words.rounds, change.rounds, set("rounds"), { name: "rounds", min: 1 })}
      </div>
      ${view.panel.influences.map((/** @type {any} */ { name, effects }) => html`<p><strong>${name}</strong> ${effects}</p>`)}
      <div class="gw-row">
        ${button(words.apply, () => modify(change.amount), { look: "primary", name: "modify" })}
        ${button(words.lift, () => modify(0), { name: "lift" })}
        ${button(words.add_fault, () => tool.send({ do: "add_fault", ship }), { look: "danger", name: "add-fault" })}
      </div>`;
  };
}
