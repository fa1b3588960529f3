// The ship fight tracker of «Про космос и людей».

import { button } from "../../controls/buttons.js";
import { html, nothing, repeat } from "../../lit.js";
import { AboardTool } from "../aboard.js";
import { commandButton } from "../fight/controls.js";
import { plates, readyCard, shipCard } from "../ship-card.js";
import { boardingPrompts } from "./boarding.js";
import { shipyard, vesselEditor } from "./dialogs.js";
import { desk } from "./next-action.js";

const SIDES = ["crew", "foes"];

export class KosmosShipFight extends AboardTool {
  /** @param {any} view */
  draw(view) {
    if (!view.ships.length && view.phase === "setup") {
      return html`<div class="gw-stack">${this.#invitation()}${this.#adding()}</div>`;
    }
    const card = (/** @type {any} */ ship) => shipCard(this, ship, ship.side === view.turn);
    return html`<div class="gw-tracker" data-phase=${view.phase}>
      <div class="gw-tracker__table">
        <div class="gw-tracker__turn">
          <h2>${view.headline}</h2>
          ${view.phase === "fighting" ? commandButton(this, view.steps.end_turn) : nothing}
        </div>
        <div class="gw-ship-fight__scores" aria-hidden="true">${view.ships.map(score)}</div>
        <div class="gw-ship-fight__ships">
          ${repeat(view.ships, (/** @type {any} */ ship) => ship.id, card)}${this.#adding()}
        </div>
      </div>
      <div class="gw-tracker__play">
        ${this.latest()}${boardingPrompts(this)}${desk(this)}${this.#invitation()}${this.#tools()}
        ${this.session.shown.problems.length ? this.problemList() : nothing}
      </div>
      ${this.log()}
    </div>`;
  }

  #invitation() {
    const { view, words } = this;
    if (!view.duels.length) return nothing;
    /** @param {any} ship */
    const duel = (ship) => readyCard(ship, () => this.send({ do: "add_duel", enemy: ship.id }));
    return html`<section class="gw-stack">
      <div><h2>${words.invitation}</h2>
        <div class="gw-hint">${view.ships.length ? words.invitation_foes : words.invitation_text}</div></div>
      <div class="gw-choice-cards">${view.duels.map(duel)}</div>
    </section>`;
  }

  #adding() {
    const look = this.view.phase === "setup" ? undefined : "quiet";
    return html`<div class="gw-tracker__buttons">${SIDES.map((side) => {
      const label = this.words[`add_${side}`];
      return button(label, () => this.edit(side, label), {
        icon: "plus",
        look,
        name: `add-${side}`,
        whyNot: this.view.why_not_now,
      });
    })}</div>`;
  }

  #tools() {
    const { view, words } = this;
    const fighting = view.phase === "fighting";
    return html`<div class="gw-row gw-tracker__extras">
      ${fighting ? [commandButton(this, view.steps.play_turn), this.deadlinessButton(words.tactic)] : nothing}
      ${button(words.scene, () => this.edit("scene", words.scene), { icon: "edit", name: "scene" })}
      ${fighting ? [commandButton(this, view.steps.finish), this.carryBackButton()] : nothing}
    </div>`;
  }

  /** Someone who has only moved is still to act, and is offered what suits the new place.
   * @param {string} id */
  draftsAfter(id) {
    const drafts = super.draftsAfter(id);
    return { ...drafts, actor: { ...drafts.actor, mode: "" } };
  }

  /** @param {string} editing @returns {(tool: any, dialog: any) => unknown} */
  editorFor(editing) {
    if (SIDES.includes(editing)) return (tool, dialog) => shipyard(tool, dialog, editing);
    return this.view.editor?.ship ? vesselEditor : super.editorFor(editing);
  }
}

/** A ship at a glance, for a screen too small to show the cards beside the next action. @param {any} ship */
const score = (ship) =>
  html`<div class="gw-ship" data-side=${ship.side}><strong>${ship.name}</strong>${plates(ship)}
    <div class="gw-tracker__tags">${ship.tags
      .filter((/** @type {any} */ tag) => tag.tone)
      .map(
        (/** @type {any} */ { text, tone }) => html`<span data-tone=${tone}>${text}</span>`,
      )}</div>
  </div>`;

customElements.define("gw-kosmos-ship-fight", KosmosShipFight);
