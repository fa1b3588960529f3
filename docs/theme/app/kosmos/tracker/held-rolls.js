// Rolls that wait for a token reroll or for acceptance. See `tools/kosmos/tracker/decisions.py`.

import { actionButton, field, filled } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialog.js";
import { html, keyed, nothing } from "../../lit.js";

/** @typedef {import("./page.js").Tracker} Tracker */

/** @param {Tracker} tool @param {py.kosmos.tracker.HeldRolls} held */
export function heldRolls(tool, { title, rolls, outcome, accept, afresh }) {
  return html`<div class="gw-held gw-stack" role="group" aria-label=${title}>
    <h3>${title}</h3>
    <div class="gw-held__rolls">${rolls.map((roll) => heldRoll(tool, roll))}</div>
    <div class="gw-held__outcome" role="status">
      <small>${tool.words.if_accepted}</small>${outcome.map((line) => html`<div>${line}</div>`)}
    </div>
    ${actionButton(tool, accept, { look: "primary", after: () => afresh && tool.send(afresh) })}
  </div>`;
}

/** @param {Tracker} tool @param {py.kosmos.tracker.ShownRoll} roll */
function heldRoll(tool, roll) {
  return html`<div class="gw-held__roll" role="group" aria-label=${roll.label} data-who=${roll.who}>
    <div class="gw-held__head"><span>${roll.label}</span>
      ${button(roll.set_total.caption, () => askTotal(tool, roll), { icon: "edit", bare: true, name: "set-total" })}</div>
    ${keyed(
      `${roll.label} ${roll.total} ${roll.outdone}`,
      html`<div class="gw-held__throw">
        <strong data-roll-result data-total=${roll.total}>${roll.shown_total}</strong>
        <span>${roll.dice.map(thrownDie)}${roll.modifier ? html`<b>${roll.modifier}</b>` : nothing}</span>
      </div>`,
    )}
    ${roll.modifiers.length ? html`<small>${roll.modifiers.join(" · ")}</small>` : nothing}
    ${roll.outdone ? html`<small>${roll.outdone}</small>` : nothing}
    ${roll.critical ? html`<span class="gw-chip gw-held__critical">${roll.critical}</span>` : nothing}
    ${roll.pay ? field(tool, roll.pay) : nothing}${roll.reroll ? actionButton(tool, roll.reroll) : nothing}
  </div>`;
}

/** @param {py.kosmos.tracker.ThrownDie} die */
const thrownDie = ({ name, faces, kept }) =>
  html`<span class="gw-held__die"><small>${name}</small>
    ${kept ? html`<b>${faces.join("+")}</b>` : html`<s>${faces.join("+")}</s>`}</span>`;

/** @param {Tracker} tool @param {py.kosmos.tracker.ShownRoll} roll */
function askTotal(tool, roll) {
  const { words } = tool;
  return openDialog(roll.set_total.caption, ({ close }) => {
    /** @param {SubmitEvent} event */
    const submit = (event) => {
      event.preventDefault();
      const total = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("total");
      close();
      tool.send(filled(roll.set_total, Number(total)));
    };
    return html`<form class="gw-stack" @submit=${submit}>
      <label class="gw-field"><span>${roll.label}. ${words.new_total}</span>
        <input type="number" name="total" required autofocus .value=${String(roll.total)} /></label>
      <button class="gw-button gw-button--primary">${words.apply}</button>
    </form>`;
  });
}
