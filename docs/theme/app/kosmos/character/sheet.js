// The sheet at the table.

import { budget, card, ruleNote } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { checkField, selectField, textField } from "../../controls/fields.js";
import { partRow } from "../../controls/picker.js";
import { roll } from "../../dice/tray/index.js";
import { html, nothing, repeat } from "../../lit.js";
import { identity } from "./avatar.js";
import { addGearButton, allEdges, cabinField, gearRows, presentFlaws } from "./holdings.js";
import { explain, rollCheck, rollSkill } from "./rolling.js";
import { sceneCard, tick, toggle } from "./scene.js";

/** @typedef {import("./index.js").CharacterTool} Tool */

/** @param {Tool} tool */
function vitals(tool) {
  const { words } = tool;
  const { play } = tool.view;
  /** @param {string} label @param {number} by @param {"plus" | "minus"} sign */
  const token = (label, by, sign) =>
    button(label, () => tool.send({ do: "tokens", by }), {
      icon: sign,
      bare: true,
      name: `token-${sign}`,
    });
  /** @param {string} label @param {number} place */
  const wound = (
    label,
    place,
  ) => html`<button type="button" class="gw-wound" data-action="wound-${place + 1}"
    aria-label=${label} aria-pressed=${place < play.wounds}
    @click=${() => tool.send({ do: "wounds", wounds: place + 1 === play.wounds ? place : place + 1 })}
    ><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M12 2.5c4 5 7 8.5 7 12a7 7 0 0 1-14 0c0-3.5 3-7 7-12z" /></svg></button>`;
  const shakeOff = async () => {
    const result = await rollCheck(tool, (view) => view.play.shake_off);
    if (result?.tone === "success") tool.send({ do: "shock", shocked: false });
  };
  const shock = html`<div class="gw-shock">${ruleNote(play.rules.shock)}<div class="gw-row">
    ${button(`${words.shake_off}: ${play.shake_off.die}, ${play.shake_off.success}`, shakeOff, { icon: "die", name: "shake-off" })}
    ${button(play.buy_off, () => tool.send({ do: "buy_off_shock" }), { name: "buy-off" })}</div></div>`;
  return html`<section class="gw-card gw-vitals" data-state=${play.state}>
    ${identity(tool)}
    <div class="gw-vitals__counters">
      <div class="gw-field" role="group" aria-label=${words.tokens}><span aria-hidden="true">${words.tokens}</span>
        <div>${token(words.spend_token, -1, "minus")}<output class="gw-coin" data-counter="tokens">${play.tokens}</output>${token(words.gain_token, 1, "plus")}</div></div>
      <div class="gw-field" role="group" aria-label=${words.wounds}><span aria-hidden="true">${words.wounds}</span>
        <div>${play.wound_boxes.map(wound)}</div></div>
      ${play.armour ? html`<div class="gw-field"><span>${words.armour}</span><div><b class="gw-armour">${play.armour}</b></div></div>` : nothing}
      ${selectField(words.state, play.state, play.states, (state) => tool.send({ do: "state", state }), { name: "state" })}
      ${tick(words.shock, play.shocked, () => tool.send({ do: "shock", shocked: !play.shocked }), "shock")}
    </div>
    ${play.shocked ? shock : nothing}
  </section>`;
}

/** @param {Tool} tool @param {any} skill */
function skillTile(tool, skill) {
  const { words } = tool;
  /** @param {Event} event */
  const rollIt = (event) =>
    rollSkill(tool, skill, /** @type {HTMLElement} */ (event.currentTarget));
  return html`<div class="gw-skill" data-skill=${skill.id} ?data-trained=${skill.trained} ?data-specialty=${skill.specialty}>
    <button type="button" class="gw-skill__roll" data-action="roll" @click=${rollIt}>
      <span>${skill.name}${skill.tags.map((/** @type {string} */ tag) => html` <span class="gw-chip">${tag}</span>`)}</span>
      <b>${skill.die}</b><span class="gw-skill__chance">${skill.success}</span>
      <i aria-hidden="true"><i style="width: ${skill.chance * 100}%"></i></i>
    </button>
    ${button(`${skill.name}: ${words.explain}`, () => explain(tool, skill), { icon: "approval", bare: true, name: "explain" })}
  </div>`;
}

/** @param {Tool} tool */
function skillsCard(tool) {
  const { words } = tool;
  const { play } = tool.view;
  const search = async () => {
    const id = await tool.pick(words.all_skills, "skills");
    if (id && !tool.options.scene?.skills?.includes(id)) toggle(tool, "skills", id);
  };
  const tiles = repeat(
    play.skills,
    (/** @type {any} */ skill) => skill.id,
    (/** @type {any} */ skill) => skillTile(tool, skill),
  );
  const body = html`<div class="gw-skills">${tiles}</div><p class="gw-hint">${play.odds_hint}</p>`;
  return card(
    words.skills,
    body,
    play.more_skills ? button(words.all_skills, search) : nothing,
    "skills",
  );
}

/** @param {Tool} tool */
function injuriesCard(tool) {
  const { view, words } = tool;
  const choose = async () => {
    const id = await tool.pick(words.injuries, "injury");
    if (id) tool.send({ do: "injure", id });
  };
  const rollOne = async () => {
    const result = await roll({ expression: view.play.injury_dice, label: words.injury_roll });
    if (result) tool.send({ do: "injure", total: result.total });
  };
  /** @param {any} hurt @param {number} place */
  const row = (hurt, place) =>
    partRow(
      hurt,
      button(`${words.cure}: ${hurt.name}`, () => tool.send({ do: "cure", place }), {
        icon: "close",
        bare: true,
        name: "cure",
      }),
      checkField(words.lasting, hurt.lasting, (lasting) =>
        tool.send({ do: "mark_injury", place, lasting }),
      ),
    );
  const actions = html`${button(words.roll_injury, rollOne, { icon: "die", look: "quiet", name: "roll-injury" })}
    ${button(words.choose_injury, choose, { look: "quiet", name: "add-injury" })}`;
  const body = html`${view.injuries.map(row)}${ruleNote(view.play.rules.injuries)}`;
  return card(words.injuries, body, actions, "injuries");
}

/** @param {Tool} tool */
export function sheet(tool) {
  const { view, words } = tool;
  /** @param {any} part */
  const row = (part) => partRow(part);
  const flaws = presentFlaws(tool);
  const traits = html`${allEdges(tool).map(row)}
    ${flaws.length ? html`<h3>${words.flaws}</h3>${flaws.map(row)}` : nothing}`;
  const gear = html`${budget(words.load, view.load)}${gearRows(tool, { choosing: false })}`;
  const notes = html`${textField(words.about, view.notes, tool.writer("notes"), { name: "notes", rows: 3, max: 5000 })}
    ${cabinField(tool)}${view.upgrade ? html`<h3>${words.upgrade}</h3>${row(view.upgrade)}` : nothing}`;
  // Whoever opens a link is usually there to check it.
  const { fromLink, shown } = tool.session;
  const checksFirst = fromLink || shown.problems.some(({ severity }) => severity === "error");
  return html`${checksFirst ? tool.problemList() : nothing}${vitals(tool)}
    <div class="gw-sheet__table">${skillsCard(tool)}${sceneCard(tool)}</div>
    <div class="gw-sheet__rest">
      <div class="gw-stack">${card(words.edges, traits)}${injuriesCard(tool)}</div>
      ${card(words.gear, gear, addGearButton(tool), "gear")}
      <div class="gw-stack">${card(words.notes, notes)}${checksFirst ? nothing : tool.problemList()}</div>
    </div>`;
}
