import { paper, paperColumns, paperPart, paperSection, tickBoxes } from "../../controls/paper.js";
import { html, nothing } from "../../lit.js";
import { portrait } from "./avatar.js";
import { allEdges, chosenOptions, presentFlaws, tagged, withStanding } from "./holdings.js";

/** @param {import("./index.js").CharacterTool} tool */
export function printedSheet(tool) {
  const { view, words } = tool;
  const { play, growth, load } = view;
  /** @param {any} skill */
  const skillRow = ({ name, paper: check }) => {
    const lines = check.lines.map(
      (/** @type {any} */ { source, why_not }, /** @type {number} */ place) =>
        `${source} ${check.amounts[place]}${why_not ? ` (${why_not})` : ""}`,
    );
    return html`<tr><th>${name}</th><td>${check.trained ? check.own_die : "—"}</td><td><b>${check.die}</b></td>
      <td>${check.success}</td><td><small>${lines.join("; ")}</small></td></tr>`;
  };
  /** @param {string} title @param {any[]} parts */
  const listed = (title, parts) =>
    parts.length ? paperSection(title, parts.map(paperPart)) : nothing;
  /** @param {string} title @param {string} text */
  const written = (title, text) => (text ? paperSection(title, html`<p>${text}</p>`) : nothing);
  const gear = view.gear.map((/** @type {any} */ owned) =>
    tagged(withStanding(tool, owned), ...chosenOptions(owned)),
  );
  const injuries = view.injuries.map((/** @type {any} */ hurt) =>
    tagged(hurt, hurt.lasting && words.lasting),
  );
  const state = play.states.find((/** @type {any} */ each) => each.id === play.state);
  const heads = ["skill", "die", "roll", "success", "modifiers"];
  const body = html`<div class="gw-paper-vitals">
      <span>${words.tokens} <b>${play.tokens}</b></span>
      <span>${words.wounds} ${tickBoxes(play.wound_boxes.length, play.wounds)}</span>
      <span>${words.shock} ${tickBoxes(1, Number(play.shocked))}</span>
      <span>${words.armour} <b>${play.armour}</b></span>
      <span>${words.load} <b>${load.used} / ${load.allowed}</b></span>
      <span>${words.experience} <b>${growth.left} / ${growth.experience}</b></span>
      ${play.state === "up" ? nothing : html`<span><b>${state.name}</b></span>`}
    </div>
    <section><table class="gw-paper-skills">
      <thead><tr>${heads.map((head) => html`<th>${words[head]}</th>`)}</tr></thead>
      <tbody>${play.skills.map(skillRow)}</tbody></table><small>${words.paper_hint}</small></section>
    ${paperColumns([
      listed(words.edges, allEdges(tool)),
      listed(words.flaws, presentFlaws(tool)),
      listed(words.injuries, injuries),
      listed(words.gear, gear),
      written(words.cabin, view.cabin),
      listed(words.upgrade, view.upgrade ? [view.upgrade] : []),
      written(words.notes, view.notes),
    ])}`;
  return paper(view.name || words.nameless, view.class_name, body, portrait(view.portrait));
}
