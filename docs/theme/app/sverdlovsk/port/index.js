// The port: a ship's life between battles.

import { actionButton, field, filled } from "../../controls/actions.js";
import { iconButton } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { meter } from "../../controls/meter.js";
import { SavedTool } from "../../frame/saved-tool.js";
import { html, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { onArrivingShip, shipLink } from "../ship-link.js";
import { portrait } from "../silhouettes.js";
import { groundedCard, repairsCard, reportCard } from "./aftermath.js";
import { ledger } from "./ledger.js";
import { people } from "./people.js";
import { storyCard } from "./story.js";
import { yard } from "./yard.js";

/** @typedef {py.sverdlovsk.port.Berth} Berth */

const TABS = { yard, crew: people, ledger };

/** @extends {SavedTool<"sverdlovsk-port">} */
export class PortTool extends SavedTool {
  plays = true;

  connectedCallback() {
    super.connectedCallback();
    const { session } = this;
    onArrivingShip(session, async (id, bring) => {
      if (session.held.card.rehearsal) await session.openBlank();
      if (!this.#moored(id)) await bring(this.view.dock);
      await this.#show(id);
    });
  }

  draw() {
    const { berth, careers } = this.view;
    const off = careers ? nothing : html`<p class="gw-card">${this.words.careers_off}</p>`;
    if (!berth) return html`<div class="gw-stack">${off}${this.#invitation()}</div>`;
    const tab = /** @type {keyof typeof TABS} */ (berth.tab.value);
    return html`<div class="gw-port">
      <div class="gw-stack">
        ${off}${this.#ships()}${this.#berth(berth)}
        ${reportCard(this, berth)}${groundedCard(this, berth)}${repairsCard(this, berth)}${storyCard(this, berth)}
        ${this.session.shown.problems.length ? this.problemList() : nothing}
      </div>
      <section class="gw-card gw-stack gw-port__ashore" data-section=${tab} aria-label=${berth.tab.caption}>
        ${field(this, berth.tab)}${TABS[tab](this, berth)}
      </section>
      <div class="gw-row gw-port__others">
        ${button(this.view.dock.caption, () => this.#dock(), { icon: "folder", look: "quiet", name: "dock" })}
        ${actionButton(this, this.view.commission, { icon: "plus", look: "quiet", after: () => this.#showNewest() })}
      </div>
    </div>`;
  }

  /** @param {string} id */
  #moored(id) {
    return this.view.ships.find(({ ship }) => ship === id);
  }

  /** @param {string} id */
  #show(id) {
    const moored = this.#moored(id) ?? this.view.ships.at(-1);
    return Promise.resolve(moored && this.session.perform(moored.command));
  }

  #showNewest() {
    const newest = this.view.ships.at(-1);
    return newest && this.send(newest.command);
  }

  async #dock() {
    const chosen = await this.pickSave("sverdlovsk-ship", this.view.dock.caption);
    if (chosen && (await this.send(filled(this.view.dock, chosen.state)))) {
      await this.session.inTurn(() => this.#show(chosen.id));
    }
  }

  #invitation() {
    const { words, view } = this;
    /** @param {py.controls.Action} action @param {string} outline @param {string} note @param {() => unknown} run */
    const choice = ({ id, caption }, outline, note, run) =>
      html`<button type="button" class="gw-choice-card gw-port__start" data-action=${id} @click=${run}>
        <span class="gw-night">${portrait(outline)}</span><strong>${caption}</strong><span>${note}</span></button>`;
    return html`<p>${words.invitation}</p>
      <div class="gw-choice-cards" data-team="blue">
        ${choice(view.commission, "corvette", view.commission_note, () => this.send(view.commission.command))}
        ${choice(view.dock, "cruiser", words.dock_note, () => this.#dock())}
      </div>`;
  }

  #ships() {
    const { ships } = this.view;
    if (ships.length < 2) return nothing;
    return html`<div class="gw-row" role="group" aria-label=${this.words.ships}>
      ${ships.map((each) => actionButton(this, each, { pressed: each.current }))}</div>`;
  }

  /** @param {Berth} berth */
  #berth({ ship, name, outline, about, purse, hull, sails, undock, report, repairs, story }) {
    const { words } = this;
    const links = html`<div class="gw-row">
      ${sails ? shipLink("battle", ship, words.to_battle, !report && !repairs && !story?.mission) : nothing}
      <a href="${pageUrl("sverdlovsk/tools/ship/")}#open=${ship}" data-action="to-builder">${words.to_builder}</a></div>`;
    return html`<section class="gw-card gw-berth" data-team="blue" aria-label=${name}>
      <header class="gw-night">${portrait(outline)}
        <div><h2>${name}</h2><p>${about}</p></div>${iconButton(this, undock)}
        <p class="gw-berth__purse"><span>${words.purse}</span><strong data-purse>${purse}</strong></p>
      </header>
      <div class="gw-stack">${meter(words.hull, hull[0], hull[1], { tone: "good" })}
        ${this.session.held.card.rehearsal ? nothing : links}</div>
    </section>`;
  }
}

customElements.define("gw-sverdlovsk-port", PortTool);
