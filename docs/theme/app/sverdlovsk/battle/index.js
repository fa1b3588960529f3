// The battle board of «Свердловск-73».

import { button } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { openDialog } from "../../controls/dialog.js";
import { segmented } from "../../controls/fields.js";
import { SavedTool } from "../../frame/saved-tool.js";
import { html, nothing } from "../../lit.js";
import { Autoplay } from "./autoplay.js";
import { overridesForm } from "./editor.js";
import { flashesOf } from "./flashes.js";
import { BattleMap } from "./map.js";
import { desk, hint, phaseBar } from "./next-action.js";
import { fleet, shipPanel } from "./panel.js";
import { addShipButton, berth, invitation } from "./setup.js";

const AUDIENCE_KEY = "greywing:battle-audience";
const TRIALS = 200;
const LATEST_LINES = 3;
const calmMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** A shared screen must not give its secrets away when it is reloaded. @param {string} [audience] */
function tabAudience(audience) {
  try {
    if (audience) sessionStorage.setItem(AUDIENCE_KEY, audience);
    return sessionStorage.getItem(AUDIENCE_KEY) === "players" ? "players" : "gm";
  } catch {
    return "gm";
  }
}

export class SverdlovskBattle extends SavedTool {
  plays = true;
  map = new BattleMap(this);
  autoplay = new Autoplay(this);
  /** @type {import("../../controls/dialog.js").Dialog | null} */ #dialog = null;
  /** The newest log entry that has been on the screen. @type {object | undefined} */ #lastTold;

  /** The id of the save that was drawn last. @type {string | undefined} */ #card;

  connectedCallback() {
    super.connectedCallback();
    this.session.options.audience ??= tabAudience();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.autoplay.stop();
  }

  opened() {
    // The same save is opened again whenever another window changes it.
    if (this.#card !== this.session.card?.id) this.map.followAgain();
  }

  /** @param {any} view */
  draw(view) {
    this.#card = this.session.card?.id;
    if (!view.chart.ships.length) return invitation(this);
    return html`<div class="gw-battle" data-stage=${view.stage}>
      ${phaseBar(this)}
      <div class="gw-battle__table">
        <div class="gw-battle__space gw-night">${this.map.element}${this.#latest()}</div>
        ${fleet(this)}${this.#extras()}${shipPanel(this)}
      </div>
      <div class="gw-battle__side">
        ${hint(this)}
        ${view.stage === "setup" ? berth(this) : view.stage === "playing" ? desk(this) : nothing}
        ${this.session.shown.problems.length ? this.problemList() : nothing}
        ${this.log()}
      </div>
    </div>`;
  }

  /** The end of the log, where the eyes already are. */
  #latest() {
    const { story, save, options } = this.session;
    const lines = story.recent(save.log, options.audience).slice(-LATEST_LINES);
    if (this.view.stage === "setup") return nothing;
    return html`<div class="gw-battle__latest" aria-hidden="true">
      ${lines.map(({ text, mark }) => html`<div data-mark=${mark}>${text}</div>`)}</div>`;
  }

