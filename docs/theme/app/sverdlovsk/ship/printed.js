import { figureList } from "../../controls/comparison.js";
import { paper, paperColumns, paperPart, paperSection } from "../../controls/paper.js";
import { html, nothing } from "../../lit.js";
import { deckPlan } from "../deck-plan.js";
import { printedRoster } from "../roster.js";
import { arcsPicture } from "./arcs.js";

/** @param {import("./index.js").ShipTool} tool */
export function printedSheet(tool) {
  const { view, words } = tool;
  /** @param {any} fitting */
  const module = ({ compartment, part, side, sides }) => {
    const facing = sides.filter((/** @type {any} */ { id }) => id === side);
    const tags = facing.map((/** @type {any} */ { name }) => name);
    return paperPart({ ...part, name: `${compartment}. ${part.name}`, tags, text: "" });
  };
  /** @param {any} channel */
  const energy = ({ id, name, points }) => ({ id, label: name, text: points });
  /** @param {any} ability */
  const ability = (ability) => paperPart({ ...ability, text: "" });
  const body = html`<div class="gw-fitting__printed">
      ${deckPlan(view.deck)}
      <div>${paperSection(words.parameters, figureList(view.parameters))}
        ${paperSection(words.energy, figureList(view.energy.map(energy)))}${arcsPicture(tool)}</div>
    </div>
    ${paperColumns([
      paperSection(words.modules, view.modules.map(module)),
      view.abilities.length ? paperSection(words.abilities, view.abilities.map(ability)) : nothing,
    ])}
    ${paperSection(words.crew, printedRoster(view.crew))}`;
  return paper(view.name || words.ship, view.ship_class.name, body);
}
