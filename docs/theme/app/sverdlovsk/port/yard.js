// The shipyard: the deck to refit, the next hull, and the stores.

import { actionButton } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { meter } from "../../controls/meter.js";
import { partRow, picking } from "../../controls/picker.js";
import { html, nothing } from "../../lit.js";
import { deckPlan } from "../deck-plan.js";
import { portrait } from "../silhouettes.js";

/** @typedef {import("./index.js").PortTool} Tool */
/** @typedef {py.sverdlovsk.port.Berth} Berth */

/** @param {Tool} tool @param {Berth} berth */
export function yard(tool, { yard: { deck, unfit, stores, goal } }) {
  const { words } = tool;
  /** @param {py.sverdlovsk.DeckRoom} room */
  const pick = ({ number, kind }) => {
    const action = unfit.find(([room]) => room === number)?.[1];
    const label = action?.cost ? `${action.caption} · ${action.cost}` : words.unfit;
    const other = action && { label, run: () => tool.send(action.command) };
    const options = { group: kind === "empty" ? "" : kind, other };
    const what = { list: "module", compartment: number };
    return picking(tool, `${words.compartment} ${number}`, what, options)();
  };
  const trade = picking(tool, words.trade, { list: "class" });
  return html`<div class="gw-yard">
    <div class="gw-stack">${deckPlan(deck, { pick })}<p class="gw-hint">${words.deck_hint}</p></div>
    <div class="gw-stack">
      <h3>${words.another_hull}</h3>
      ${
        goal
          ? html`<div class="gw-yard__goal" data-team="blue">${portrait(goal.outline)}
              ${meter(goal.name, goal.saved, goal.price, { text: goal.text })}</div>`
          : nothing
      }
      <div>${button(words.trade, trade, { name: "trade" })}</div>
      <h3>${words.stores}</h3>
      ${stores.length ? nothing : html`<p class="gw-hint">${words.no_stores}</p>`}
      ${stores.map(({ part, sell }) => partRow(part, nothing, actionButton(tool, sell)))}
    </div></div>`;
}
