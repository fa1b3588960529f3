// The banner on a sheet whose address ends in `#roll…`: the game master asks for one roll.

import { button } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { report } from "../../controls/notice.js";
import { manageSaves } from "../../frame/choosing.js";
import { html, nothing } from "../../lit.js";

/** @typedef {{session: import("../../frame/session.js").Session, update: () => void}} Sheet */

/** The last answer, and what it was for. @type {WeakMap<Sheet, {key: unknown[], answer?: unknown}>} */
const asked = new WeakMap();

/** @param {Sheet} sheet */
function dismiss(sheet) {
  history.replaceState(history.state, "", location.href.split("#")[0]);
  sheet.update();
}

/** What the address asks of this sheet. It is asked again whenever the sheet changes. @param {Sheet} sheet @returns {unknown} */
export function calledRoll(sheet) {
  const { session } = sheet;
  const code = /^#roll(\d.*)/s.exec(location.hash)?.[1];
  if (!code) return undefined;
  const [last, key] = [asked.get(sheet), [code, session.save.state, session.options]];
  if (last?.key.every((part, place) => part === key[place])) return last.answer;
  const now = { key, answer: last?.key[0] === code ? last.answer : undefined };
  asked.set(sheet, now);
  session.inTurn(async () => {
    now.answer = await session.request("ask", { question: "called", args: { code } }).catch(report);
  });
  return now.answer;
}

/**
 * @param {Sheet} sheet
 * @param {{asked: string, note: string}} called
 * @param {{caption: string, roll: (from: HTMLElement) => unknown}[]} rolls
 */
export function calledBanner(sheet, { asked, note }, rolls) {
  const { session } = sheet;
  const words = session.about.sharing;
  const ready = Boolean(session.card) && rolls.length > 0;
  const look = rolls.length > 1 ? undefined : "primary";
  return html`<div class="gw-banner gw-called" data-banner="called" role="status">
    <span><small>${words.you_are_asked}</small><strong>${asked}</strong>${note ? html`<q>${note}</q>` : nothing}
      ${ready ? nothing : words.no_sheet}</span>
    <div class="gw-row">
      ${ready ? rolls.map(({ caption, roll }) => button(caption, roll, { icon: "die", look, name: "called-roll" })) : nothing}
      ${button(words.another_sheet, () => manageSaves(session), { look: "quiet", name: "another-sheet" })}
      ${button(captions.close, () => dismiss(sheet), { icon: "close", bare: true, name: "dismiss-call" })}
    </div>
  </div>`;
}
