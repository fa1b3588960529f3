import { figureList } from "../../controls/comparison.js";
import { paper, paperColumns, paperPart, paperSection, tickBoxes } from "../../controls/paper.js";
import { html, nothing } from "../../lit.js";
import { deckPlan } from "../deck-plan.js";

/** @param {import("./index.js").ShipTool} tool */
export function printedSheet({ view, words }) {
  const { used, allowed } = view.meters.hold;
  /** @param {string} title @param {unknown[]} rows */
  const listed = (title, rows) => (rows.length ? paperSection(title, rows) : nothing);
  /** @param {string} head @param {string[]} rest */
  const line = (head, ...rest) => html`<p><b>${head}</b>: ${rest.filter(Boolean).join("; ")}</p>`;
  const stores = [
    { id: "hold", label: words.hold, text: `${used} / ${allowed}` },
    ...["supplies", "money", "passengers"].map((id) => ({ id, label: words[id], text: view[id] })),
    ...view.cargo.map((/** @type {any} */ { name, size }) => ({
      id: "cargo",
      label: name,
      text: size,
    })),
  ];
  const frame = view.frame.filter((/** @type {any} */ { id }) => id !== "hold");
  const damage = html`<p>${tickBoxes(view.strength, view.damage.length)} ${view.damage.join("; ")}</p>`;
  /** @param {any} station */
  const stationLine = ({ name, who, checks }) =>
    line(
      `${name} (${who})`,
      ...checks.map((/** @type {any} */ check) => `${check.name} ${check.die}`),
    );
  /** @param {any} member */
  const memberLine = ({ name, job, post_name }) => line(name, job, post_name);
  /** @param {any} room */
  const roomLine = ({ name, facts }) => line(name, ...facts);
  const rooms = view.rooms.filter((/** @type {any} */ room) => room.facts.length);
  const body = html`${deckPlan(view.deck, { upright: false })}
    ${paperColumns([
      paperSection(words.hull, figureList(frame)),
      paperSection(words.damage, damage),
      paperSection(words.stores, figureList(stores)),
      listed(words.crew, view.crew.map(memberLine)),
      listed(words.compartments, rooms.map(roomLine)),
      listed(words.stations, [
        ...view.stations.map(stationLine),
        line(view.ai_name || words.ai, view.ai),
      ]),
      ...view.systems.map((/** @type {any} */ { name, parts }) =>
        listed(name, parts.map(paperPart)),
      ),
      view.bonuses.length ? paperSection(words.bonuses, figureList(view.bonuses)) : nothing,
      view.notes ? paperSection(words.notes, html`<p>${view.notes}</p>`) : nothing,
    ])}`;
  return paper(view.name || words.nameless, [view.hull.name, ...view.hull.tags].join(" · "), body);
}
