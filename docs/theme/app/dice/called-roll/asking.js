// The game master's side of a link that asks for one roll.

import { button } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialog.js";
import { numberField, selectField, textField } from "../../controls/fields.js";
import { report } from "../../controls/notice.js";
import { addressOf, hasAddress } from "../../frame/links.js";
import { copy } from "../../frame/posting.js";
import { html, nothing } from "../../lit.js";
import { call } from "../../runtime/bridge.js";
import { pageUrl } from "../../runtime/site.js";

/** @typedef {py.Words["sharing"]} Words */

/** Whose sheet rolls in each game, and its page. */
const SHEETS = /** @type {const} */ ({
  kosmos: ["kosmos-character", "kosmos/tools/character/"],
  sverdlovsk: ["sverdlovsk-crew", "sverdlovsk/tools/crew/"],
});

/** @param {string} game @param {string[]} packs @param {Words} words */
async function askForRoll(game, packs, words) {
  const [kind, page] = SHEETS[/** @type {keyof typeof SHEETS} */ (game)];
  /** @type {Partial<py.frame.Call>} */
  const chosen = {};
  const write = async () => {
    const body = /** @type {const} */ ({ op: "ask", question: "draft_call", state: {} });
    return /** @type {py.frame.Draft} */ (
      await call(kind, { ...body, args: { ...chosen } }, { packs })
    );
  };
  let draft = await write();
  const link = (/** @type {py.frame.Draft} */ { code }) => addressOf(`roll${code}`, pageUrl(page));
  /** @param {py.frame.Draft} written */
  const message = (written) =>
    [written.call.note, written.asked, link(written)].filter(Boolean).join("\n");
  openDialog(words.ask_for_roll, ({ update }) => {
    /** @param {Partial<py.frame.Call>} change */
    const choose = async (change) => {
      Object.assign(chosen, change);
      draft = (await write().catch(report)) ?? draft;
      update();
    };
    const { check, difficulty, note } = draft.call;
    const checks = draft.checks.map(({ id, name }) => ({ id: String(id), name }));
    const range = { name: "difficulty", min: 1, max: draft.hardest };
    // A tap that follows typing must carry what was typed.
    const copyIt = () => copy(write().then(message)).catch(report);
    return html`<p class="gw-hint">${words.ask_hint}</p>
      <div class="gw-row gw-share-choices">
        ${selectField(words.check, check, checks, (check) => choose({ check }), { name: "check" })}
        ${numberField(words.difficulty, difficulty, (difficulty) => choose({ difficulty }), range)}
      </div>
      ${textField(words.note, note, (note) => choose({ note }), { name: "note" })}
      <textarea class="gw-post" readonly rows="4" data-field="call" aria-label=${words.ask_for_roll} .value=${message(draft)}></textarea>
      ${button(words.copy_call, copyIt, { icon: "link", look: "primary", name: "copy-call" })}`;
  });
}

/** @param {string} game @param {string[]} packs @param {Words} words */
export function askForRollButton(game, packs, words) {
  const open = () => askForRoll(game, packs, words).catch(report);
  const look = /** @type {const} */ ({ icon: "die", look: "quiet", name: "ask-for-roll" });
  return hasAddress ? button(words.ask_for_roll, open, look) : nothing;
}
