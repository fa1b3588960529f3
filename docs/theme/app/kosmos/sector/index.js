// The sector of «Про космос и людей».

import { actionButton, field, fields, filled } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { SavedTool } from "../../frame/saved-tool.js";
import { html, nothing } from "../../lit.js";
import { aboardCard } from "./aboard.js";
import { entries, fold, placeCard } from "./entries.js";
import { newestSave } from "./links.js";
import { keepInView, starMap } from "./map.js";
import { soloCard } from "./solo.js";

const AUDIENCE_KEY = "greywing:sector-audience";

/** A shared screen must not give its secrets away when it is reloaded. @param {string} [audience] */
function tabAudience(audience) {
  try {
    if (audience) sessionStorage.setItem(AUDIENCE_KEY, audience);
    return sessionStorage.getItem(AUDIENCE_KEY) ?? "gm";
  } catch {
    return "gm";
  }
}

/** @extends {SavedTool<"kosmos-sector">} */
export class KosmosSector extends SavedTool {
  plays = true;
  /** The card whose command was the last, under which its news is shown. */
  newsAt = "aboard";
  #warmed = false;

  connectedCallback() {
    super.connectedCallback();
    this.session.options.audience ??= tabAudience();
  }

  /** The first making is slow, for all that Python has yet to read. This one is thrown away. */
  opened() {
    const command = this.view.start?.make.command;
    if (!command || this.#warmed) return;
    this.#warmed = true;
    this.session.request("do", { command }).catch(() => {});
  }

  /** @param {py.kosmos.sector.View} view @returns {unknown} */
  draw({ start, atlas, solo }) {
    const { words } = this;
    /** @param {Event & {target: Element}} event */
    const noteCard = ({ target }) => {
      this.newsAt = target.closest(".gw-sector__solo") ? "solo" : "aboard";
    };
    if (!atlas) {
      return html`<div class="gw-stack" @click=${noteCard}>${start && this.#invitation(start)}
        ${soloCard(this, solo)}${this.session.save.log.length ? this.log() : nothing}</div>`;
    }
    const { factions } = atlas;
    return html`<div class="gw-sector" @click=${noteCard}>
      <div class="gw-sector__sky">
        <div class="gw-sector__bar">${atlas.audience ? field(this, atlas.audience) : nothing}
          ${atlas.edit ? actionButton(this, atlas.edit, { icon: "edit", pressed: Boolean(atlas.changes) }) : nothing}</div>
        ${starMap(this, atlas.map)}
      </div>
      <div class="gw-sector__here">${aboardCard(this, atlas)}${placeCard(this, atlas)}</div>
      <div class="gw-sector__rest">
        ${this.session.shown.problems.length ? this.problemList() : nothing}
        <section class="gw-card gw-stack">${atlas.text ? html`<p class="gw-sector__lore">${atlas.text}</p>` : nothing}
          ${factions.length ? fold(words.factions, entries(this, factions), "factions") : nothing}</section>
        ${soloCard(this, solo)}${this.log()}
      </div>
    </div>`;
  }

  /** @param {py.kosmos.sector.Start} start */
  #invitation({ make, fields: choices }) {
    const { words } = this;
    const run = async () => {
      const ship = await newestSave(this, "kosmos-ship");
      const { start } = this.view;
      if (start) await this.send(filled(start.make, ship ?? null));
    };
    return html`<section class="gw-card gw-stack gw-sector__start">
      <h2>${words.invitation}</h2><p>${words.invitation_text}</p>
      ${button(make.caption, run, { look: "primary", icon: "die", name: make.id })}
      ${fold(words.particulars, html`<div class="gw-sector__pair">${fields(this, choices)}</div>`, "particulars")}
    </section>`;
  }

  update() {
    const [focused, hadEvent] = [document.activeElement, this.querySelector(".gw-sector__alert")];
    const wasInside = this.contains(focused);
    super.update();
    if (this.session.shown) tabAudience(String(this.options.audience));
    keepInView(this);
    const alert = this.querySelector(".gw-sector__alert");
    if (alert && !hadEvent && wasInside) alert.scrollIntoView({ block: "nearest" });
    // The button that was pressed has often gone with the place that the ship left.
    if (wasInside && !focused?.isConnected) {
      const next = alert?.querySelector("button") ?? this.querySelector(".gw-sector__place h2");
      /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
    }
  }
}

customElements.define("gw-kosmos-sector", KosmosSector);
