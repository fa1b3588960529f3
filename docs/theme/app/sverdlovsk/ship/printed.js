import { fieldFigure, figureList } from "../../controls/comparison.js";
import { paper, paperColumns, paperList, paperPart, paperSection } from "../../controls/paper.js";
import { html } from "../../lit.js";
import { deckPlan } from "../deck-plan.js";
import { printedRoster } from "../roster.js";
import { arcsPicture } from "./arcs.js";

/** @param {import("./index.js").ShipTool} tool */
export function printedSheet(tool) {
  const { view, words } = tool;
  const modules = view.modules.map(({ compartment, part, side }) => {
    const tags = side?.choices.filter(({ id }) => id === side.value).map(({ name }) => name) ?? [];
    return paperPart({ ...part, name: `${compartment}. ${part.name}`, tags, text: "" });
  });
  const energy = view.energy.map(({ points }) => fieldFigure(points));
  const abilities = view.abilities.map((ability) => paperPart({ ...ability, text: "" }));
  const body = html`<div class="gw-fitting__printed">
      ${deckPlan(view.deck)}
      <div>${paperSection(words.parameters, figureList(view.parameters))}
        ${paperSection(words.energy, figureList(energy))}${arcsPicture(tool)}</div>
    </div>
    ${paperColumns([paperSection(words.modules, modules), paperList(words.abilities, abilities)])}
    ${paperSection(words.crew, printedRoster(view.crew))}`;
  return paper(String(view.name.value) || words.ship, view.ship_class.name, body);
}
