import { fieldFigure, figureList } from "../../controls/comparison.js";
import {
  paper,
  paperColumns,
  paperList,
  paperPart,
  paperSection,
  paperText,
  tickBoxes,
} from "../../controls/paper.js";
import { html, nothing } from "../../lit.js";
import { deckPlan } from "../deck-plan.js";

/** @param {import("./index.js").ShipTool} tool */
export function printedSheet({ view, words }) {
  const { hold, counts, cargo } = view.stores;
  /** @param {string} head @param {string[]} rest */
  const line = (head, ...rest) => html`<p><b>${head}</b>: ${rest.filter(Boolean).join("; ")}</p>`;
  const stores = [
    { id: "hold", label: words.hold, text: `${hold.used} / ${hold.allowed}` },
    ...counts.map(fieldFigure),
    ...cargo.map(([label, size]) => ({ id: "cargo", label, text: String(size) })),
  ];
  const hits = view.damage.map(([text]) => text);
  const stations = view.stations.map(({ name, who, checks }) =>
    line(`${name} (${who})`, ...checks.map((check) => `${check.name} ${check.text}`)),
  );
  const rooms = view.rooms.filter((room) => room.facts.length);
  const body = html`${deckPlan(view.deck, { upright: false })}
    ${paperColumns([
      paperSection(words.hull, figureList(view.frame.filter(({ id }) => id !== "hold"))),
      paperSection(
        words.damage,
        html`<p>${tickBoxes(view.strength, hits.length)} ${hits.join("; ")}</p>`,
      ),
      paperSection(words.stores, figureList(stores)),
      paperList(
        words.crew,
        view.crew.map(({ name, job, post_name }) => line(name, job, post_name)),
      ),
      paperList(
        words.compartments,
        rooms.map(({ name, facts }) => line(name, ...facts)),
      ),
      paperList(words.stations, [
        ...stations,
        line(String(view.ai_name.value) || words.ai, view.ai),
      ]),
      ...view.systems.map(({ name, parts }) => paperList(name, parts.map(paperPart))),
      view.bonuses.length ? paperSection(words.bonuses, figureList(view.bonuses)) : nothing,
      paperText(words.notes, view.notes),
    ])}`;
  const name = String(view.name.value) || words.nameless;
  return paper(name, [view.hull.name, ...view.hull.tags].join(" · "), body);
}