  #extras() {
    const { words, view } = this;
    const audiences = ["gm", "players"].map((id) => ({ id, name: words[`${id}_view`] }));
    /** @param {string} audience */
    const look = (audience) => {
      tabAudience(audience);
      this.setOptions({ audience });
    };
    const deadliness = view.secret
      ? button(captions.deadliness, () => {}, { icon: "die", whyNot: words.only_for_gm })
      : this.deadlinessButton(words.tactic, TRIALS);
    return html`<div class="gw-row gw-battle__extras">
      ${segmented(words.audience, this.options.audience, audiences, look, { name: "audience" })}
      ${view.stage === "over" ? nothing : deadliness}
      ${view.stage === "setup" || view.secret ? nothing : addShipButton(this)}
      ${button(words.new_battle, () => this.startAnew(), { look: "quiet", name: "new-battle" })}
    </div>`;
  }

  /** Automatic captains answer a command of this page, and nothing else.
   * @param {object} command @param {{merge?: string}} [options] */
  send(command, { merge } = {}) {
    return this.session.inTurn(() => this.perform(command, merge));
  }

  /** Only for a task that is already in its turn. @param {any} command @param {string} [merge] */
  async perform(command, merge) {
    const paused = this.view.bar.automatic && !this.autoplay.running;
    const done = await this.session.perform(command, merge);
    if (done && !paused) this.autoplay.goOn();
    if (done && ["fire", "manoeuvre", "next", "end_turn"].includes(command.do))
      this.#showMap(command);
    return done;
  }

  /** An action of the crew. Whoever was named for it is not named for the next. @param {object} command */
  async act(command) {
    if (!this.session.waiting && (await this.send(command)) && this.options.plan?.member != null) {
      this.plan({ member: null });
    }
  }

  /** Changes the particulars of the next action. @param {object} changes */
  plan(changes) {
    const { session } = this;
    return session.inTurn(() =>
      session.setOptions({ plan: { ...this.view.desk?.plan, ...changes } }),
    );
  }

  /** An enemy of the acting ship also becomes its target. @param {number} selected */
  select(selected) {
    const { desk, chart } = this.view;
    const hostile = desk && chart.ships[selected - 1].team !== chart.ships[chart.acting - 1].team;
    const aimed = hostile ? { plan: { ...desk.plan, target: selected } } : {};
    return this.setOptions({ selected, selected_in: this.view.turn, ...aimed });
  }

  /** @param {number | null} gun */
  showArc(gun) {
    this.map.gun = gun;
    this.map.draw();
  }

  /** @param {string} scenario */
  async loadScenario(scenario) {
    this.map.followAgain();
    if (await this.send({ do: "load_scenario", scenario })) this.#bringIntoView();
  }

  async start() {
    if (await this.send({ do: "start" })) this.#bringIntoView();
  }

  /** On a phone the actions lie under the map, which is where their results are.
   * @param {{do: string}} command */
  #showMap(command) {
    const { chart, bar } = this.view;
    const eventful = command.do === "fire" || chart.reach.length || bar.automatic;
    const board = this.querySelector(".gw-battle");
    if (eventful && board && board.getBoundingClientRect().top < 0) {
      board.scrollIntoView({ behavior: calmMotion.matches ? "auto" : "smooth" });
    }
  }

  #bringIntoView() {
    this.querySelector(".gw-battle")?.scrollIntoView();
    this.#focusNextStep();
  }

  #focusNextStep() {
    const next =
      this.querySelector(
        ".gw-phase-bar .gw-button--primary, .gw-desk .gw-offer:not([aria-disabled])",
      ) ?? this.querySelector(".gw-map__surface");
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  }

  startAnew() {
    return this.session.inTurn(() => this.session.openBlank());
  }

  async overrule() {
    const { ships, selected } = this.view.chart;
    await this.setOptions({ editing: selected });
    await openDialog(`${this.words.overrides}: ${ships[selected - 1].name}`, overridesForm(this), {
      wide: true,
      onOpen: (dialog) => {
        this.#dialog = dialog;
      },
    });
    this.#dialog = null;
    await this.setOptions({ editing: 0 });
  }

  update() {
    const hadFocus = this.contains(document.activeElement);
    super.update();
    if (!this.session.shown) return;
    this.#flashNews();
    if (this.view.chart.ships.length) this.map.show(this.view.chart);
    this.#dialog?.update();
    this.autoplay.schedule(this.map.flashes.at(-1)?.delay ?? 0);
    // The button that was pressed has often just made way for the next step's.
    if (hadFocus && !this.contains(document.activeElement)) this.#focusNextStep();
  }

  #flashNews() {
    const { save, options } = this.session;
    /** @type {any[]} */
    const log = save.log;
    if (log.at(-1) === this.#lastTold) return;
    const seen = log.indexOf(this.#lastTold);
    const news = seen >= 0 && !calmMotion.matches ? log.slice(seen + 1) : [];
    const heard = news.filter(({ audience }) => ["all", options.audience].includes(audience));
    this.map.flashes = flashesOf(heard, this.view.chart.ships, this.words);
    this.#lastTold = log.at(-1);
  }
}

customElements.define("gw-sverdlovsk-battle", SverdlovskBattle);
