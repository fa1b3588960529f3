// The character builder, its sheet for play and its advancement.

import { segmented } from "../../controls/fields.js";
import { pickPart } from "../../controls/picker.js";
import { SavedTool } from "../../frame/saved-tool.js";
import { html } from "../../lit.js";
import { creation } from "./creation.js";
import { growth } from "./growth.js";
import { printedSheet } from "./printed.js";
import { sheet } from "./sheet.js";

const MODES = { build: creation, play: sheet, growth };

export class CharacterTool extends SavedTool {
  /** Kept among the options, so that looking a rule up leads back to the same place. */
  opened() {
    this.options.mode ??= this.view.build.finished ? "play" : "build";
    this.options.step ??= 0;
  }

  /** Changes what is shown, where Python has nothing to work out. @param {Record<string, any>} changes */
  look(changes) {
    return this.session.inTurn(async () => Object.assign(this.options, changes));
  }

  /** @param {string} title @param {string} list @param {Parameters<typeof pickPart>[2]} [options] */
  pick(title, list, options) {
    return pickPart(title, (query) => this.ask("parts", { list, ...query }), options);
  }

  /** @param {"name" | "character_class" | "notes" | "cabin"} field */
  writer(field) {
    return (/** @type {string} */ text) =>
      this.send({ do: "write", field, text }, { merge: field });
  }

  draw() {
    const { words, options } = this;
    const modes = Object.keys(MODES).map((id) => ({ id, name: words[id] }));
    return html`<div class="gw-stack gw-character">
      ${segmented(words.mode, options.mode, modes, (mode) => this.look({ mode }), { name: "mode" })}
      ${MODES[/** @type {keyof typeof MODES} */ (options.mode)](this)}
    </div>`;
  }

  printed() {
    return printedSheet(this);
  }
}

customElements.define("gw-kosmos-character", CharacterTool);
