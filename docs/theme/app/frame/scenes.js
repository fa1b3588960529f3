// Opens the scene of an adventure that an address names with `#scene=adventure.setup`.

import { filled } from "../controls/actions.js";
import { wholeSave } from "../storage/exchange.js";
import { listSaves } from "../storage/library.js";
import { joinPacks } from "../storage/pack-choice.js";
import { agreedPacks } from "./choosing.js";

/** @typedef {import("./session.js").Session} Session */

/** A fight on foot takes the campaign's people; the others, its newest ship with a crew. @param {Session} session @param {string} campaign */
async function castOf(session, campaign) {
  const onFoot = session.kind === "kosmos-fight";
  const all = await listSaves(onFoot ? "kosmos-character" : "kosmos-ship", campaign);
  const cards = all.filter((card) => card.record && !card.deleted && !card.damaged);
  const wanted = onFoot
    ? cards.toSorted((a, b) => a.title.localeCompare(b.title))
    : cards.filter(({ references }) => references.length).slice(0, 1);
  const found = await Promise.all(wanted.map(({ id }) => wholeSave(id, 0)));
  const saves = found.filter((each) => each !== null);
  const states = saves.map(({ save }) => save.state);
  return { saves, slots: onFoot ? { party: states } : { ship: states[0] } };
}

/** A fight becomes a new save. A voyage goes on, since a ship has one ledger. @param {Session} session @param {string} scene */
export async function openScene(session, scene) {
  if (!(await session.opening.mayLeave())) return;
  const goesOn = session.kind === "kosmos-voyage" && session.card && !session.card.rehearsal;
  const open = goesOn ? session.held : await session.opening.blank();
  const { saves, slots } = await castOf(session, open.card.campaign);
  const more = goesOn ? [] : await agreedPacks(open.save.packs, saves);
  if (!more) return;
  if (more.length) open.save.packs = joinPacks(open.save.packs, more);
  const asked = { question: "scene", args: { scene, ...slots } };
  const { name, steps } = /** @type {py.kosmos.tracker.Staged} */ (
    await session.request("ask", asked, open)
  );
  if (!goesOn) {
    if (session.kind !== "kosmos-voyage") open.save.name = name;
    await session.adopt(open);
  }
  const undoneTogether = `scene-${Date.now()}`;
  for (const step of steps) {
    const slot = Object(slots)[step.id];
    if (slot) for (const { records } of saves) session.carry(records);
    const command = slot ? filled(step, slot) : step.command;
    if (!(await session.perform(command, undoneTogether))) return;
  }
}
