// The fight tracker of «Про космос и людей».

import { button } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialog.js";
import { notify } from "../../controls/notice.js";
import { SavedTool } from "../../frame/saved-tool.js";
import { html, nothing } from "../../lit.js";
import { commandButton } from "./controls.js";
import { sceneEditor, sheetEditor } from "./editor.js";
import { field, invitation } from "./field.js";
import { desk } from "./next-action.js";

const LATEST_AT_MOST = 4;
const DECISION = ".gw-held, [data-grave]";
const STEP_BUTTONS = ".gw-tracker__buttons:has([data-action='roll'], [data-action='order']) > *";
const NEXT_STEP =
  ".gw-next-action :is(.gw-button--primary:not([aria-disabled]), [data-action='pass'])";

export class KosmosFight extends SavedTool {
  plays = true;
  /** @type {import("../../controls/dialog.js").Dialog | null} */ dialog = null;

  /** @param {any} view */
  draw(view) {
    const empty = view.sides.every((/** @type {any} */ side) => !side.tiles.length);
    if (empty && view.phase === "setup") {
      return html`<div class="gw-stack">${invitation(this)}${field(this)}</div>`;
    }
    return html`<div class="gw-tracker" data-phase=${view.phase}>
      <div class="gw-tracker__table">
        <div class="gw-tracker__turn">
          <h2>${view.headline}</h2>
          ${view.phase === "fighting" ? commandButton(this, view.steps.end_turn) : nothing}
        </div>
        ${view.factors.length ? html`<div class="gw-row">${view.factors.map(chip)}</div>` : nothing}
        ${field(this)}
      </div>
      <div class="gw-tracker__play">
        ${this.latest()}${desk(this)}${invitation(this)}${this.#extras()}
        ${this.session.shown.problems.length ? this.problemList() : nothing}
      </div>
      ${this.log()}
    </div>`;
  }

  /** What the last command brought, where the log itself is below the fold. */
  latest() {
    const { story, save, past } = this.session;
    const fresh = past.length ? save.log.length - past[past.length - 1].log.length : 1;
    const count = Math.min(fresh < 0 ? LATEST_AT_MOST : fresh, LATEST_AT_MOST);
    const told = count ? story.recent(save.log, "gm").slice(-count) : [];
    const lines = told.filter(({ mark }) => mark !== "round");
    if (!lines.length) return nothing;
    return html`<div class="gw-tracker__latest" aria-hidden="true">
      ${lines.map(({ text, mark }) => html`<div data-mark=${mark}>${text}</div>`)}
    </div>`;
  }

  #extras() {
    const { view, words } = this;
    const editScene = () => this.edit("scene", words.scene);
    return html`<div class="gw-row gw-tracker__extras">
      ${view.phase === "fighting" ? this.deadlinessButton(words.tactic) : nothing}
      ${button(words.scene, editScene, { icon: "edit", name: "scene" })}
      ${view.phase === "fighting" ? commandButton(this, view.steps.finish) : nothing}
      ${view.phase === "over" ? nothing : this.carryBackButton()}
    </div>`;
  }

  /** @param {"primary"} [look] */
  carryBackButton(look) {
    if (!this.view.sources.length) return nothing;
    const options = { look, name: "carry-back", whyNot: this.view.why_not_now };
    return button(this.words.carry_back, () => this.carryBack(), options);
  }

  async carryBack() {
    const missing = [];
    for (const { id, names } of this.view.sources) {
      const written = await this.updateSave(id, "carry_back", { id });
      if (written === undefined) return;
      if (!written) missing.push(...names);
    }
    if (missing.length) notify(this.words.sheets_missing, { details: missing, alarm: true });
    else notify(this.words.carried_back);
  }

  /** Changes the particulars of the action in hand. @param {object} changes @param {object} [more] */
  plan(changes, more = {}) {
    const { session } = this;
    return session.inTurn(() =>
      session.setOptions({ plan: { ...this.view.desk?.plan, ...changes }, ...more }),
    );
  }

  /** A dialog that follows the fight as commands change it.
   * @param {string} title @param {(dialog: import("../../controls/dialog.js").Dialog) => unknown} body */
  async openLive(title, body) {
    await openDialog(title, body, {
      onOpen: (dialog) => {
        this.dialog = dialog;
      },
    });
    this.dialog = null;
  }

  /** @param {string} editing @returns {(tool: any, dialog: any) => unknown} */
  editorFor(editing) {
    return editing === "scene" ? sceneEditor : sheetEditor;
  }

  /** @param {string} editing A combatant's id, or "scene". @param {string} title */
  async edit(editing, title) {
    await this.setOptions({ editing });
    const body = this.editorFor(editing);
    await this.openLive(title, (dialog) => (this.view.editor ? body(this, dialog) : nothing));
    await this.setOptions({ editing: "" });
  }

  update() {
    const focused = document.activeElement;
    const atDesk = this.querySelector(".gw-next-action")?.contains(focused);
    const wasDeciding = this.querySelector(DECISION);
    super.update();
    // A decision is seen whole, since a button for a reroll may be well above the one to accept.
    if (!wasDeciding && this.querySelector(DECISION)) {
      this.querySelector(".gw-next-action")?.scrollIntoView({ block: "nearest" });
    }
    this.dialog?.update();
    // The button that was pressed has often just made way for the next step's.
    if (atDesk && (!focused?.isConnected || focused.matches(STEP_BUTTONS))) {
      /** @type {HTMLElement | null} */ (this.querySelector(NEXT_STEP))?.focus();
    }
  }
}

/** @param {string} text */
const chip = (text) => html`<span class="gw-chip">${text}</span>`;

customElements.define("gw-kosmos-fight", KosmosFight);
