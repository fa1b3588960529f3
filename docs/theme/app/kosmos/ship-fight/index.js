// The ship fight tracker of «Про космос и людей».

import { actionButton } from "../../controls/actions.js";
import { SavedTool } from "../../frame/saved-tool.js";
import { html, nothing, repeat } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { fightOnFoot } from "../fight/field.js";
import { plates, shipAlert, shipCard } from "../ship-card.js";
import { invitation } from "../tracker/cards.js";
import { editorButton, sceneButton } from "../tracker/editor.js";
import { buttonRow } from "../tracker/forms.js";
import { deadlinessButton } from "../tracker/next-action.js";
import { goalLine, keepingPlace, latest, playColumn, turnHeading } from "../tracker/page.js";
import { tagChip } from "../tracker/person.js";
import { shipyard, vesselEditor } from "./dialogs.js";
import { nextAction } from "./next-action.js";

/** @extends {SavedTool<"kosmos-ship-fight">} */
export class KosmosShipFight extends SavedTool {
  plays = true;

  /** @param {py.kosmos.ship_fight.View | py.kosmos.fight.View} view @returns {unknown} */
  draw(view) {
    if ("sides" in view) return fightOnFoot(this, view);
    const { words } = this;
    const { ships, steps } = view;
    const [setup, fighting] = [view.phase === "setup", view.phase === "fighting"];
    const invited = invitation(
      this,
      ships.length ? words.invitation_foes : words.invitation_text,
      view.duels,
    );
    const adding = view.add.map((open) =>
      editorButton(this, open, (dialog) => shipyard(this, dialog, open.id === "add-crew"), {
        icon: "plus",
        look: setup ? undefined : "quiet",
      }),
    );
    if (!ships.length && setup)
      return html`<div class="gw-stack">${invited}${buttonRow(...adding)}</div>`;
    /** @param {py.kosmos.aboard.ShipCard} ship */
    const card = (ship) =>
      shipCard(this, ship, (dialog) => vesselEditor(this, dialog), ship.side === view.side_to_act);
    const boardings = view.boardings.map((each) => boardingPrompt(this, each));
    const extras = [
      fighting && !view.play_foes ? actionButton(this, view.play_turn) : nothing,
      fighting ? deadlinessButton(this) : nothing,
      sceneButton(this),
      fighting ? actionButton(this, steps.finish) : nothing,
    ];
    return html`<div class="gw-tracker" data-phase=${view.phase}>
      <div class="gw-tracker__table">
        ${turnHeading(this, fighting && steps.end_turn)}${goalLine(view.goal)}
        <div class="gw-ship-fight__scores" aria-hidden="true">${ships.map(score)}</div>
        <div class="gw-ship-fight__ships">${repeat(ships, ({ id }) => id, card)}${buttonRow(...adding)}</div>
      </div>
      ${playColumn(this, [latest(this), boardings, nextAction(this, view), invited], extras)}
      ${this.log()}
    </div>`;
  }

  update() {
    keepingPlace(this, () => super.update());
  }
}

/** @param {KosmosShipFight} tool @param {py.kosmos.ship_fight.Boarding} boarding */
function boardingPrompt(tool, { text, action, fight }) {
  if (!fight) return shipAlert(text, [actionButton(tool, action, { look: "primary" })]);
  const address = `${pageUrl("kosmos/tools/fight/")}#open=${fight}`;
  return shipAlert(text, [
    html`<a class="gw-button" data-action="open-boarding" href=${address}>${tool.words.open_boarding}</a>`,
    actionButton(tool, action, { look: "quiet" }),
  ]);
}

/** A ship at a glance, for a screen too small to show the cards. @param {py.kosmos.aboard.ShipCard} ship */
const score = (ship) =>
  html`<div class="gw-ship" data-side=${ship.side}><strong>${ship.name}</strong>${plates(ship)}
    <div class="gw-tracker__tags">${ship.tags.filter(({ tone }) => tone).map(tagChip)}</div>
  </div>`;

customElements.define("gw-kosmos-ship-fight", KosmosShipFight);
