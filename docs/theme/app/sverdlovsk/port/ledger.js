// The crew's page of the ledger.

import { actionButton, field } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { copyPost } from "../../frame/posting.js";
import { html, nothing } from "../../lit.js";

/** @typedef {import("./index.js").PortTool} Tool */
/** @typedef {py.sverdlovsk.port.Berth} Berth */

/** @param {Tool} tool @param {Berth} berth */
export function ledger(tool, { ledger: { lines } }) {
  const { words } = tool;
  /** @param {py.sverdlovsk.port.LedgerLine} line */
  const row = ({ what, amount, gain, balance }) =>
    html`<tr data-trend=${gain ? "better" : nothing}><th scope="row">${what}</th>
      <td><b>${amount}</b></td><td><span>${balance}</span></td></tr>`;
  const heads = [words.column_what, words.column_amount, words.column_balance];
  return html`<div class="gw-row">
      ${button(words.own_entry, () => ownEntry(tool), { icon: "plus", name: "own-entry" })}
      ${button(captions.copy_post, () => copyPost(tool.session), { icon: "copy", look: "quiet", name: "post" })}
    </div>
    ${
      lines.length
        ? html`<table class="gw-comparison gw-ledger">
            <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
            <tbody>${lines.map(row)}</tbody></table>`
        : html`<p class="gw-hint">${words.no_lines}</p>`
    }`;
}

/** @param {Tool} tool */
function ownEntry(tool) {
  return tool.dialog(tool.words.own_entry, ({ close }) => {
    const page = tool.view.berth?.ledger;
    if (!page) return nothing;
    const after = () => {
      close();
      tool.send(page.clear.command);
    };
    // The sum that is being typed has not reached Python yet, so Python is the one to refuse.
    const enter = { ...page.enter, why_not: null, cost: "" };
    return html`<div class="gw-own-entry gw-stack">${field(tool, page.note)}${field(tool, page.amount)}
      <div>${actionButton(tool, enter, { look: "primary", after })}</div></div>`;
  });
}
