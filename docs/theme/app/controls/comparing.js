// The card in which a fitting tool sets its ship beside another, kept in the option `rival`.

import { html, nothing } from "../lit.js";
import { card } from "./building.js";
import { button } from "./buttons.js";
import { comparisonTable } from "./comparison.js";

/**
 * @param {import("../frame/saved-tool.js").SavedTool} tool
 * @param {() => Promise<string | undefined>} pickReady Gives the id of a ready ship.
 */
export function comparisonCard(tool, pickReady) {
  const { view, words, session } = tool;
  /** @param {unknown} rival */
  const compare = (rival) => rival && tool.setOptions({ rival });
  const pin = () => session.inTurn(async () => session.save.state).then(compare);
  const withSaved = async () =>
    compare((await tool.pickSave(session.kind, words.compare, { look: true }))?.state);
  const withReady = async () => {
    const id = await pickReady();
    if (id) compare(await tool.ask("ready_ship", { id }));
  };
  const stop = () => tool.setOptions({ rival: null });
  const body = html`${view.comparison ? comparisonTable(view.comparison) : html`<p class="gw-hint">${words.compare_hint}</p>`}
    <div class="gw-row">${button(words.pin, pin, { name: "pin" })}
      ${button(words.with_saved, withSaved, { name: "compare-saved" })}
      ${button(words.with_ready, withReady, { name: "compare-ready" })}</div>`;
  const close = view.comparison
    ? button(words.stop_comparing, stop, { icon: "close", bare: true })
    : nothing;
  return card(words.compare, body, close, "comparison");
}
