// The battle's place in a campaign: a ship that comes from the port, and the way back there.

import { actionButton } from "../../controls/actions.js";
import { nothing } from "../../lit.js";
import { onArrivingShip, shipLink } from "../ship-link.js";

/** @typedef {import("./index.js").SverdlovskBattle} Tool */

/** A ship from the port goes back to its unfinished battle, or else starts a new one. @param {Tool} tool */
export function receiveShip(tool) {
  const { session } = tool;
  onArrivingShip(session, async (id, bring) => {
    if (session.card?.references.includes(id) && tool.view.stage !== "over") return;
    await session.openBlank();
    await bring(tool.view.career.arrive);
  });
}

/** @param {Tool} tool */
export function keepButton(tool) {
  const { keep, begin } = tool.view.career;
  if (!keep || begin || tool.session.held.card.rehearsal) return nothing;
  return actionButton(tool, keep, { look: "quiet" });
}

/** What comes after a battle. @param {Tool} tool @param {unknown} newBattle Its button. */
export function afterBattle(tool, newBattle) {
  const { homeward, begin } = tool.view.career;
  if (tool.session.held.card.rehearsal) return newBattle;
  const ports = homeward.map(({ ship, caption }) => shipLink("port", ship, caption, true));
  return [begin && actionButton(tool, begin), ports.length ? ports : newBattle];
}
