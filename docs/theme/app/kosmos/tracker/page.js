// What every tracker's page has: the turn heading, the column of play, and the keyboard's place.

import { actionButton } from "../../controls/actions.js";
import { html, nothing } from "../../lit.js";

/**
 * @typedef {import("../fight/index.js").KosmosFight
 *   | import("../ship-fight/index.js").KosmosShipFight
 *   | import("../voyage/index.js").KosmosVoyage} Tracker
 */

const LATEST_AT_MOST = 4;
const DECISION = ".gw-held, [data-grave]";
const STEP_BUTTONS = ".gw-tracker__buttons:has([data-action='roll'], [data-action='order']) > *";
const NEXT_STEP =
  ".gw-next-action :is(.gw-button--primary:not([aria-disabled]), [data-action='pass'])";

/** @param {Tracker} tool @param {py.controls.Action | false} step */
export const turnHeading = (tool, step) =>
  html`<div class="gw-tracker__turn"><h2>${tool.view.headline}</h2>${step ? actionButton(tool, step) : nothing}</div>`;

/** @param {string | null} goal */
export const goalLine = (goal) =>
  goal ? html`<div class="gw-tracker__goal" data-section="goal">${goal}</div>` : nothing;

/** @param {Tracker} tool @param {py.controls.Action | null} play */
export const playFoes = (tool, play) =>
  play ? actionButton(tool, play, { look: "primary" }) : nothing;

/** @param {Tracker} tool @param {unknown} content @param {unknown[]} extras The row of lesser buttons. */
export const playColumn = (tool, content, extras) =>
  html`<div class="gw-tracker__play">${content}
    <div class="gw-row gw-tracker__extras">${extras}</div>
    ${tool.session.shown.problems.length ? tool.problemList() : nothing}
  </div>`;

/** What the last command brought, where the log itself is below the fold. @param {Tracker} tool */
export function latest(tool) {
  const { wordedLog, save, held } = tool.session;
  const count = Math.min(held.news, LATEST_AT_MOST);
  const told = count ? wordedLog.recent(save.log, "gm").slice(-count) : [];
  const lines = told.filter(({ mark }) => mark !== "round");
  if (!lines.length) return nothing;
  return html`<div class="gw-tracker__latest" aria-hidden="true">
    ${lines.map(({ text, mark }) => html`<div data-mark=${mark}>${text}</div>`)}
  </div>`;
}

/** Draws the page again, and keeps a decision in view and the focus on the next step. @param {Tracker} tool @param {() => void} redraw */
export function keepingPlace(tool, redraw) {
  const focused = document.activeElement;
  const inCard = tool.querySelector(".gw-next-action")?.contains(focused);
  const wasDeciding = tool.querySelector(DECISION);
  redraw();
  // A decision is seen whole, since a button for a reroll may be well above the one to accept.
  if (!wasDeciding && tool.querySelector(DECISION)) {
    tool.querySelector(".gw-next-action")?.scrollIntoView({ block: "nearest" });
  }
  // The button that was pressed has often just made way for the next step's.
  if (inCard && (!focused?.isConnected || focused.matches(STEP_BUTTONS))) {
    /** @type {HTMLElement | null} */ (tool.querySelector(NEXT_STEP))?.focus();
  }
}
