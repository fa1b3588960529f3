// The character builder, its sheet for play and its advancement.

import { field } from "../../controls/actions.js";
import { calledBanner, calledRoll } from "../../dice/called-roll/banner.js";
import { SavedTool } from "../../frame/saved-tool.js";
import { html, nothing } from "../../lit.js";
import { creation } from "./creation.js";
import { growth } from "./growth.js";
import { printedSheet } from "./printed.js";
import { rollCheck } from "./rolling.js";
import { sheet } from "./sheet.js";

/** @extends {SavedTool<"kosmos-character">} */
export class CharacterTool extends SavedTool {
  /** Picks the mode that it opened in, so that finishing a character does not turn the page. */
  opened() {
    this.send(this.view.mode.command);
  }

  draw() {
    const { mode, build, growth: earned } = this.view;
    const body = build ? creation(this, build) : earned ? growth(this, earned) : sheet(this);
    return html`${this.#called()}<div class="gw-stack gw-character">${field(this, mode)}${body}</div>`;
  }

  #called() {
    const now = () => /** @type {py.kosmos.character.CalledCheck | undefined} */ (calledRoll(this));
    const called = now();
    const roll = (/** @type {HTMLElement} */ from) => rollCheck(this, () => now()?.check, from);
    return called ? calledBanner(this, called, [{ caption: called.caption, roll }]) : nothing;
  }

  printed() {
    return printedSheet(this);
  }
}

customElements.define("gw-kosmos-character", CharacterTool);
