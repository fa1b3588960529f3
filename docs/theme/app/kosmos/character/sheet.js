// The sheet at the table.

import { actionButton, field, fields } from "../../controls/actions.js";
import { budget, card, fillingButton, iconButton, ruleNote } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { partRow, picking } from "../../controls/picker.js";
import { roll } from "../../dice/tray/index.js";
import { html, nothing, repeat } from "../../lit.js";
import { identity } from "./avatar.js";
import { addButton, allEdges, gearRows, presentFlaws } from "./holdings.js";
import { momentCard, tick } from "./moment.js";
import { chooseDice, explain, rollCheck, rollSkill } from "./rolling.js";

/** @typedef {import("./index.js").CharacterTool} Tool */

/** @param {Tool} tool */
function vitals(tool) {
  const { words } = tool;
  const { play } = tool.view;
  /** @param {py.controls.Tick} box */
  const wound = ({ id, caption, on, command }) =>
    html`<button type="button" class="gw-wound" data-action=${id}
    aria-label=${caption} aria-pressed=${on} @click=${() => tool.send(command)}
    ><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M12 2.5c4 5 7 8.5 7 12a7 7 0 0 1-14 0c0-3.5 3-7 7-12z" /></svg></button>`;
  const shakeOff = async () => {
    const result = await rollCheck(tool, ({ shake_off }) => shake_off);
    if (result?.tone === "success") tool.send(play.shock.command);
  };
  const shock = html`<div class="gw-shock">${ruleNote(play.shock_rule)}<div class="gw-row">
    ${button(`${words.shake_off}: ${play.shake_off.die}, ${play.shake_off.success}`, shakeOff, { icon: "die", name: "shake-off" })}
    ${actionButton(tool, play.buy_off)}</div></div>`;
  const care = [
    ...fields(tool, play.care.counts),
    ...play.care.marks.map((each) => tick(tool, each)),
  ];
  return html`<section class="gw-card gw-vitals" data-state=${play.state.value}>
    ${identity(tool)}
    <div class="gw-vitals__counters">
      <div class="gw-field" role="group" aria-label=${words.tokens}><span aria-hidden="true">${words.tokens}</span>
        <div>${iconButton(tool, play.spend_token, "minus")}<output class="gw-coin" data-counter="tokens">${play.tokens}</output>${iconButton(tool, play.gain_token, "plus")}</div></div>
      <div class="gw-field" role="group" aria-label=${words.wounds}><span aria-hidden="true">${words.wounds}</span>
        <div>${play.wounds.map(wound)}</div></div>
      ${play.armour ? html`<div class="gw-field"><span>${words.armour}</span><div><b class="gw-armour">${play.armour}</b></div></div>` : nothing}
      ${field(tool, play.state)}${tick(tool, play.shock)}
    </div>
    ${care.length ? html`<div class="gw-vitals__counters" data-section="care">${care}</div>` : nothing}
    ${play.shock.on ? shock : nothing}
  </section>`;
}

/** @param {Tool} tool @param {py.kosmos.character.SkillTile} skill */
function skillTile(tool, skill) {
  const { words } = tool;
  /** @param {Event} event */
  const rollIt = (event) =>
    rollSkill(tool, skill, /** @type {HTMLElement} */ (event.currentTarget));
  return html`<div class="gw-skill" data-skill=${skill.id} ?data-trained=${skill.trained} ?data-specialty=${skill.specialty}>
    <button type="button" class="gw-skill__roll" data-action="roll" @click=${rollIt}>
      <span>${skill.name}${skill.tags.map((tag) => html` <span class="gw-chip">${tag}</span>`)}</span>
      <b>${skill.check.die}</b><span class="gw-skill__chance">${skill.check.success}</span>
      <i aria-hidden="true"><i style="width: ${skill.check.chance * 100}%"></i></i>
    </button>
    ${button(`${skill.name}: ${words.explain}`, () => explain(tool, skill), { icon: "approval", bare: true, name: "explain" })}
  </div>`;
}

/** @param {Tool} tool */
function skillsCard(tool) {
  const { words } = tool;
  const { play } = tool.view;
  const search = picking(tool, words.all_skills, { list: "skills" });
  const tiles = repeat(
    play.skills,
    (skill) => skill.id,
    (skill) => skillTile(tool, skill),
  );
  const body = html`<div class="gw-skills">${tiles}</div><p class="gw-hint">${play.odds_hint}</p>`;
  const { session } = tool;
  const ownDice = Boolean(session.held.card.ownDice);
  const toggleDice = () => session.inTurn(() => session.setOwnDice(!ownDice));
  return card(
    words.skills,
    body,
    html`${play.more_skills ? button(words.all_skills, search) : nothing}
      ${button(captions.own_dice, toggleDice, { icon: "die", pressed: ownDice, name: "typed-dice" })}`,
    "skills",
  );
}

/** @param {Tool} tool */
function injuriesCard(tool) {
  const { view, words } = tool;
  const { injury_dice, roll_injury, injury_rule } = view.play;
  const choose = picking(tool, words.injuries, { list: "injury" });
  const total = async () => {
    const dice = await chooseDice(tool, words.injury_roll, { expression: injury_dice });
    return dice ? (await roll({ ...dice, label: words.injury_roll }))?.total : undefined;
  };
  const rows = view.held.injuries.map((hurt) =>
    partRow(hurt, iconButton(tool, hurt.remove), field(tool, hurt.lasting)),
  );
  const actions = html`${fillingButton(tool, roll_injury, total, { icon: "die", look: "quiet" })}
    ${button(words.choose_injury, choose, { look: "quiet", name: "add-injury" })}`;
  const body = html`${rows}${ruleNote(injury_rule)}`;
  return card(words.injuries, body, actions, "injuries");
}

/** @param {Tool} tool */
export function sheet(tool) {
  const { view, words } = tool;
  /** @param {py.controls.Part} part */
  const row = (part) => partRow(part);
  const flaws = presentFlaws(tool);
  const traits = html`${allEdges(tool).map(row)}
    ${flaws.length ? html`<h3>${words.flaws}</h3>${flaws.map(row)}` : nothing}`;
  const gear = html`${budget(words.load, view.held.load)}${gearRows(tool, { choosing: false })}`;
  const notes = html`${field(tool, view.notes, 3)}${field(tool, view.cabin, 2)}${field(tool, view.play.non_player)}
    ${view.held.upgrade.map((part) => html`<h3>${words.upgrade}</h3>${row(part)}`)}`;
  // Whoever opens a link is usually there to check it.
  const { fromLink, shown } = tool.session;
  const checksFirst = fromLink || shown.problems.some(({ severity }) => severity === "error");
  return html`${checksFirst ? tool.problemList() : nothing}${vitals(tool)}
    <div class="gw-sheet__table">${skillsCard(tool)}${momentCard(tool)}</div>
    <div class="gw-sheet__rest">
      <div class="gw-stack">${card(words.edges, traits)}${injuriesCard(tool)}</div>
      ${card(words.gear, gear, addButton(tool, "gear", words.add_gear, words.gear), "gear")}
      <div class="gw-stack">${card(words.notes, notes)}${checksFirst ? nothing : tool.problemList()}</div>
    </div>`;
}
