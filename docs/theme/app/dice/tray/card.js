/** One result in full, with all that can be done to it. */

import { html, keyed, nothing, render } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { announce } from "./announce.js";
import { changeRoll, log, onLogChange } from "./log.js";
import { copyButtons, noteView, refusalOf, stepper } from "./parts.js";
import { thrownDice } from "./shapes.js";

/** @typedef {import("./log.js").Entry} Entry */
/** @typedef {import("./log.js").Worded} Worded */

/** So that an outcome never rests on colour alone. @type {Record<string, string>} */
const SIGNS = { success: "✓", failure: "✕", tie: "=" };

/** @param {py.dice.tray.RollView} view */
export const outcomeSign = (view) =>
  html`<span class="gw-result-sign" aria-hidden="true">${SIGNS[view.tone] ?? ""}</span>`;

/** @param {py.dice.tray.LineView} line */
function modifierLine({ source, amount, link, why_not }) {
  return html`<li ?data-off=${Boolean(why_not)}>
    <b>${amount}</b>
    <span>${link ? html`<a href=${pageUrl(link)}>${source}</a>` : source}
      ${why_not ? html`<small>${why_not}</small>` : nothing}</span>
  </li>`;
}

/** @param {py.dice.tray.RollView} view */
function resultView(view) {
  return html`<div class="gw-result-head">
      <div class="gw-result-total"><b>${view.shown_total}</b><small>${view.against}</small></div>
      <div class="gw-result-words">
        <div class="gw-result-title">
          ${view.label ? html`<b>${view.label}</b>` : nothing} <span>${view.expression}</span>
        </div>
        ${view.rules ? html`<small class="gw-result-rules">${view.rules}</small>` : nothing}
        ${view.verdict ? html`<div class="gw-result-verdict">${outcomeSign(view)} <span>${view.verdict}</span></div>` : nothing}
        ${view.row ? html`<div class="gw-result-verdict">${view.row.name}</div>` : nothing}
      </div>
    </div>
    ${keyed(view.throws, thrownDice(view.own))}
    ${view.opponent ? html`<div class="gw-result-opponent"><small>${log.labels.opponent}</small>${thrownDice(view.opponent)}</div>` : nothing}
    ${view.row ? html`<div>${view.row.lines.map((line) => html`<div>${line}</div>`)}</div>` : nothing}
    ${view.lines.length ? html`<ul class="gw-result-lines">${view.lines.map(modifierLine)}</ul>` : nothing}`;
}

class RollCard extends HTMLElement {
  /** @type {Entry | undefined} */
  #entry;
  /** @type {"" | "adjust" | "copy" | "faces"} */
  #panel = "";
  /** @type {import("./parts.js").Note | null} */
  #note = null;
  #unsubscribe = () => {};

  /** @param {Entry} entry */
  set entry(entry) {
    this.#entry = entry;
    this.#draw();
  }

  connectedCallback() {
    this.#unsubscribe = onLogChange(() => this.#draw());
  }

  disconnectedCallback() {
    this.#unsubscribe();
  }

  /** @param {import("./parts.js").Note | null} note */
  #tell(note) {
    this.#note = note;
    this.#draw();
    this.querySelector(".gw-roll-note")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {import("./log.js").Change} command @param {string} [done] what to say once it is */
  async #change(command, done) {
    const entry = /** @type {Worded} */ (this.#entry);
    try {
      if (!(await changeRoll(entry, command))) return this.#tell({ message: log.labels.no_tokens });
    } catch (fault) {
      return this.#tell(refusalOf(fault));
    }
    this.#tell(done ? { message: done, fine: true } : null);
    announce(entry.view.spoken);
    // The button that was pressed may have gone.
    if (document.activeElement === document.body) this.querySelector("button")?.focus();
  }

  /** @param {Worded} entry @param {string} [faces] */
  #reroll(entry, faces) {
    const unheard = entry.view.from_sheet && !entry.onToken;
    this.#change({ do: "reroll", faces }, unheard ? log.labels.mark_token : "");
  }

  /** @param {"adjust" | "copy" | "faces"} panel @param {string} caption */
  #toggle(panel, caption) {
    const toggle = () => {
      this.#panel = this.#panel === panel ? "" : panel;
      this.#tell(null);
      this.querySelector(".gw-result-panel")?.scrollIntoView({ block: "nearest" });
    };
    return html`<button type="button" class="gw-button gw-button--quiet" aria-expanded=${this.#panel === panel} @click=${toggle}>
      ${caption}
    </button>`;
  }

  /** @param {Worded} entry */
  #actions(entry) {
    const { view } = entry;
    const { labels } = log;
    const reroll = view.typed
      ? this.#toggle("faces", labels.reroll)
      : html`<button type="button" class="gw-button" data-once @click=${() => this.#reroll(entry)}>${labels.reroll}</button>`;
    const take = () => this.#change({ do: "take_token" });
    return html`<div class="gw-result-actions">
      ${view.can_reroll ? reroll : nothing}
      ${view.token_due && entry.onToken ? html`<button type="button" class="gw-button" data-once @click=${take}>${labels.take_token}</button>` : nothing}
      ${view.row ? nothing : this.#toggle("adjust", labels.adjust)}
      ${this.#toggle("copy", labels.copy)}
    </div>`;
  }

  /** @param {Worded} entry */
  #panelView(entry) {
    const { view } = entry;
    const { labels } = log;
    if (this.#panel === "copy") return copyButtons(() => [entry], this.#tell.bind(this));
    if (this.#panel === "faces") {
      const submit = (/** @type {Event & {target: HTMLFormElement}} */ event) => {
        event.preventDefault();
        this.#reroll(entry, event.target.faces.value);
      };
      return html`<form class="gw-row" @submit=${submit}>
        <label class="gw-field">${labels.new_faces}<input name="faces" required size="10" autocomplete="off" /></label>
        <button class="gw-button">${labels.apply}</button>
      </form>`;
    }
    /** @param {"modifier" | "target"} name @param {string} caption */
    const number = (name, caption) =>
      stepper(
        caption,
        view[name],
        (value) => this.#change({ do: "adjust", what: name, to: value }),
        (by) => this.#change({ do: "adjust", what: name, by }),
        labels,
      );
    return [
      number("modifier", labels.modifier),
      view.opponent ? nothing : number("target", view.target_name),
    ];
  }

  #draw() {
    if (!this.#entry?.view) return;
    const entry = /** @type {Worded} */ (this.#entry);
    const { view } = entry;
    render(
      html`<div class="gw-result" data-roll-result data-total=${view.total} data-game=${view.game ?? nothing} data-tone=${view.tone}>
        ${resultView(view)} ${this.#actions(entry)}
        ${this.#panel ? html`<div class="gw-result-panel">${this.#panelView(entry)}</div>` : nothing}
        ${noteView(this.#note)}
        <div class="gw-result-working">
          ${view.details.map((line) => html`<div>${line}</div>`)}
        </div>
      </div>`,
      this,
    );
  }
}

customElements.define("gw-roll-card", RollCard);

/** @param {Entry} entry */
export const rollCard = (entry) =>
  keyed(entry.id, html`<gw-roll-card .entry=${entry}></gw-roll-card>`);
