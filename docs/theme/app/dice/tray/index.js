/** The dice tray's door: `roll` for sheets and tools, `rollDie` for a die in the text. */

import { linkStyle } from "../../runtime/site.js";
import { announce } from "./announce.js";
import { addRolls, ask, spoken } from "./log.js";
import { Tray } from "./panel.js";
import { refusalOf } from "./parts.js";

const tray = new Tray();

/** Resolves once the tray is in the page and results can be drawn in their style. */
export const trayReady = Promise.all([
  linkStyle("app/dice/tray/tray.css"),
  linkStyle("app/dice/tray/result.css"),
]).then(() => document.body.append(tray));

/**
 * @typedef {object} Roll
 * @property {string} expression with every modifier already in it
 * @property {string | null} [game] none for plain dice
 * @property {string} [label]
 * @property {{source: string, amount: number, link?: string, why_not?: string | null}[]} [lines]
 *   the named modifiers that explain the expression
 * @property {readonly string[]} [provisos] what its rule says of it; see `Proviso` in `rolling.py`
 * @property {string} [faces] of dice that were rolled elsewhere, as typed
 * @property {string[]} [packs] if not the campaign's
 * @property {import("./log.js").TokenListener} [onToken] hears −1 for a reroll, which it may
 *   refuse by returning false, and +1 for a token earned
 * @property {HTMLElement} [from] what was clicked; it is kept in view
 */

/**
 * @param {Roll} request
 * @param {object} [table] the random table that is being rolled
 */
async function rollInTray({ game, packs, onToken, from, ...rest }, table) {
  const request = { ...rest, game: game || null, table, from_sheet: Boolean(onToken) };
  const rolled = addRolls(request, { packs, onToken }).then(
    (entries) => ({ entries, note: null }),
    (fault) => ({ entries: null, note: refusalOf(fault) }),
  );
  await trayReady;
  tray.open(from);
  const { entries, note } = await rolled;
  tray.open(from);
  if (entries) announce(spoken(entries));
  else tray.tell(note);
  return entries?.[0].view ?? null;
}

/**
 * Rolls, and shows the result or the refusal in the tray.
 * @param {Roll} request
 * @returns {Promise<py.dice.tray.RollView | null>} null if the roll was refused
 */
export async function roll(request) {
  const view = await rollInTray(request);
  if (request.from?.isConnected) tray.uncover(request.from);
  return view;
}

/** The random table that a die belongs to, as Python knows it. @param {HTMLElement} button */
function tableOf(button) {
  const table = document.getElementById(button.dataset.table ?? "");
  return table ? { game: table.dataset.of, name: table.dataset.listing } : undefined;
}

/** @param {HTMLElement} button with `data-roll` */
export async function rollDie(button) {
  const { roll: expression = "", game, label, table: id, provisos } = button.dataset;
  const request = { expression, game, label, provisos: provisos?.split(" "), from: button };
  if (!id) return roll(request);

  const view = await rollInTray(request, tableOf(button));
  // Looked up again: the table may have been redrawn, or the page left, in the meantime.
  /** @type {NodeListOf<HTMLElement> | undefined} */
  const rows = document.getElementById(id)?.querySelectorAll("[data-low]");
  if (!view) return null;
  for (const row of rows ?? []) {
    const hit = Number(row.dataset.low) <= view.total && view.total <= Number(row.dataset.high);
    row.classList.toggle("gw-rolled", hit);
    row.ariaCurrent = hit ? "true" : null;
    if (hit) tray.uncover(row);
  }
  return view;
}

/** Makes a roll that nobody sees, so that Python has read all that this die needs. @param {HTMLElement} button */
export function warmUp(button) {
  const { roll: expression, game } = button.dataset;
  return ask({ do: "roll", expression, game: game || null, table: tableOf(button) });
}
