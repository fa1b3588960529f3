// Advancement: earning experience and spending it.

import { actionButton, field } from "../../controls/actions.js";
import { budget, card, iconButton, ruleNote } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { confirmed } from "../../controls/dialog.js";
import { partRow } from "../../controls/picker.js";
import { html, nothing } from "../../lit.js";
import { identity } from "./avatar.js";
import { addButton, heldButtons } from "./holdings.js";

/** @param {import("./index.js").CharacterTool} tool @param {py.kosmos.character.Growth} growth */
export function growth(
  tool,
  { experience, spent, rule, finish_job, skills, edge, flaws, history },
) {
  const { view, words } = tool;
  /** @param {py.kosmos.character.Purchase} offer */
  const offerButton = ({ id, caption, command, affordable }) => {
    const buy = async () =>
      (affordable || (await confirmed(words.on_credit, words.take_anyway))) && tool.send(command);
    return button(caption, buy, { name: id, look: affordable ? undefined : "quiet" });
  };
  /** @param {py.kosmos.character.GrowthRow} row */
  const offerRow = ({ skill, name, die, offers }) =>
    html`<div class="gw-growth-row" role="group" aria-label=${name} data-skill=${skill ?? nothing}>
      <span>${name} <b>${die}</b></span>${offers.map(offerButton)}</div>`;
  /** @param {[string, py.controls.Action]} purchase */
  const bought = ([text, takeBack]) =>
    html`<div class="gw-growth-row"><span>${text}</span>${iconButton(tool, takeBack, "undo")}</div>`;
  const earned = view.held.earned_edges.map((part) => partRow(part, heldButtons(tool, part)));
  const earning = html`<div class="gw-row gw-experience">
      <div class="gw-field"><span>${words.left}</span><output class="gw-coin" data-counter="experience">${view.experience_left}</output></div>
      ${field(tool, experience)}${actionButton(tool, finish_job, { look: "primary" })}
    </div>${ruleNote(rule)}`;
  const buyEdge = addButton(tool, "advance", edge, words.edges, "buy-edge");
  return html`<div class="gw-builder">
    <div class="gw-stack">
      ${card(words.experience, earning)}${card(words.skills, html`<div>${skills.map(offerRow)}</div>`)}
      ${card(words.traits, html`${earned}${flaws.map(offerRow)}`, buyEdge)}
    </div>
    <div class="gw-card gw-stack gw-builder__side">
      ${identity(tool)}${budget(words.spent, spent)}
      <h3>${words.history}</h3>
      <div>${history.length ? history.map(bought) : html`<span class="gw-hint">${words.no_history}</span>`}</div>
      ${tool.problemList()}
    </div>
  </div>`;
}
