// Advancement: earning experience and spending it.

import { budget, card, ruleNote } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { confirmed } from "../../controls/dialog.js";
import { numberField } from "../../controls/fields.js";
import { html, nothing } from "../../lit.js";
import { identity } from "./avatar.js";
import { add, earnedEdgeRows } from "./holdings.js";

/** @param {import("./index.js").CharacterTool} tool */
export function growth(tool) {
  const { words } = tool;
  const { experience, spent, left, rule, job, skills, edge, flaws, history } = tool.view.growth;
  /** @param {any} offer */
  const offerButton = ({ kind, target, label, affordable }) => {
    const buy = async () =>
      (affordable || (await confirmed(words.on_credit, words.take_anyway))) &&
      tool.send({ do: "advance", kind, target });
    return button(label, buy, { name: `buy-${kind}`, look: affordable ? undefined : "quiet" });
  };
  /** @param {any} row */
  const offerRow = ({
    id,
    name,
    die,
    offers,
  }) => html`<div class="gw-growth-row" role="group" aria-label=${name} data-skill=${id ?? nothing}>
    <span>${name} <b>${die}</b></span>${offers.map(offerButton)}</div>`;
  /** @param {string} text @param {number} place */
  const bought = (text, place) => html`<div class="gw-growth-row"><span>${text}</span>
    ${button(`${words.take_back}: ${text}`, () => tool.send({ do: "drop_advance", place }), { icon: "undo", bare: true, name: "take-back" })}</div>`;
  const earning = html`<div class="gw-row gw-experience">
      <div class="gw-field"><span>${words.left}</span><output class="gw-coin" data-counter="experience">${left}</output></div>
      ${numberField(words.earned, experience, (value) => tool.send({ do: "experience", experience: value }), { min: 0, max: 1000, name: "experience" })}
      ${button(job, () => tool.send({ do: "finish_job" }), { look: "primary", name: "finish-job" })}
    </div>${ruleNote(rule)}`;
  const buyEdge = button(edge, () => add(tool, "advance", words.edges), {
    icon: "plus",
    name: "buy-edge",
  });
  return html`<div class="gw-builder">
    <div class="gw-stack">
      ${card(words.experience, earning)}${card(words.skills, html`<div>${skills.map(offerRow)}</div>`)}
      ${card(words.traits, html`${earnedEdgeRows(tool)}${flaws.map(offerRow)}`, buyEdge)}
    </div>
    <div class="gw-card gw-stack gw-builder__side">
      ${identity(tool)}${budget(words.spent, { used: spent, allowed: experience })}
      <h3>${words.history}</h3>
      <div>${history.length ? history.map(bought) : html`<span class="gw-hint">${words.no_history}</span>`}</div>
      ${tool.problemList()}
    </div>
  </div>`;
}
