// The one card that always shows what comes next: the opening, an action, or a decision.

import { checkField, numberField, segmented, selectField } from "../../controls/fields.js";
import { html, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { heldRolls } from "../held-rolls.js";
import { commandButton, fold, wieldFields } from "./controls.js";

/** @typedef {import("./controls.js").Tool} Tool */

/** @param {Tool} tool */
export function desk(tool) {
  const { view } = tool;
  if (view.encounters.length) return nothing;
  let content;
  if (view.held) content = heldRolls(view.held, (command) => tool.send(command));
  else if (view.last_chance) content = lastChance(tool, view.last_chance);
  else if (view.phase === "setup") content = opening(tool, view.opening);
  else {
    const over = view.phase === "over" ? aftermath(tool) : nothing;
    content = html`${over}${view.desk ? action(tool, view.desk) : nothing}`;
  }
  return html`<div class="gw-card gw-stack gw-next-action" ?data-grave=${view.last_chance}>${content}</div>`;
}

/** @param {Tool} tool @param {any} choices */
export function opening(tool, { first, sides, ambusher, ambushers }) {
  const { words, view } = tool;
  /** @param {object} choice */
  const set = (choice) => tool.send({ do: "set_opening", first, ...choice });
  return html`<div class="gw-field"><span aria-hidden="true">${words.first}</span>
      ${segmented(words.first, first, sides, (id) => set({ first: id }), { name: "first" })}</div>
    ${selectField(words.ambush, ambusher, ambushers, (id) => set({ ambusher: id }), { name: "ambusher" })}
    <div class="gw-tracker__buttons">
      ${commandButton(tool, view.steps.start, "primary")}${tool.deadlinessButton(words.tactic)}
    </div>`;
}

/** @param {Tool} tool */
export function aftermath(tool) {
  const { steps } = tool.view;
  return html`<div class="gw-tracker__buttons gw-tracker__aftermath">
    ${tool.carryBackButton("primary")}${commandButton(tool, steps.next_day)}
    ${commandButton(tool, steps.next_fight)}
    ${steps.start.why_not ? nothing : commandButton(tool, steps.start)}
  </div>`;
}

/** @param {Tool} tool @param {any} prompt */
export function lastChance(tool, prompt) {
  return html`<div role="alert"><h3>${prompt.title}</h3>${prompt.text}</div>
    ${chances(prompt.chances)}
    <div class="gw-tracker__buttons">
      ${commandButton(tool, prompt.spend, "primary")}${commandButton(tool, prompt.accept, "danger")}
    </div>`;
}

/** @param {Tool} tool @param {any} act */
export function action(tool, act) {
  const { words } = tool;
  const dice = act.attempts.map((/** @type {any} */ each) => each.die).join(` ${words.against} `);
  const switchMode = (/** @type {string} */ mode) => tool.plan({ mode });
  return html`<div class="gw-form__title" aria-live="polite"><h3>${act.title}</h3><span>${dice}</span></div>
    ${essentials(tool, act)}
    ${chances(act.chances)}${bar(act.bar)}
    <div class="gw-tracker__buttons" ?data-one-line=${act.others.length < 2}>
      ${commandButton(tool, act.roll, "primary")}
      ${act.others.map((/** @type {any} */ other) => commandButton(tool, other))}
    </div>
    ${act.notes.map((/** @type {string} */ note) => html`<p class="gw-hint">${note}</p>`)}
    ${act.modes.length > 1 ? segmented(words.action, act.mode, act.modes, switchMode, { name: "mode" }) : nothing}
    ${act.hint ? html`<p class="gw-hint">${act.hint}</p>` : nothing}
    ${fold(act.fields.aims ? words.particulars : words.more, particulars(tool, act), "particulars")}`;
}

/** @param {any[]} list */
export function chances(list) {
  if (!list.length) return nothing;
  return html`<div class="gw-tracker__chances">${list.map(
    ({ name, text, tone }) => html`<div data-tone=${tone}><span>${name}</span><b>${text}</b></div>`,
  )}</div>`;
}

/** @param {{id: string, share: number, text: string}[]} parts */
function bar(parts) {
  if (!parts.length) return nothing;
  return html`<div class="gw-share-bar" role="img" aria-label=${parts.map(({ text }) => text).join("; ")}>
    ${parts.map(({ id, share, text }) => html`<i data-part=${id} title=${text} style="flex-grow: ${share}"></i>`)}
  </div>`;
}

/** The choices without which the action means nothing. @param {Tool} tool @param {any} act */
function essentials(tool, { fields, roll: { command } }) {
  const { words } = tool;
  if (fields.patients?.length > 1) {
    const choose = (/** @type {string} */ patient) => tool.plan({ patient });
    return selectField(words.patient, command.target, fields.patients, choose, { name: "patient" });
  }
  if (!fields.skills) return nothing;
  return html`<div class="gw-tracker__pair">
    ${selectField(words.skill, command.skill, fields.skills, (skill) => tool.plan({ skill }), { name: "skill" })}
    ${numberField(words.difficulty, command.difficulty, (difficulty) => tool.plan({ difficulty }), { name: "difficulty" })}
  </div>`;
}

/** @param {Tool} tool @param {any} act */
function particulars(tool, { fields, attempts, roll: { command } }) {
  const { words } = tool;
  /** @param {string} name */
  const planned = (name) => (/** @type {unknown} */ value) => tool.plan({ [name]: value });
  /** @param {string} name @param {any[] | undefined} choices */
  const select = (name, choices) =>
    choices?.length
      ? selectField(words[name], command[name], choices, planned(name), { name })
      : nothing;
  /** @param {string} name */
  const number = (name) => numberField(words[name], command[name], planned(name), { name });
  /** @param {{id: string, name: string}} gear */
  const useUp = ({ id, name }) => {
    const others = command.using.filter((/** @type {string} */ each) => each !== id);
    const change = (/** @type {boolean} */ on) =>
      tool.plan({ using: on ? [...others, id] : others });
    return checkField(name, command.using.includes(id), change, { name: `use-${id}` });
  };
  return html`<div class="gw-tracker__pair">${attempts.map(working)}</div>
    ${select("helper", fields.helpers)}${select("aim", fields.aims)}
    ${fields.wielding ? wieldFields(tool, fields.wielding) : nothing}
    ${fields.gear.map(useUp)}
    ${
      fields.resists
        ? checkField(words.strikes_back, fields.strikes_back, planned("strikes_back"), {
            name: "strikes-back",
          })
        : nothing
    }
    <div class="gw-tracker__pair">${number("modifier")}${fields.resists ? number("their_modifier") : nothing}</div>`;
}

/** A modifier that does not apply stays in view and says why. @param {any} attempt */
export function working({ label, die, lines }) {
  /** @param {any} line */
  const shown = ({ text, why_not, link }) => {
    const named = link ? html`<a href=${pageUrl(link)}>${text}</a>` : text;
    return why_not ? html`<div><s>${named}</s> ${why_not}</div>` : html`<div>${named}</div>`;
  };
  return html`<div class="gw-form__working"><strong>${label}: ${die}</strong>${lines.map(shown)}</div>`;
}
