// The game master's dialogs: one for a combatant, one for the scene.

import { button } from "../../controls/buttons.js";
import {
  checkField,
  numberField,
  segmented,
  selectField,
  textField,
} from "../../controls/fields.js";
import { html, nothing } from "../../lit.js";
import { fold, wieldFields } from "./controls.js";

/** @typedef {import("./controls.js").Tool} Tool */
/** @typedef {import("../../controls/dialog.js").Dialog} Dialog */

/** @param {Tool} tool @param {Dialog} dialog */
export function sheetEditor(tool, dialog) {
  const { words } = tool;
  const one = tool.view.editor;
  const who = one.id;
  /** @param {string} action @param {object} fields @param {string} [merge] */
  const change = (action, fields, merge) => tool.send({ do: action, who, ...fields }, { merge });
  /** What comes of these is shown on the page behind the dialog. @param {object} command */
  const sendAndClose = async (command) => (await tool.send(command)) && dialog.close();
  /** @param {any} offered */
  const deed = ({ id, label, command, why_not }) =>
    button(label, () => sendAndClose(command), { whyNot: why_not, name: id });
  /** @param {any} count */
  const number = ({ id, name, value, min, max }) =>
    numberField(name, value, (n) => change("set_number", { number: id, value: n }), {
      name: id,
      min,
      max,
    });
  /** @param {any} mark */
  const flag = ({ id, name, on }) =>
    checkField(name, on, (value) => change("set_flag", { flag: id, value }), { name: id });
  const place = (/** @type {string} */ to) => change("move", { to, ruled: true });
  const rename = (/** @type {string} */ name) => change("rename", { name }, `name ${who}`);
  return html`<div class="gw-stack gw-tracker__editor">
    ${wieldFields(tool, one.wielding)}
    ${factors(tool, words.circumstances, one.factors, who)}
    <div class="gw-row">${one.buttons.map(deed)}</div>
    <div><h3>${words.overrides}</h3><div class="gw-hint">${words.overrides_hint}</div></div>
    <div class="gw-tracker__pair">
      ${one.numbers.map(number)}
      ${selectField(words.state, one.state, one.states, (state) => change("set_state", { state }), { name: "state" })}
    </div>
    <div class="gw-tracker__pair">${one.flags.map(flag)}</div>
    <div class="gw-tracker__pair">
      ${textField(words.name, one.name, rename, { name: "name" })}
      ${
        one.places
          ? selectField(words.field_place, one.place, one.places, place, { name: "place" })
          : selectField(words.side, one.side, one.sides, (side) => change("set_side", { side }), {
              name: "side",
            })
      }
    </div>
    <div>
      ${fold(words.skills, skills(one, change), "skills")}
      ${fold(words.injuries, injuries(tool, one, change), "injuries")}
      ${one.traits.length ? fold(words.traits, html`<div>${one.traits.map(explained)}</div>`, "traits") : nothing}
    </div>
    ${button(words.remove, () => sendAndClose({ do: "remove", who }), { look: "danger", icon: "bin", name: "remove" })}
  </div>`;
}

/** @param {{name: string, effects: string}} thing */
const explained = ({ name, effects }) =>
  html`<div><strong>${name}</strong> <span class="gw-hint">${effects}</span></div>`;

/** @param {any} one @param {(action: string, fields: object) => unknown} change */
function skills(one, change) {
  /** @param {any} skill */
  const row = ({ id, name, sides, specialty, specialty_label }) => {
    /** @param {object} changes */
    const set = (changes) => change("set_skill", { skill: id, sides, specialty, ...changes });
    return html`<div class="gw-tracker__skill">
      ${selectField(name, sides, one.dice, (chosen) => set({ sides: chosen }), { name: id })}
      <button type="button" class="gw-button gw-icon-button" aria-pressed=${specialty} ?disabled=${!sides}
        aria-label=${specialty_label} title=${specialty_label}
        @click=${() => set({ specialty: !specialty })}>${specialty ? "★" : "☆"}</button>
    </div>`;
  };
  return html`<div class="gw-tracker__pair">${one.skills.map(row)}</div>`;
}

/** @param {Tool} tool @param {any} one @param {(action: string, fields: object) => unknown} change */
function injuries(tool, one, change) {
  /** @param {string} injury @param {string} scar */
  const set = (injury, scar) => injury && change("set_injury", { injury, scar });
  return html`${one.injuries.map((/** @type {any} */ { id, name, scar }) =>
    selectField(name, scar, one.scars, (chosen) => set(id, chosen)),
  )}${selectField(tool.words.add_injury, "", one.more_injuries, (id) => set(id, "temporary"), { name: "injury" })}`;
}

/** @param {Tool} tool @param {string} title @param {any[]} list @param {string} who */
function factors(tool, title, list, who) {
  /** @param {any} factor */
  const toggle = ({ id, name, on, effects }) =>
    html`<button type="button" class="gw-button" data-factor=${id} aria-pressed=${on} title=${effects || nothing}
      @click=${() => tool.send({ do: "set_factor", who, factor: id, holds: !on })}>${on ? "✓ " : ""}${name}</button>`;
  /** @param {string} label @param {any[]} some */
  const group = (label, some) =>
    html`<div class="gw-tracker__factors" role="group" aria-label=${label}>${some.map(toggle)}</div>`;
  const [usual, minor] = [false, true].map((kind) => list.filter((each) => each.minor === kind));
  const { conditions } = tool.words;
  return html`<div class="gw-field"><span aria-hidden="true">${title}</span>${group(title, usual)}
    ${usual.filter(({ on }) => on).map(explained)}
    ${minor.length ? fold(conditions, group(conditions, minor), "conditions") : nothing}</div>`;
}

/** @param {Tool} tool @param {Dialog} dialog */
export function sceneEditor(tool, dialog) {
  const { words, view } = tool;
  const { round, turn, sides } = view.editor;
  /** @param {object} changes */
  const setTurn = (changes) => tool.send({ do: "set_turn", round, turn, ...changes });
  /** @param {SubmitEvent} event */
  const note = async (event) => {
    event.preventDefault();
    const text = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("text"));
    if (await tool.send({ do: "note", text })) dialog.close();
  };
  return html`${factors(tool, words.for_everyone, view.editor.factors, "")}
    <form class="gw-stack" @submit=${note}>
      <label class="gw-field"><span>${words.note}</span>
        <textarea name="text" rows="2" maxlength="1000" required></textarea></label>
      <button class="gw-button" data-action="note">${words.write_note}</button>
    </form>
    ${
      view.phase === "fighting"
        ? html`<h3>${words.overrides}</h3>
          <div class="gw-row">
            ${numberField(words.round, round, (n) => setTurn({ round: n }), { name: "round", min: 1 })}
            <div class="gw-field"><span aria-hidden="true">${words.turn}</span>
              ${segmented(words.turn, turn, sides, (id) => setTurn({ turn: id }), { name: "turn" })}</div>
          </div>`
        : nothing
    }`;
}
