// The card in which a fitting tool sets its ship beside another, kept in the option `rival`.

import { html } from "../lit.js";
import { card, fillingButton, iconButton } from "./building.js";
import { button } from "./buttons.js";
import { comparisonTable } from "./comparison.js";
import { picking } from "./picker.js";

/** @param {import("../frame/saved-tool.js").SavedTool<"kosmos-ship" | "sverdlovsk-ship">} tool */
export function comparisonCard(tool) {
  const { words, session } = tool;
  const { table, pin, saved, stop } = tool.view.comparing;
  const ours = () => session.inTurn(async () => [(await session.whole()).state]);
  const theirs = async () => {
    const chosen = await tool.pickSave(session.kind, words.compare, { look: true });
    return chosen && [chosen.state, chosen.packs];
  };
  const ready = picking(tool, words.compare, { list: "rival" });
  const body = html`${table ? comparisonTable(table) : html`<p class="gw-hint">${words.compare_hint}</p>`}
    <div class="gw-row">${fillingButton(tool, pin, ours)}${fillingButton(tool, saved, theirs)}
      ${button(words.with_ready, ready, { name: "compare-ready" })}</div>`;
  return card(words.compare, body, iconButton(tool, table && stop), "comparison");
}
