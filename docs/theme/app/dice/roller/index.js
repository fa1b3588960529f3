/** The roller: one roll or two, their odds as you type, and the result. */

import { html, nothing, render, repeat } from "../../lit.js";
import { call } from "../../runtime/bridge.js";
import { pythonStatus } from "../../runtime/python-status.js";
import { words } from "../../runtime/site.js";
import { store } from "../../storage/store.js";
import { announce } from "../tray/announce.js";
import { roll, trayReady } from "../tray/index.js";
import { lineView } from "../tray/line.js";
import { addRolls, isWorded, lineOf, log, onLogChange, spoken, wordEntries } from "../tray/log.js";
import { noteView, refusalOf } from "../tray/parts.js";
import { glance, oddsView } from "./chart.js";
import { control } from "./controls.js";

const KEY = "roller";
const TYPING_PAUSE_MS = 200;
/** As in style.css. In one column a result would be far below its button, so the tray shows it. */
const twoColumns = matchMedia("(min-width: 860px)");

/**
 * @typedef {import("../tray/parts.js").Note} Note
 *
 * @typedef {object} Setup
 * @property {string | null} game
 * @property {string | null} text null asks for the game's opening roll
 * @property {py.dice.roller.Controls | null} controls null once the text has been typed by hand
 */

/** @param {{setups?: Setup[]} | null} stored @returns {Setup[]} */
function readSetups(stored) {
  const setups = Array.isArray(stored?.setups) ? stored.setups.slice(0, 2) : [];
  return setups.length && setups.every(Boolean)
    ? setups
    : [{ game: null, text: null, controls: null }];
}

class Roller extends HTMLElement {
  #setups = readSetups(null);
  /** @type {py.dice.roller.View | undefined} */
  #view;
  /** @type {import("./chart.js").Measure} */
  #measure = "exactly";
  /** @type {import("../tray/log.js").Worded | undefined} */
  #result;
  /** Why the last roll was not made. @type {Note | null} */
  #refusal = null;
  /** Why the odds could not be asked for. @type {Note | null} */
  #note = null;
  /** Counts edits, so that an answer to an earlier one is never shown. */
  #edits = 0;
  /** @type {Promise<void> | undefined} */
  #refreshing;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  /** @type {(() => void)[]} */
  #subscriptions = [];

  disconnectedCallback() {
    for (const stop of this.#subscriptions) stop();
  }

  /** Another window may change the roll that is shown, or the house rules behind the odds. */
  #followOtherWindows() {
    const refresh = () => this.#view && this.#refresh();
    addEventListener("focus", refresh);
    this.#subscriptions = [
      () => removeEventListener("focus", refresh),
      store.onChange((key, elsewhere) => elsewhere && key !== KEY && refresh()),
      onLogChange(() => {
        if (this.#result && !lineOf(this.#result).every(isWorded)) wordEntries().catch(refusalOf);
        this.#draw();
      }),
    ];
  }

