// Edges, flaws and gear: their rows, and the steps of creation that choose them.

import { actionButton, field, fields } from "../../controls/actions.js";
import { budget, iconButton, ruleNote } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { partRow, picking } from "../../controls/picker.js";
import { html, nothing } from "../../lit.js";
import { invent } from "./invention.js";

/** @typedef {import("./index.js").CharacterTool} Tool */

/**
 * Opens the list of a kind, with a way to invent what it lacks.
 * @param {Tool} tool @param {string} list @param {string} label @param {string} title
 */
export function addButton(tool, list, label, title, name = `add-${list}`) {
  const own = tool.view.invent[list];
  const other = { label: own.caption, run: () => invent(tool, own) };
  return button(label, picking(tool, title, { list }, { other }), { icon: "plus", name });
}

/** @param {Tool} tool @param {py.controls.Held} part */
export function heldButtons(tool, { edit, remove }) {
  const look = /** @type {const} */ ({ icon: "edit", bare: true, name: "edit" });
  return html`${edit ? button(edit.caption, () => invent(tool, edit), look) : nothing}
    ${iconButton(tool, remove)}`;
}

/** @param {py.controls.Part} part @param {...(string | false)} tags */
export const tagged = (part, ...tags) => ({
  ...part,
  tags: [...tags.filter((tag) => tag !== false), ...part.tags],
});

/** Every edge that the character has now. @param {Tool} tool */
export const allEdges = ({ view: { held }, words }) => [
  ...held.edges,
  ...held.unique_edge.map((part) => tagged(part, words.unique_edge)),
  ...held.earned_edges,
];

/** @param {Tool} tool */
export const presentFlaws = ({ view: { held } }) =>
  held.flaws.filter(({ id }) => !held.overcome.includes(id));

/** @param {Tool} tool @param {py.kosmos.character.Build} build */
export function traitsStep(tool, build) {
  const { words } = tool;
  const { edges, flaws, unique_edge, overcome } = tool.view.held;
  /** @param {"edge" | "flaw" | "unique"} kind @param {string} title @param {py.controls.Held[]} parts @param {py.controls.Budget} [count] */
  const group = (kind, title, parts, count) => html`<div class="gw-stack" data-group=${kind}>
    <div class="gw-heading">
      <h3>${title} ${count ? html`<span class="gw-chip">${count.used} / ${count.allowed}</span>` : nothing}</h3>
      ${addButton(tool, kind, words[`add_${kind}`], title)}
    </div>
    ${parts.map((part) => partRow(tagged(part, kind === "flaw" && overcome.includes(part.id) && words.overcome), heldButtons(tool, part)))}</div>`;
  return html`${group("edge", words.edges, edges, build.edges)}
    ${group("flaw", words.flaws, flaws, build.flaws)}${group("unique", words.unique_edge, unique_edge)}`;
}

/** @param {py.kosmos.character.Owned} owned */
export const withOptions = (owned) =>
  tagged(owned, ...owned.options.map(({ on, caption }) => on && caption));

/** @param {Tool} tool @param {{choosing: boolean}} options Whether a thing's options are in plain view. */
export function gearRows(tool, { choosing }) {
  return tool.view.held.gear.map((owned) => {
    const toggles = owned.options.map((each) => actionButton(tool, each, { pressed: each.on }));
    const options = toggles.length
      ? html`<div class="gw-row" role="group" aria-label=${owned.choose}>
          <span class="gw-hint">${owned.choose}</span><div class="gw-segmented">${toggles}</div></div>`
      : nothing;
    const below = html`${choosing ? options : nothing}
      <details class="gw-fold gw-adjust"><summary>${tool.words.adjust}</summary><div class="gw-row">
        ${fields(tool, [owned.count, owned.kept])}${choosing ? nothing : options}
      </div></details>`;
    const shown = choosing ? owned : { ...withOptions(owned), text: "" };
    return partRow(shown, heldButtons(tool, owned), below);
  });
}

/** @param {Tool} tool @param {py.kosmos.character.Build} build */
export function gearStep(tool, { kit, cabin_rule }) {
  const { view, words } = tool;
  return html`<div class="gw-step__budget" data-budget="load" role="status">${budget(words.load, view.held.load)}</div>
    ${gearRows(tool, { choosing: true })}
    <div class="gw-row">${addButton(tool, "gear", words.add_gear, words.gear)}
      ${kit ? actionButton(tool, kit) : nothing}</div>
    ${field(tool, view.cabin, 2)}${ruleNote(cabin_rule)}`;
}
