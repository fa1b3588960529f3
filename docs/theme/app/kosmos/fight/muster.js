// One tap brings the whole party, or a ship's crew, into a fight.

import { filled } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { report } from "../../controls/notice.js";
import { agreedPacks } from "../../frame/choosing.js";
import { wholeSave } from "../../storage/exchange.js";
import { listSaves } from "../../storage/library.js";

/** @typedef {import("./field.js").Tool} Tool */
/** @typedef {import("../../storage/library.js").Card} Card */

/** @type {WeakMap<Tool, Card[]>} */
const listed = new WeakMap();

/** The campaign's records as last seen. The tool is drawn again if they turn out to differ. @param {Tool} tool */
function recordCards(tool) {
  const known = listed.get(tool) ?? [];
  const revisions = (/** @type {Card[]} */ cards) => cards.map(({ revision }) => revision).join();
  listSaves(undefined, tool.session.held.card.campaign).then((all) => {
    const cards = all.filter((card) => card.record && !card.deleted && !card.damaged);
    if (revisions(cards) === revisions(listed.get(tool) ?? [])) return;
    listed.set(tool, cards);
    tool.update();
  }, report);
  return known;
}

/** @param {Tool} tool @param {py.controls.Action} action @param {Card[]} cards @param {(states: unknown[]) => unknown} slot */
async function bring(tool, action, cards, slot) {
  const { session } = tool;
  const found = await session.inTurn(() => Promise.all(cards.map(({ id }) => wholeSave(id, 0))));
  if (!found) return;
  const saves = found.filter((each) => each !== null);
  const more = await agreedPacks(tool.packs, saves);
  if (!more) return;
  await session.inTurn(async () => {
    if (more.length) await session.addPacks(more);
    for (const { records } of saves) session.carry(records);
    await session.perform(filled(action, slot(saves.map(({ save }) => save.state))));
  });
}

/** None while the campaign has nobody. @param {Tool} tool @param {py.kosmos.fight.Muster} offers */
export function musterButtons(tool, { party, crew }) {
  const cards = recordCards(tool).toSorted((a, b) => a.title.localeCompare(b.title));
  const people = cards.filter(({ kind }) => kind === "kosmos-character");
  const ships = cards.filter(({ kind, references }) => kind === "kosmos-ship" && references.length);
  /** @param {py.controls.Action} action @param {string} label @param {() => unknown} run */
  const offer = ({ id, why_not }, label, run) =>
    button(label, run, { icon: "plus", name: id, whyNot: why_not });
  return [
    ...(party && people.length
      ? [offer(party, party.caption, () => bring(tool, party, people, (all) => all))]
      : []),
    ...ships.map((ship) =>
      offer(crew, `${crew.caption}: ${ship.title}`, () =>
        bring(tool, crew, [ship], ([one]) => one),
      ),
    ),
  ];
}
