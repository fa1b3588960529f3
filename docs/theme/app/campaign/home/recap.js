// An evening as a post. Python leaves out all that the players may not know.

import { button } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { openDialog } from "../../controls/dialog.js";
import { checkField, segmented } from "../../controls/fields.js";
import { report } from "../../controls/notice.js";
import { copy, lastMarkup, MARKUP_KEY, MARKUPS } from "../../frame/sharing.js";
import { html } from "../../lit.js";
import { store } from "../../storage/store.js";
import { askHome, words } from "../words.js";

/** @param {string} heading @param {import("./journal.js").Chapter[]} evening */
export async function showRecap(heading, evening) {
  const chapters = evening.map(({ scene, events }) => ({ title: scene?.title ?? "", events }));
  const chosen = { markup: await lastMarkup(), whole: false };
  const write = () => askHome("recap", { heading, chapters, ...chosen });
  let post = await write();
  openDialog(words.recap, ({ update }) => {
    /** @param {Partial<typeof chosen>} change */
    const choose = async (change) => {
      Object.assign(chosen, change);
      store.set(MARKUP_KEY, chosen.markup).catch(() => {});
      post = (await write().catch(report)) ?? "";
      update();
    };
    const markups = MARKUPS.map((id) => ({ id, name: captions[id] }));
    return html`<p class="gw-hint">${words.recap_hint}</p>
      <div class="gw-row">
        ${segmented(captions.post, chosen.markup, markups, (markup) => choose({ markup }), { name: "markup" })}
        ${checkField(words.with_logs, chosen.whole, (whole) => choose({ whole }), { name: "whole" })}
      </div>
      <textarea class="gw-post" readonly rows="12" data-field="post" aria-label=${captions.post} .value=${post}></textarea>
      ${button(captions.copy_post, () => copy(post), { icon: "copy", look: "primary", name: "copy-post" })}`;
  });
}