  async connectedCallback() {
    this.#followOtherWindows();
    this.#draw();
    const [stored] = await Promise.all([store.get(KEY), trayReady]);
    this.#setups = readSetups(stored);
    await this.#refresh();
    if (this.#view || !stored) return;
    // What was stored is only the last roll's set-up; it must not lock the page.
    this.#setups = readSetups(null);
    this.#refresh();
  }

  /** @param {Setup} setup @param {Partial<Setup>} change @param {number} [pause] */
  #edit(setup, change, pause = 0) {
    Object.assign(setup, change);
    this.#edits += 1;
    this.#refusal = null;
    clearTimeout(this.#pause);
    this.#pause = pause ? setTimeout(() => this.#refresh(), pause) : undefined;
    if (!pause) this.#refresh();
    this.#draw();
  }

  /** One question at a time: odds can take seconds, and only the last edit matters. */
  #refresh() {
    this.#refreshing ??= this.#askUntilCurrent().finally(() => {
      this.#refreshing = undefined;
    });
    return this.#refreshing;
  }

  async #askUntilCurrent() {
    try {
      let view, asked;
      do {
        asked = this.#edits;
        view = await call("roller", { setups: this.#setups, follow_star: true });
      } while (asked !== this.#edits);
      for (const [place, setup] of this.#setups.entries()) {
        const { text, controls } = view.setups[place];
        if (setup.controls || setup.text === null) Object.assign(setup, { text, controls });
      }
      this.#view = view;
      this.#note = null;
      this.toggleAttribute("data-ready", true);
      store.set(KEY, { setups: this.#setups }).catch(() => {});
    } catch (fault) {
      this.#note = refusalOf(fault);
    }
    this.#draw();
  }

  /** @param {Setup} setup @param {HTMLFormElement} form */
  async #roll(setup, form) {
    clearTimeout(this.#pause);
    // Text that the controls write is not known until Python has answered.
    if (setup.controls || setup.text === null) await this.#refreshing;
    const request = { expression: setup.text ?? "", game: setup.game, faces: form.faces?.value };
    const from = form.querySelector("button") ?? undefined;
    // The roll goes first: odds may take seconds.
    const rolled = twoColumns.matches ? this.#rollHere(request) : roll({ ...request, from });
    await Promise.all([rolled, this.#refresh()]);
  }

  /** @param {object} request */
  async #rollHere(request) {
    try {
      const entries = await addRolls(request);
      [this.#result] = entries;
      this.#refusal = null;
      announce(spoken(entries));
    } catch (fault) {
      this.#result = undefined;
      this.#refusal = refusalOf(fault);
    }
    this.#draw();
    this.querySelector(".gw-roller-result")?.scrollIntoView({ block: "nearest" });
  }

  #toggleComparison() {
    const [first, second] = this.#setups;
    this.#setups = second ? [first] : [first, { ...first }];
    this.#edit(first, {});
  }

  /** @param {Setup} setup @param {py.dice.roller.Trouble} problem @param {string} id */
  #problem(setup, problem, id) {
    const accept = () => {
      this.#edit(setup, { text: problem.suggestion, controls: null });
      /** @type {HTMLElement} */ (this.querySelector(`[aria-describedby="${id}"]`)).focus();
    };
    return html`<div class="gw-roll-note">
      <div>${problem.message}</div>
      ${problem.details.map((line) => html`<small>${line}</small>`)}
      ${problem.suggestion ? html`<button type="button" class="gw-button" @click=${accept}>${this.#view?.labels.use_suggestion} ${problem.suggestion}</button>` : nothing}
    </div>`;
  }

  /** @param {py.dice.roller.View} view @param {Setup} setup @param {number} place */
  #setupView({ labels, games, setups }, setup, place) {
    const shown = setups[place];
    if (!shown) return nothing;
    const controls = setup.controls ?? shown.controls;
    const problem = setup.text?.trim() ? shown.problem : null;
    const title = [labels.first, labels.second][place];
    const problemId = `gw-roller-problem-${place}`;
    /** A roll typed by hand is kept; one from the controls gives way. @param {string | null} game */
    const chooseGame = (game) =>
      this.#edit(setup, setup.controls ? { game, text: null, controls: null } : { game });
    // Controls that do not show the typed roll must not replace it at a touch.
    const idle = !setup.controls && (shown.beyond_controls || problem?.rollable === false);
    const startOver = () => this.#edit(setup, { game: shown.game, text: null, controls: null });
    const type = (/** @type {{target: HTMLInputElement}} */ event) =>
      this.#edit(setup, { text: event.target.value, controls: null }, TYPING_PAUSE_MS);
    const submit = (/** @type {Event & {target: HTMLFormElement}} */ event) => {
      event.preventDefault();
      this.#roll(setup, event.target);
    };
    return html`<section class="gw-card gw-stack" data-game=${shown.game ?? nothing} aria-label=${title}>
      ${this.#setups.length > 1 ? html`<b>${title}</b>` : nothing}
      <div class="gw-segmented" role="group" aria-label=${labels.rules}>
        ${games.map(
          ({ id, name }) =>
            html`<button type="button" aria-pressed=${id === shown.game} @click=${() => id === setup.game || chooseGame(id === null ? null : String(id))}>${name}</button>`,
        )}
      </div>
      <div class="gw-roller-hint">${shown.about_rules}</div>
      <form class="gw-roller-line" @submit=${submit}>
        <label class="gw-field">${labels.notation}
          <input type="text" name="notation" autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go"
            aria-invalid=${problem?.rollable === false} aria-describedby=${problemId} .value=${setup.text ?? shown.text} @input=${type} />
        </label>
        <button class="gw-button gw-button--primary">${labels.roll}</button>
      </form>
      <div id=${problemId} class="gw-roller-problem" aria-live="polite">
        ${problem ? this.#problem(setup, problem, problemId) : nothing}
      </div>
      ${shown.odds ? glance(shown.odds) : nothing}
      ${
        idle
          ? html`<div class="gw-row"><span class="gw-roller-hint">${labels.beyond_controls}</span>
            <button type="button" class="gw-button gw-button--quiet" @click=${startOver}>${labels.start_over}</button></div>`
          : nothing
      }
      <form class="gw-roller-controls" ?hidden=${idle} @submit=${(/** @type {Event} */ event) => event.preventDefault()}>
        ${repeat(
          shown.fields,
          (field) => field.name,
          (field) =>
            control(
              field,
              controls[/** @type {keyof typeof controls} */ (field.name)],
              (value) =>
                this.#edit(setup, {
                  game: shown.game,
                  controls: { ...controls, [field.name]: value },
                }),
              labels,
            ),
        )}
      </form>
      <details class="gw-roller-more">
        <summary>${labels.own_dice}</summary>
        <form class="gw-roller-line" @submit=${submit}>
          <label class="gw-field">${labels.faces}<input type="text" name="faces" required autocomplete="off" /></label>
          <button class="gw-button">${labels.use_faces}</button>
        </form>
        <div class="gw-roller-hint">${labels.faces_hint}</div>
      </details>
    </section>`;
  }

  /** @param {py.dice.roller.View} view */
  #page(view) {
    const { labels } = view;
    const choose = (/** @type {import("./chart.js").Measure} */ measure) => {
      this.#measure = measure;
      this.#draw();
    };
    const note = this.#note ?? this.#refusal ?? (log.warning ? { message: log.warning } : null);
    const results = this.#result ? lineOf(this.#result) : [];
    return html`<div class="gw-roller">
      <div class="gw-stack">
        ${this.#setups.map((setup, place) => this.#setupView(view, setup, place))}
        <button type="button" class="gw-button gw-button--quiet" @click=${() => this.#toggleComparison()}>
          ${this.#setups.length > 1 ? labels.stop_comparing : labels.compare}
        </button>
      </div>
      <div class="gw-stack">
        <div class="gw-card gw-stack gw-roller-result" ?hidden=${!(note || results.length)}>
          ${noteView(note)} ${lineView(results)}
        </div>
        <section class="gw-card gw-stack gw-roller-odds" data-game=${view.setups[0].game ?? nothing} aria-label=${labels.odds}>
          ${oddsView(view, this.#measure, choose)}
        </section>
      </div>
    </div>`;
  }

  #draw() {
    const retry = html`<button type="button" class="gw-button" @click=${() => this.#refresh()}>${words.retry}</button>`;
    const waiting = this.#note
      ? html`<div class="gw-stack">${noteView(this.#note)} ${retry}</div>`
      : nothing;
    render(html`${pythonStatus()} ${this.#view ? this.#page(this.#view) : waiting}`, this);
  }
}

customElements.define("gw-roller", Roller);
