// The form in which a player makes up a skill, an edge, a flaw or a piece of gear.

import { button } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialog.js";
import { checkField, numberField, selectField, textField } from "../../controls/fields.js";
import { html, nothing } from "../../lit.js";

/** @typedef {{to: string, add: number, when: string[]}} Effect */

const MOST_EFFECTS = 6;

/**
 * @param {import("./index.js").CharacterTool} tool
 * @param {"skill" | import("./holdings.js").Kind} kind
 * @param {string} [id] Of an invention to rewrite.
 */
export async function invent(tool, kind, id = "") {
  const { words } = tool;
  const form = await tool.ask("invention", { id });
  if (!form) return;
  const { name = "", text = "", effects = [], ...traits } = form.entry ?? {};
  const { size = "ordinary", weapon = "", one_use = false, nonlethal = false } = traits;
  /** @type {Record<string, any> & {effects: Effect[]}} */
  const draft = { name, text, effects, size, weapon, one_use, nonlethal };
  let sending = false;

  /** @param {import("../../controls/dialog.js").Dialog} dialog */
  const body = (dialog) => {
    /** @param {object} target @param {object} change */
    const set = (target, change) => {
      Object.assign(target, change);
      dialog.update();
    };
    /** @param {string} field */
    const setter = (field) => (/** @type {unknown} */ value) => set(draft, { [field]: value });
    /** @param {Effect} effect */
    const effectRow = (effect) => html`<div class="gw-row gw-effect">
      ${selectField(words.effect_target, effect.to, form.targets, (to) => set(effect, { to }), { name: "to" })}
      ${numberField(words.effect_amount, effect.add, (add) => set(effect, { add }), { min: -20, max: 20, name: "add" })}
      ${selectField(words.effect_when, effect.when[0] ?? "", form.conditions, (when) => set(effect, { when: when ? [when] : [] }), { name: "when" })}
      ${button(words.remove, () => set(draft, { effects: draft.effects.filter((each) => each !== effect) }), { icon: "close", bare: true })}
    </div>`;
    const addEffect = () => {
      const effect = { to: form.targets[0].id, add: kind === "flaw" ? -1 : 1, when: [] };
      set(draft, { effects: [...draft.effects, effect] });
    };
    const gearFields = html`<div class="gw-row">
        ${selectField(words.size, draft.size, form.sizes, setter("size"), { name: "size" })}
        ${selectField(words.weapon, draft.weapon, form.weapons, setter("weapon"), { name: "weapon" })}
      </div>
      <div class="gw-row">${checkField(words.one_use, draft.one_use, setter("one_use"), { name: "one-use" })}
        ${draft.weapon ? checkField(words.nonlethal, draft.nonlethal, setter("nonlethal")) : nothing}</div>`;
    const keep = async () => {
      if (sending) return;
      sending = true;
      if (await tool.send({ do: "invent", kind, id, ...draft })) dialog.close();
      sending = false;
    };
    const canAdd = kind !== "skill" && draft.effects.length < MOST_EFFECTS;
    return html`${textField(words.title, draft.name, setter("name"), { name: "title" })}
      ${textField(words.description, draft.text, setter("text"), { name: "text", rows: 2, max: form.longest_text })}
      ${kind === "gear" ? gearFields : nothing}${draft.effects.map(effectRow)}
      ${canAdd ? button(words.add_effect, addEffect, { icon: "plus", name: "add-effect" }) : nothing}
      <p class="gw-hint">${words.invention_hint}</p>
      ${button(words.keep, keep, { look: "primary", name: "keep" })}`;
  };
  await openDialog(words[`invent_${kind}`] ?? words.invent_edge, body);
}
