// The character builder, its sheet for play and its advancement.

import { field } from "../../controls/actions.js";
import { SavedTool } from "../../frame/saved-tool.js";
import { html } from "../../lit.js";
import { creation } from "./creation.js";
import { growth } from "./growth.js";
import { printedSheet } from "./printed.js";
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
    return html`<div class="gw-stack gw-character">${field(this, mode)}${body}</div>`;
  }

  printed() {
    return printedSheet(this);
  }
}

customElements.define("gw-kosmos-character", CharacterTool);
