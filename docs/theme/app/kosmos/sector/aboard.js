// The ship: its stores, whatever holds it up, and the jobs in hand.

import { actionButton, filled } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { roll } from "../../dice/tray/index.js";
import { html, nothing } from "../../lit.js";
import { entries, latest } from "./entries.js";
import { openVoyage } from "./links.js";

/** @typedef {import("./index.js").KosmosSector} Tool */

/** @param {Tool} tool @param {py.kosmos.sector.EventRoll} best */
function rollButton(tool, { label, die, expression }) {
  /** @param {HTMLElement} from */
  const run = (from) => roll({ expression, game: "kosmos", label, packs: tool.packs, from });
  return button(`${label} · ${die}`, run, { look: "primary", icon: "die", name: "roll" });
}

/** @param {Tool} tool @param {py.kosmos.sector.Aboard} aboard */
function holdUp(tool, { event, roll: best, stranded }) {
  if (stranded) {
    return html`<div class="gw-sector__alert" role="alert" data-grave><p>${stranded.text}</p>
      ${actionButton(tool, stranded.call, { look: "primary" })}</div>`;
  }
  if (!event) return latest(tool, "aboard");
  return html`<div class="gw-sector__alert" role="alert">
    <div><small>${tool.words.on_the_way}</small><h3>${event.name}</h3></div>
    <p>${event.text}</p><b>${event.check}</b>${best ? rollButton(tool, best) : nothing}
    <div class="gw-thing__steps">${event.outcomes.map((each) => actionButton(tool, each))}</div></div>`;
}

/** @param {Tool} tool @param {py.kosmos.sector.Atlas} atlas */
export function aboardCard(tool, { aboard, set_ship, changes }) {
  const { words, session } = tool;
  const choose = async () => {
    const save = await tool.pickSave("kosmos-ship", set_ship.caption);
    if (save) await tool.send(filled(set_ship, save.state));
  };
  const another = button(set_ship.caption, choose, { icon: "folder", name: set_ship.id });
  if (!aboard) return html`<section class="gw-card">${another}</section>`;
  const inCampaign = session.card && !session.card.rehearsal;
  return html`<section class="gw-card gw-stack gw-sector__aboard">
    <header><h2>${aboard.name}</h2>
      ${inCampaign ? button(words.open_voyage, () => openVoyage(tool), { icon: "link", look: "quiet", name: "voyage" }) : nothing}</header>
    <dl class="gw-sector__gauges">${aboard.gauges.map(
      ({ id, name, value, low }) =>
        html`<div data-gauge=${id} ?data-low=${low}><dt>${name}</dt><dd>${value}</dd></div>`,
    )}</dl>
    ${holdUp(tool, aboard)}
    ${aboard.jobs.length ? html`<div class="gw-sector__group" data-group="in_hand"><h3>${words.in_hand}</h3>${entries(tool, aboard.jobs)}</div>` : nothing}
    ${changes ? another : nothing}
  </section>`;
}
