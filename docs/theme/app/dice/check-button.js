import { html, nothing } from "../lit.js";
import { roll } from "./tray/index.js";

/**
 * A builder's button that rolls a check in the tray.
 * @param {{packs: string[]}} tool @param {"kosmos" | "sverdlovsk"} game
 * @param {py.controls.TrayRoll} check @param {string} [about]
 */
export function checkButton(
  tool,
  game,
  { name, label, expression, text, lines, provisos },
  about = "",
) {
  /** @param {{currentTarget: HTMLElement}} event */
  const rollIt = ({ currentTarget: from }) =>
    roll({ expression, game, label, lines, provisos, packs: tool.packs, from });
  return html`<button type="button" class="gw-button ${game === "kosmos" ? "gw-check" : "gw-job"}" data-action="roll" @click=${rollIt}>
    <span>${name}${about ? html`<small>${about}</small>` : nothing}</span><b>${text}</b></button>`;
}
