// An order while it is being written. See `tools/seat/writing.py`.

import { actionButton, field, fields } from "../controls/actions.js";
import { button } from "../controls/buttons.js";
import { copyText } from "../controls/clipboard.js";
import { notify } from "../controls/notice.js";
import { html, nothing } from "../lit.js";

/** @typedef {import("./index.js").SeatPage} Page */

/** @param {string} name @param {string} title @param {unknown[]} content */
const fold = (name, title, content) =>
  content.length
    ? html`<details class="gw-fold" data-fold=${name}><summary>${title}</summary>
        <div class="gw-stack">${content}</div></details>`
    : nothing;

/** @param {Page} page @param {py.seat.OrderView} order */
export function orderCard(page, { planned, menu, standing, reply }) {
  const { words } = page;
  return html`${planned.map((each) => plannedAction(page, each))}
    ${menu ? menuView(page, menu, planned.length ? words.choose_more : words.choose) : nothing}
    ${reply ? [fold("standing", words.standing, fields(page, standing)), replyView(page, reply)] : nothing}`;
}

/** @param {Page} page @param {py.seat.Planned} planned */
function plannedAction(page, { text, take_back, dice, mistake }) {
  const typing = dice
    ? html`${field(page, dice)}${dice.value ? html`<p class="gw-hint">${page.words.dice_hint}</p>` : nothing}`
    : nothing;
  return html`<div class="gw-seat__planned">
    <div><strong>${text}</strong>${actionButton(page, take_back, { icon: "close", bare: true })}</div>
    ${typing}${mistake ? html`<p class="gw-mistake" role="alert">${mistake}</p>` : nothing}
  </div>`;
}

/** @param {Page} page @param {py.frame.seats.Menu} menu @param {string} question */
function menuView(page, menu, question) {
  const others = menu.others.map((each) => actionButton(page, each));
  const more = [
    ...fields(page, menu.folded),
    ...(others.length ? [html`<div class="gw-seat__others">${others}</div>`] : []),
  ];
  return html`<h4>${question}</h4>
    ${menu.modes ? field(page, menu.modes) : nothing}${fields(page, menu.fields)}
    ${menu.offers.map((each) => offer(page, each))}
    ${menu.notes.map((note) => html`<p class="gw-hint">${note}</p>`)}
    ${fold("particulars", page.words.particulars, more)}`;
}

/** @param {Page} page @param {py.controls.Action} action */
function offer(page, { id, caption, command, why_not, odds, cost }) {
  const chances = odds.map(
    ({ name, text, tone }) => html`<span data-tone=${tone}><b>${text}</b> ${name}</span>`,
  );
  return html`<button type="button" class="gw-seat__offer" data-action=${id}
    aria-disabled=${why_not ? "true" : nothing} @click=${() => why_not || page.send(command)}>
    <span><strong>${caption}</strong><small>${cost}</small></span>
    <span>${why_not || chances}</span>
  </button>`;
}

/** @param {Page} page @param {py.seat.Reply} reply */
function replyView(page, { text, why_not }) {
  const { words } = page;
  const copy = async () => {
    // Dice that were typed a moment ago belong in it.
    const latest = page.settled().then(() => page.view?.order?.reply?.text || Promise.reject());
    const copied = await copyText(latest).catch(() => false);
    notify(copied ? words.copied : words.not_copied, { alarm: !copied });
  };
  return html`${
    why_not
      ? nothing
      : html`<textarea class="gw-seat__reply" readonly rows="3" data-field="reply"
          aria-label=${words.your_order} .value=${text}></textarea>`
  }
    ${button(words.copy_reply, copy, { icon: "copy", look: "primary", name: "copy-reply", whyNot: why_not })}
    <p class="gw-hint">${why_not || words.reply_hint}</p>`;
}
