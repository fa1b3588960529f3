// An evening as a post. Python leaves out all that the players may not know.

import { openDialog } from "../../controls/dialog.js";
import { checkField } from "../../controls/fields.js";
import { report } from "../../controls/notice.js";
import { lastMarkup, markupField, postBox } from "../../frame/posting.js";
import { html } from "../../lit.js";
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
      post = (await write().catch(report)) ?? "";
      update();
    };
    return html`<p class="gw-hint">${words.recap_hint}</p>
      <div class="gw-row">
        ${markupField(chosen.markup, (markup) => choose({ markup }))}
        ${checkField(words.with_logs, chosen.whole, (whole) => choose({ whole }), { name: "whole" })}
      </div>
      ${postBox(post)}`;
  });
}
