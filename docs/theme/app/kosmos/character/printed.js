import {
  paper,
  paperColumns,
  paperList,
  paperPart,
  paperText,
  tickBoxes,
} from "../../controls/paper.js";
import { html, nothing } from "../../lit.js";
import { portrait } from "./avatar.js";
import { allEdges, presentFlaws, tagged, withOptions } from "./holdings.js";

/** @param {import("./index.js").CharacterTool} tool */
export function printedSheet(tool) {
  const { view, words } = tool;
  const { play, held } = view;
  /** @param {py.kosmos.character.SkillTile} skill */
  const skillRow = ({ name, trained, die, paper: check }) => {
    const lines = check.lines.map(
      ({ source, why_not }, place) =>
        `${source} ${check.amounts[place]}${why_not ? ` (${why_not})` : ""}`,
    );
    return html`<tr><th>${name}</th><td>${trained ? die : "—"}</td><td><b>${check.die}</b></td>
      <td>${check.success}</td><td><small>${lines.join("; ")}</small></td></tr>`;
  };
  /** @param {string} title @param {py.controls.Part[]} parts */
  const listed = (title, parts) => paperList(title, parts.map(paperPart));
  const injuries = held.injuries.map((hurt) =>
    tagged(hurt, Boolean(hurt.lasting.value) && words.lasting),
  );
  const state = play.state.choices.find(({ id }) => id === play.state.value && id !== "up");
  const heads = [words.skill, words.die, words.roll, words.success, words.modifiers];
  const body = html`<div class="gw-paper-vitals">
      <span>${words.tokens} <b>${play.tokens}</b></span>
      <span>${words.wounds} ${tickBoxes(play.wounds.length, play.wounds.filter(({ on }) => on).length)}</span>
      <span>${words.shock} ${tickBoxes(1, Number(play.shock.on))}</span>
      <span>${words.armour} <b>${play.armour}</b></span>
      <span>${words.load} <b>${held.load.used} / ${held.load.allowed}</b></span>
      <span>${words.experience} <b>${view.experience_left} / ${view.experience}</b></span>
      ${state ? html`<span><b>${state.name}</b></span>` : nothing}
    </div>
    <section><table class="gw-paper-skills">
      <thead><tr>${heads.map((head) => html`<th>${head}</th>`)}</tr></thead>
      <tbody>${play.skills.map(skillRow)}</tbody></table><small>${words.paper_hint}</small></section>
    ${paperColumns([
      listed(words.edges, allEdges(tool)),
      listed(words.flaws, presentFlaws(tool)),
      listed(words.injuries, injuries),
      listed(words.gear, held.gear.map(withOptions)),
      paperText(words.cabin, view.cabin),
      listed(words.upgrade, held.upgrade),
      paperText(words.notes, view.notes),
    ])}`;
  return paper(
    String(view.name.value) || words.nameless,
    view.class_name,
    body,
    portrait(view.portrait),
  );
}
