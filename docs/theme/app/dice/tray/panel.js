/** The tray itself: a corner panel on a desktop and a bottom sheet on a phone. */

import { html, nothing, render, repeat } from "../../lit.js";
import { pythonStatus } from "../../runtime/python-status.js";
import { pageUrl, words } from "../../runtime/site.js";
import { briefResult, lineView } from "./line.js";
import { isWorded, lineOf, log, onLogChange, replaceLog, wordEntries } from "./log.js";
import { copyButtons, noteView, refusalOf } from "./parts.js";
import { dieShape } from "./shapes.js";

/** @typedef {import("./log.js").Entry} Entry */

export class Tray extends HTMLElement {
  #open = false;
  #showsHistory = false;
  #wording = false;
  /** The id of the roll shown in full; the newest if there is no such roll. */
  #chosen = "";
  /** @type {import("./parts.js").Note | null} */
  #note = null;
  /** What the log held before it was cleared. @type {Entry[]} */
  #cleared = [];
  /** @type {HTMLElement | undefined} */
  #opener;
  /** Whether the next Tab from the opener leads to its result. */
  #unvisited = false;
  #endWatcher = new IntersectionObserver((seen) =>
    this.toggleAttribute("data-more", !seen.at(-1)?.isIntersecting),
  );

  constructor() {
    super();
    onLogChange(() => this.#draw());
    this.addEventListener("keydown", (event) => {
      // Material's one-letter shortcuts would turn the page under the reader's hands.
      event.stopPropagation();
      if (event.key === "Escape" && this.#open) this.#close();
      const leaving = event.key === "Tab" && event.shiftKey && event.target === this.#body;
      if (leaving && this.#opener?.isConnected) {
        event.preventDefault();
        this.#opener.focus();
      }
    });
    document.addEventListener("keydown", (event) => this.#hearPage(event));
    new ResizeObserver(() => {
      const height = this.#open ? this.offsetHeight : 0;
      document.documentElement.style.setProperty("--gw-tray-height", `${height}px`);
    }).observe(this);
  }

  connectedCallback() {
    this.#draw();
  }

  get #body() {
    return /** @type {HTMLElement | null} */ (this.querySelector(".gw-tray-body"));
  }

  /** @param {KeyboardEvent} event pressed outside the tray */
  #hearPage(event) {
    if (!this.#open || event.defaultPrevented) return;
    // Whatever lies over the page has the first claim to Escape.
    if (event.key === "Escape" && !document.querySelector("dialog[open], :popover-open")) {
      this.#open = false;
      this.#draw();
    }
    if (
      event.key === "Tab" &&
      !event.shiftKey &&
      this.#unvisited &&
      event.target === this.#opener
    ) {
      event.preventDefault();
      this.#unvisited = false;
      this.#body?.focus();
    }
  }

  /** Shows the newest roll. @param {HTMLElement} [opener] gets the focus back on closing */
  open(opener) {
    this.#open = true;
    this.#opener = opener;
    this.#unvisited = true;
    this.#chosen = "";
    this.#cleared = [];
    this.tell(null);
    this.#body?.scrollTo(0, 0);
  }

  /** @param {import("./parts.js").Note | null} note */
  tell(note) {
    this.#note = note;
    this.#draw();
  }

  /** Scrolls the page just enough for the tray not to cover `element`. @param {Element} element */
  uncover(element) {
    const tray = this.getBoundingClientRect();
    const box = element.getBoundingClientRect();
    const top = document.querySelector(".md-header")?.getBoundingClientRect().bottom ?? 0;
    const floor = box.right > tray.left ? tray.top : innerHeight;
    const by = Math.min(Math.max(0, box.bottom + 12 - floor), box.top - top - 12);
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (by) scrollBy({ top: by, behavior: calm ? "instant" : "smooth" });
  }

  #close() {
    this.#open = false;
    this.#draw();
    if (this.#opener?.isConnected) this.#opener.focus({ preventScroll: true });
    else this.#focusFirst();
  }

  #focusFirst() {
    this.querySelector("button")?.focus();
  }

  async #wordLog() {
    this.#wording = true;
    try {
      await wordEntries();
    } catch (fault) {
      this.tell(refusalOf(fault));
    }
    this.#wording = false;
  }

  #launcher() {
    if (!log.entries.length) return nothing;
    const open = () => {
      this.open();
      this.#focusFirst();
    };
    return html`<button type="button" class="gw-tray-launcher" aria-label=${words.tray_open} title=${words.tray_open} @click=${open}>
      ${dieShape(20, "")}
    </button>`;
  }

  /** @param {Entry} entry */
  #line(entry) {
    return briefResult(entry, () => {
      this.#chosen = entry.id;
      this.tell(null);
      this.#body?.scrollTo(0, 0);
      this.#body?.focus();
    });
  }

  /** @param {Entry[]} others */
  #history(others) {
    const { labels } = log;
    const clear = async () => {
      this.#cleared = log.entries;
      this.#note = null;
      await replaceLog([]);
      this.#focusFirst();
    };
    return html`<ol class="gw-tray-log" aria-label=${words.tray_history}>
        ${repeat(
          others,
          (entry) => entry.id,
          (entry) => this.#line(entry),
        )}
      </ol>
      <div class="gw-result-panel" role="group" aria-label=${labels.copy_all}>
        <small aria-hidden="true">${labels.copy_all}</small>
        ${copyButtons(
          () => [...log.entries].reverse(),
          (note) => {
            this.tell(note);
            this.querySelector(".gw-roll-note")?.scrollIntoView({ block: "nearest" });
          },
        )}
      </div>
      <div class="gw-result-actions">
        <a class="gw-button gw-button--quiet" href=${pageUrl("roller/")}>${labels.roller}</a>
        <button type="button" class="gw-button gw-button--quiet" @click=${clear}>${labels.clear}</button>
      </div>`;
  }

  #clearedNote() {
    const restore = async () => {
      await replaceLog(this.#cleared);
      this.#focusFirst();
    };
    return html`<div class="gw-row">
      <span role="status">${log.labels.cleared}</span>
      <button type="button" class="gw-button" @click=${restore}>${log.labels.restore}</button>
    </div>`;
  }

  #sheet() {
    const worded = log.entries.filter(isWorded);
    const readable = worded.filter((entry) => entry.view);
    const chosen = readable.find((entry) => entry.id === this.#chosen) ?? readable[0];
    const shown = chosen ? lineOf(chosen) : [];
    const toggleHistory = () => {
      this.#showsHistory = !this.#showsHistory;
      this.#draw();
      this.querySelector(".gw-tray-body > .gw-tray-log li")?.scrollIntoView({ block: "nearest" });
    };
    return html`<section class="gw-tray" aria-label=${words.tray}>
      <div class="gw-tray-bar">
        <b>${words.tray}</b>
        ${worded.length ? html`<button type="button" class="gw-button gw-button--quiet" aria-expanded=${this.#showsHistory} @click=${toggleHistory}>${words.tray_history} <span class="gw-chip">${worded.length}</span></button>` : nothing}
        <button type="button" class="gw-button gw-button--quiet" aria-label=${words.tray_close} title=${words.tray_close} @click=${() => this.#close()}>✕</button>
      </div>
      <div class="gw-tray-body" tabindex="-1">
        ${pythonStatus()} ${noteView(this.#note)} ${noteView(log.warning ? { message: log.warning } : null)}
        ${lineView(shown)}
        ${worded.length && (this.#showsHistory || !chosen) ? this.#history(worded.filter((entry) => !shown.includes(entry))) : nothing}
        ${this.#cleared.length && !worded.length ? this.#clearedNote() : nothing}
        <div class="gw-tray-end"></div>
      </div>
    </section>`;
  }

  #draw() {
    this.toggleAttribute("open", this.#open);
    render(this.#open ? this.#sheet() : this.#launcher(), this);
    const end = this.querySelector(".gw-tray-end");
    this.#endWatcher.disconnect();
    if (end) this.#endWatcher.observe(end);
    if (this.#open && !this.#wording && !log.entries.every(isWorded)) this.#wordLog();
  }
}

customElements.define("gw-tray", Tray);
