/** The rolls of one line: a single result in full, or a list of which one may be opened. */

import { html, nothing, render, repeat } from "../../lit.js";
import { outcomeSign, rollCard } from "./card.js";
import { log } from "./log.js";
import { copyButtons, noteView } from "./parts.js";

/** @typedef {import("./log.js").Entry} Entry */

/** A result in brief, as a list shows it. @param {Entry} entry @param {() => void} choose */
export function briefResult({ view, unreadable }, choose) {
  if (!view) return html`<li><small>${unreadable}</small></li>`;
  return html`<li data-roll-result data-total=${view.total} data-tone=${view.tone}>
    <button type="button" @click=${choose}>
      <b>${view.shown_total}</b>
      <span>${view.label ?? view.expression} <small>${view.row?.name ?? view.verdict}</small>
        <small class="gw-tray-working">${view.label ? `${view.expression} · ` : ""}${view.details[0]}</small></span>
      ${outcomeSign(view)}
    </button>
  </li>`;
}

class RollLine extends HTMLElement {
  /** @type {Entry[]} */
  #entries = [];
  #opened = "";
  /** @type {import("./parts.js").Note | null} */
  #note = null;

  /** @param {Entry[]} entries */
  set entries(entries) {
    if (entries[0] !== this.#entries[0]) this.#note = null;
    this.#entries = entries;
    this.#draw();
  }

  /** @param {Entry} entry */
  #item(entry) {
    if (entry.id === this.#opened) return html`<li class="gw-tray-opened">${rollCard(entry)}</li>`;
    return briefResult(entry, () => {
      this.#opened = entry.id;
      this.#draw();
      /** @type {HTMLElement} */ (this.querySelector("gw-roll-card button")).focus();
    });
  }

  #draw() {
    const tell = (/** @type {import("./parts.js").Note} */ note) => {
      this.#note = note;
      this.#draw();
    };
    render(
      html`<small class="gw-result-rules">${[...new Set(this.#entries.map(({ view }) => view?.rules))].join(" · ")}</small>
        <ol class="gw-tray-log">
          ${repeat(
            this.#entries,
            (entry) => entry.id,
            (entry) => this.#item(entry),
          )}
        </ol>
        <div class="gw-result-panel" role="group" aria-label=${log.labels.copy_line}>
          <small aria-hidden="true">${log.labels.copy_line}</small>
          ${copyButtons(() => this.#entries, tell)}
        </div>
        ${noteView(this.#note)}`,
      this,
    );
  }
}

customElements.define("gw-roll-line", RollLine);

/** @param {Entry[]} entries in the order typed */
export function lineView(entries) {
  if (entries.length > 1) return html`<gw-roll-line .entries=${entries}></gw-roll-line>`;
  return entries.length ? rollCard(entries[0]) : nothing;
}
