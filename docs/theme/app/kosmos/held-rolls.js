// Rolls that wait for a token reroll or for acceptance. The view is `tools/kosmos/held_rolls.py`,
// the commands are those of `kosmos/rerolls.py`, and a tool's style.css imports held-rolls.css.

import { button } from "../controls/buttons.js";
import { openDialog } from "../controls/dialog.js";
import { html, keyed, nothing } from "../lit.js";

/** @typedef {(command: object) => unknown} Send */

/** @param {any} view @param {Send} send */
export function heldRolls(view, send) {
  /** @param {SubmitEvent} event */
  const accept = (event) => {
    event.preventDefault();
    const paid = new FormData(/** @type {HTMLFormElement} */ (event.target)).getAll("pay");
    const withhold = view.rolls
      .filter((/** @type {any} */ roll) => roll.reward && !paid.includes(roll.who))
      .map((/** @type {any} */ roll) => roll.who);
    send({ do: "accept", withhold });
  };
  return html`<form class="gw-held gw-stack" aria-label=${view.title} @submit=${accept}>
    <h3>${view.title}</h3>
    <div class="gw-held__rolls">
      ${view.rolls.map((/** @type {any} */ roll) => heldRoll(roll, view.words, send))}
    </div>
    <div class="gw-held__outcome" role="status">
      <small>${view.words.if_accepted}</small>
      ${view.outcome.map((/** @type {string} */ line) => html`<div>${line}</div>`)}
    </div>
    <button class="gw-button gw-button--primary" data-action="accept">${view.words.accept}</button>
  </form>`;
}

/** @param {any} roll @param {Record<string, string>} words @param {Send} send */
function heldRoll(roll, words, send) {
  const reroll = () => send({ do: "reroll", who: roll.who });
  const overrule = async () => {
    const total = await askTotal(roll, words);
    if (total !== undefined) send({ do: "set_total", who: roll.who, total });
  };
  return html`<div class="gw-held__roll" role="group" aria-label=${roll.label} data-who=${roll.who}>
    <div class="gw-held__head"><span>${roll.label}</span>
      ${button(words.set_total, overrule, { icon: "edit", bare: true, name: "set-total" })}</div>
    ${keyed(
      `${roll.label} ${roll.total} ${roll.outdone}`,
      html`<div class="gw-held__throw">
        <strong data-roll-result data-total=${roll.total}>${roll.shown_total}</strong>
        <span>${roll.dice.map(thrownDie)}${roll.modifier ? html`<b>${roll.modifier}</b>` : nothing}</span>
      </div>`,
    )}
    ${roll.modifiers.length ? html`<small>${roll.modifiers.join(" · ")}</small>` : nothing}
    ${roll.outdone ? html`<small>${roll.outdone}</small>` : nothing}
    ${roll.critical ? html`<span class="gw-chip gw-held__critical">${words.critical}</span>` : nothing}
    ${
      roll.reward
        ? html`<label class="gw-field"><input type="checkbox" name="pay" value=${roll.who} checked />
            <span>${roll.reward}</span></label>`
        : nothing
    }
    ${roll.reroll ? button(roll.reroll, reroll, { whyNot: roll.why_no_reroll, name: "reroll" }) : nothing}
  </div>`;
}

/** @param {{name: string, faces: number[], kept: boolean}} die */
const thrownDie = ({ name, faces, kept }) =>
  html`<span class="gw-held__die"><small>${name}</small>
    ${kept ? html`<b>${faces.join("+")}</b>` : html`<s>${faces.join("+")}</s>`}</span>`;

/** @param {any} roll @param {Record<string, string>} words @returns {Promise<number | undefined>} */
function askTotal(roll, words) {
  return openDialog(words.set_total, ({ close }) => {
    /** @param {SubmitEvent} event */
    const submit = (event) => {
      event.preventDefault();
      close(Number(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("total")));
    };
    return html`<form class="gw-stack" @submit=${submit}>
      <label class="gw-field"><span>${roll.label}. ${words.new_total}</span>
        <input type="number" name="total" required autofocus .value=${String(roll.total)} /></label>
      <button class="gw-button gw-button--primary">${words.apply}</button>
    </form>`;
  });
}
