// The game master's dialogs: one for a person, one for the scene.

import { actionButton, field, fields, filled } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { html, nothing } from "../../lit.js";
import { actionMenu, captioned, fold, hint, pair } from "./forms.js";
import { recordRow } from "./saves.js";

/** @typedef {import("./page.js").Tracker} Tracker */
/** @typedef {import("../../controls/dialog.js").Dialog} Dialog */

/**
 * Has Python fill in a dialog's part of the view, for as long as the dialog is open.
 * @param {Tracker} tool @param {py.controls.Action} open @param {string} title @param {(dialog: Dialog) => unknown} body
 */
export async function openEditor(tool, open, title, body) {
  if (!(await tool.send(open.command))) return;
  await tool.dialog(title, body);
  await tool.send(tool.view.stop_editing);
}

/**
 * @param {Tracker} tool @param {py.controls.Action} open @param {(dialog: Dialog) => unknown} body
 * @param {import("../../controls/buttons.js").Look & {title?: string}} look
 */
export function editorButton(tool, open, body, { title = open.caption, ...look }) {
  const run = () => openEditor(tool, open, title, body);
  return button(open.caption, run, { name: open.id, whyNot: open.why_not, ...look });
}

/** @param {Tracker} tool @param {py.kosmos.tracker.Wielding} wielding */
export const wieldFields = (tool, { weapon, holds_back }) =>
  html`${field(tool, weapon)}${holds_back ? field(tool, holds_back) : hint(tool.words.only_stuns)}`;

/** @param {Tracker} tool */
export const overridesHeading = ({ words }) =>
  html`<div><h3>${words.overrides}</h3><div class="gw-hint">${words.overrides_hint}</div></div>`;

/** @param {py.kosmos.tracker.Explained} thing */
export const explained = ({ name, effects, card }) =>
  html`<div><strong data-card=${card || nothing} tabindex=${card ? 0 : nothing}>${name}</strong>
    <span class="gw-hint">${effects}</span></div>`;

/** @param {Tracker} tool @param {Dialog} dialog */
export function personEditor(tool, dialog) {
  const { words } = tool;
  const one = tool.view.person_editor;
  if (!one) return nothing;
  // What comes of a deed is shown on the page behind the dialog.
  const after = () => dialog.close();
  /** @param {py.kosmos.tracker.SkillRow} row */
  const skill = ({ die, specialty, toggle }) =>
    html`<div class="gw-tracker__skill">${field(tool, die)}
      <button type="button" class="gw-button gw-icon-button" aria-pressed=${specialty} ?disabled=${!die.value}
        aria-label=${toggle.caption} title=${toggle.caption}
        @click=${() => tool.send(toggle.command)}>${specialty ? "★" : "☆"}</button>
    </div>`;
  const injuries = [
    fields(tool, one.injuries),
    actionMenu(tool, words.add_injury, one.more_injuries, "injury"),
  ];
  return html`<div class="gw-stack">
    ${one.tactic ? field(tool, one.tactic) : nothing}
    ${wieldFields(tool, one.wielding)}${factors(tool, words.circumstances, one.factors)}
    <div class="gw-row">${one.deeds.map((deed) => actionButton(tool, deed, { after }))}</div>
    ${overridesHeading(tool)}${pair(fields(tool, [...one.numbers, one.state]))}
    ${pair(fields(tool, one.flags))}${pair(fields(tool, [one.name, one.place]))}
    <div>
      ${fold(words.skills, pair(one.skills.map(skill)), "skills")}
      ${fold(words.injuries, injuries, "injuries")}
      ${one.traits.length ? fold(words.traits, html`<div>${one.traits.map(explained)}</div>`, "traits") : nothing}
    </div>
    <div class="gw-row">${recordRow(tool, "character", one)}
      ${actionButton(tool, one.remove, { look: "danger", icon: "bin", after })}</div>
  </div>`;
}

/** @param {Tracker} tool @param {string} title @param {py.kosmos.tracker.Factor[]} list */
function factors(tool, title, list) {
  /** @param {py.kosmos.tracker.Factor} factor */
  const toggle = ({ id, on, about: { name, effects }, toggle: { command } }) =>
    html`<button type="button" class="gw-button" data-factor=${id} aria-pressed=${on} title=${effects || nothing}
      @click=${() => tool.send(command)}>${on ? "✓ " : ""}${name}</button>`;
  /** @param {string} label @param {py.kosmos.tracker.Factor[]} some */
  const group = (label, some) =>
    html`<div class="gw-tracker__factors" role="group" aria-label=${label}>${some.map(toggle)}</div>`;
  const [usual, minor] = [false, true].map((kind) => list.filter((each) => each.minor === kind));
  const { conditions } = tool.words;
  return html`<div class="gw-field"><span aria-hidden="true">${title}</span>${group(title, usual)}
    ${usual.filter(({ on }) => on).map(({ about }) => explained(about))}
    ${minor.length ? fold(conditions, group(conditions, minor), "conditions") : nothing}</div>`;
}

/** @param {Tracker} tool @param {() => unknown} [more] What else the dialog holds. */
export const sceneButton = (tool, more = () => nothing) =>
  editorButton(tool, tool.view.edit_scene, (dialog) => [sceneEditor(tool, dialog), more()], {
    icon: "edit",
  });

/** @param {Tracker} tool @param {Dialog} dialog */
function sceneEditor(tool, dialog) {
  const { words } = tool;
  const scene = tool.view.scene_editor;
  if (!scene) return nothing;
  /** @param {SubmitEvent} event */
  const note = async (event) => {
    event.preventDefault();
    const text = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("text"));
    if (await tool.send(filled(scene.note, text))) dialog.close();
  };
  return html`${fields(tool, scene.conduct)}${factors(tool, words.for_everyone, scene.factors)}
    <form class="gw-stack" @submit=${note}>
      <label class="gw-field"><span>${words.note}</span>
        <textarea name="text" rows="2" maxlength="1000" required></textarea></label>
      <button class="gw-button" data-action="note">${scene.note.caption}</button>
    </form>
    ${
      scene.round && scene.turn
        ? html`<h3>${words.overrides}</h3>
          <div class="gw-row">${field(tool, scene.round)}${captioned(tool, scene.turn)}</div>`
        : nothing
    }`;
}
