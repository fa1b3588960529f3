// Rolling from the sheet, and the explanation of a roll's sum.

import { button } from "../../controls/buttons.js";
import { figureList } from "../../controls/comparison.js";
import { openDialog } from "../../controls/dialog.js";
import { roll } from "../../dice/tray/index.js";
import { html, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { changeScene } from "./scene.js";

/** @typedef {import("./index.js").CharacterTool} Tool */

/**
 * @param {Tool} tool
 * @param {(view: any) => any} find The check in a view: it is read once earlier taps have counted.
 * @param {HTMLElement} [from]
 * @returns {Promise<any>} The tray's result, if there is one.
 */
export async function rollCheck(tool, find, from) {
  const { session } = tool;
  const check = await session.inTurn(async () => find(tool.view));
  if (!check) return null;
  const { expression, label, lines, spends } = check;
  const [opening, id] = [session.openings, session.card?.id];
  // The roll stays in the tray when another character is opened, and must not spend their tokens.
  /** @param {number} by */
  const onToken = async (by) => {
    const same = session.openings === opening || (id && id === session.card?.id);
    return Boolean(same && (await tool.send({ do: "tokens", by })));
  };
  if (spends.length) {
    if (!(await tool.send({ do: "use_up", gear: spends }))) return null;
    changeScene(tool, ({ using }) => ({
      using: using.filter((/** @type {string} */ each) => !spends.includes(each)),
    }));
  }
  return roll({ expression, game: "kosmos", label, lines, packs: tool.packs, onToken, from });
}

/** @param {Tool} tool @param {any} skill @param {HTMLElement} [from] */
export const rollSkill = (tool, { id }, from) =>
  rollCheck(
    tool,
    (view) => view.play.skills.find((/** @type {any} */ each) => each.id === id),
    from,
  );

/** @param {Tool} tool @param {any} skill */
export function explain(tool, skill) {
  const { words } = tool;
  /** @param {any} line @param {number} place */
  const row = (
    { source, link, why_not },
    place,
  ) => html`<div role="listitem" ?data-idle=${Boolean(why_not)}>
    <b>${skill.amounts[place]}</b>
    <span>${link ? html`<a href=${pageUrl(link)}>${source}</a>` : source}
      ${why_not ? html`<span class="gw-hint">${why_not}</span>` : nothing}</span></div>`;
  const odds = ["success", "with_raise", "critical"].map((id) => ({
    id,
    label: words[id],
    text: skill[id],
  }));
  return openDialog(`${skill.name} ${skill.die}`, ({ close }) => {
    const rollIt = () => {
      close();
      rollSkill(tool, skill);
    };
    return html`${
      skill.lines.length
        ? html`<div class="gw-sum" role="list">${skill.lines.map(row)}</div>`
        : html`<p>${words.no_modifiers}</p>`
    }${figureList(odds)}${button(words.roll, rollIt, { look: "primary", icon: "die", name: "roll" })}`;
  });
}
