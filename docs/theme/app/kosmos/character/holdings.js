// Edges, flaws and gear: their rows, and the steps of creation that choose them.

import { budget, ruleNote } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { numberField, selectField, textField } from "../../controls/fields.js";
import { partRow } from "../../controls/picker.js";
import { html, nothing } from "../../lit.js";
import { invent } from "./invention.js";

/** @typedef {import("./index.js").CharacterTool} Tool */
/** @typedef {"edge" | "unique" | "advance" | "flaw" | "gear"} Kind */

/** Offers the list of a kind, with a way to invent what it lacks. @param {Tool} tool @param {Kind} kind @param {string} title */
export async function add(tool, kind, title) {
  const other = { label: tool.words.invent, run: () => invent(tool, kind) };
  const id = await tool.pick(title, kind, { other });
  if (!id) return;
  if (kind === "gear") tool.send({ do: "add_gear", id });
  else if (kind === "advance") tool.send({ do: "advance", kind: "edge", target: id });
  else tool.send({ do: "take", kind, id });
}

/** @param {Tool} tool @param {Kind} kind @param {any} part @param {object} [drop] The command that removes it. */
function actions(tool, kind, part, drop) {
  const { words } = tool;
  const edit = () => invent(tool, kind, part.id);
  const remove = () => drop && tool.send(drop);
  return html`${part.invented ? button(`${words.edit}: ${part.name}`, edit, { icon: "edit", bare: true, name: "edit" }) : nothing}
    ${drop ? button(`${words.remove}: ${part.name}`, remove, { icon: "close", bare: true, name: "remove" }) : nothing}`;
}

/** @param {any} part @param {...(string | false)} tags */
export const tagged = (part, ...tags) => ({
  ...part,
  tags: [...tags.filter(Boolean), ...part.tags],
});

/** Every edge that the character has now. @param {Tool} tool */
export const allEdges = ({ view, words }) => [
  ...view.edges,
  ...(view.unique_edge ? [tagged(view.unique_edge, words.unique_edge)] : []),
  ...view.earned_edges,
];

/** @param {Tool} tool */
export const presentFlaws = ({ view }) => view.flaws.filter((/** @type {any} */ f) => !f.overcome);

/** @param {Tool} tool */
export const earnedEdgeRows = (tool) =>
  tool.view.earned_edges.map((/** @type {any} */ part) =>
    partRow(part, actions(tool, "advance", part)),
  );

/** @param {Tool} tool */
export function traitsStep(tool) {
  const { view, words } = tool;
  /** @param {Kind} kind @param {string} title @param {any[]} parts @param {any} [count] */
  const group = (kind, title, parts, count) => html`<div class="gw-stack" data-group=${kind}>
    <div class="gw-heading">
      <h3>${title} ${count ? html`<span class="gw-chip">${count.used} / ${count.allowed}</span>` : nothing}</h3>
      ${button(words[`add_${kind}`], () => add(tool, kind, title), { icon: "plus", name: `add-${kind}` })}
    </div>
    ${parts.map((part) =>
      partRow(
        tagged(part, part.overcome && words.overcome),
        actions(tool, kind, part, { do: "drop", kind, id: part.id }),
      ),
    )}</div>`;
  return html`${group("edge", words.edges, view.edges, view.build.edges)}
    ${group("flaw", words.flaws, view.flaws, view.build.flaws)}
    ${group("unique", words.unique_edge, view.unique_edge ? [view.unique_edge] : [])}`;
}

/** The chips that say how a possession stands. @param {Tool} tool @param {any} owned */
export function withStanding({ words }, owned) {
  const count = owned.count ? owned.count > 1 && `×${owned.count}` : words.used_up;
  return tagged(owned, count, owned.kept !== "carried" && words[`kept_${owned.kept}`]);
}

/** @param {any} owned @returns {string[]} */
export const chosenOptions = (owned) =>
  owned.options.filter((/** @type {any} */ o) => o.on).map((/** @type {any} */ o) => o.name);

/** @param {Tool} tool @param {{choosing: boolean}} options Whether a thing's options are in plain view. */
export function gearRows(tool, { choosing }) {
  const { words } = tool;
  return tool.view.gear.map((/** @type {any} */ owned, /** @type {number} */ place) => {
    /** @param {object} change */
    const change = (change) => tool.send({ do: "change_gear", place, ...change });
    /** @param {any} option */
    const toggle = ({ id, name, on }) =>
      button(name, () => tool.send({ do: "gear_option", place, option: id }), {
        pressed: on,
        name: id,
      });
    const options = owned.options.length
      ? html`<div class="gw-row" role="group" aria-label=${owned.choose}>
          <span class="gw-hint">${owned.choose}</span><div class="gw-segmented">${owned.options.map(toggle)}</div></div>`
      : nothing;
    const below = html`${choosing ? options : nothing}
      <details class="gw-fold gw-adjust"><summary>${words.adjust}</summary><div class="gw-row">
        ${numberField(words.count, owned.count, (count) => change({ count }), { min: 0, max: 99, name: "count" })}
        ${selectField(words.kept, owned.kept, owned.places, (kept) => change({ kept }), { name: "kept" })}
        ${choosing ? nothing : options}
      </div></details>`;
    const part = withStanding(tool, owned);
    const shown = choosing ? part : { ...tagged(part, ...chosenOptions(owned)), text: "" };
    return partRow(shown, actions(tool, "gear", owned, { do: "drop_gear", place }), below);
  });
}

/** @param {Tool} tool */
export const addGearButton = (tool) =>
  button(tool.words.add_gear, () => add(tool, "gear", tool.words.gear), {
    icon: "plus",
    name: "add-gear",
  });

/** @param {Tool} tool */
export const cabinField = (tool) =>
  textField(tool.words.cabin, tool.view.cabin, tool.writer("cabin"), {
    name: "cabin",
    rows: 2,
    max: 2000,
  });

/** @param {Tool} tool */
export function gearStep(tool) {
  const { view, words } = tool;
  const { kit, cabin_rule } = view.build;
  return html`<div class="gw-step__budget" data-budget="load" role="status">${budget(words.load, view.load)}</div>
    ${gearRows(tool, { choosing: true })}
    <div class="gw-row">${addGearButton(tool)}
      ${kit ? button(kit.label, () => tool.send({ do: "add_gear", id: kit.id }), { name: "kit" }) : nothing}</div>
    ${cabinField(tool)}${ruleNote(cabin_rule)}`;
}
