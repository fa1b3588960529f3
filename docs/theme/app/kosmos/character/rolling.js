// Rolling from the sheet, and the explanation of a roll's sum.

import { filled } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { figureList } from "../../controls/comparison.js";
import { openDialog } from "../../controls/dialog.js";
import { roll } from "../../dice/tray/index.js";
import { askForFaces } from "../../dice/typed-faces.js";
import { html, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";

/** @typedef {import("./index.js").CharacterTool} Tool */

/**
 * Adds the faces of a player who rolls their own dice.
 * @param {Tool} tool @param {string} title @param {{expression: string, game?: string}} what
 * @returns {Promise<import("../../dice/tray/index.js").Roll | null>} null if the player gave up
 */
export async function chooseDice({ session, packs }, title, what) {
  if (!session.held.card.ownDice) return { ...what, packs };
  const faces = await askForFaces(title, { ...what, packs });
  return faces === undefined ? null : { ...what, packs, faces };
}

/**
 * @param {Tool} tool
 * @param {(play: py.kosmos.character.Play) => py.kosmos.character.Check | undefined} find The check is read once earlier taps have counted.
 * @param {HTMLElement} [from]
 */
export async function rollCheck(tool, find, from) {
  const { session } = tool;
  const check = await session.inTurn(async () => find(tool.view.play));
  if (!check) return null;
  const { expression, label, lines, provisos, spending } = check;
  const dice = await chooseDice(tool, `${label} ${check.die}`, { expression, game: "kosmos" });
  if (!dice) return null;
  const [opening, id] = [session.openings, session.card?.id];
  // The roll stays in the tray when another character is opened, and must not spend their tokens.
  /** @param {number} by */
  const onToken = async (by) => {
    const same = session.openings === opening || (id && id === session.card?.id);
    return Boolean(same && (await tool.send(filled(tool.view.play.change_tokens, by))));
  };
  for (const { command } of spending) if (!(await tool.send(command))) return null;
  return roll({ ...dice, label, lines, provisos, onToken, from });
}

/** @param {Tool} tool @param {py.kosmos.character.SkillTile} skill @param {HTMLElement} [from] */
export const rollSkill = (tool, { id }, from) =>
  rollCheck(tool, ({ skills }) => skills.find((each) => each.id === id)?.check, from);

/** @param {Tool} tool @param {py.kosmos.character.SkillTile} skill */
export function explain(tool, skill) {
  const { words } = tool;
  const { check } = skill;
  const rows = check.lines.map(
    ({ source, link, why_not }, place) => html`<div role="listitem" ?data-idle=${Boolean(why_not)}>
    <b>${check.amounts[place]}</b>
    <span>${link ? html`<a href=${pageUrl(link)}>${source}</a>` : source}
      ${why_not ? html`<span class="gw-hint">${why_not}</span>` : nothing}</span></div>`,
  );
  const figures = /** @type {const} */ (["success", "with_raise", "critical"]);
  const odds = figures.map((id) => ({ id, label: words[id], text: check[id] }));
  return openDialog(`${skill.name} ${check.die}`, ({ close }) => {
    const rollIt = () => {
      close();
      rollSkill(tool, skill);
    };
    return html`${
      rows.length
        ? html`<div class="gw-sum" role="list">${rows}</div>`
        : html`<p>${words.no_modifiers}</p>`
    }${figureList(odds)}${button(words.roll, rollIt, { look: "primary", icon: "die", name: "roll" })}`;
  });
}
