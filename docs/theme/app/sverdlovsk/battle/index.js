// The battle board of «Свердловск-73».

import { field } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { SavedTool } from "../../frame/saved-tool.js";
import { html, nothing } from "../../lit.js";
import { Autoplay } from "./autoplay.js";
import { keepButton, receiveShip } from "./career.js";
import { flashesOf } from "./flashes.js";
import { BattleMap } from "./map.js";
import { goals, terrainKey } from "./mission.js";
import { nextAction, phaseBar } from "./next-action.js";
import { fleet, shipPanel } from "./panel.js";
import { addShipButton, invitation, preparations } from "./setup.js";
import { receiveMission } from "./story.js";

/** @typedef {import("./flashes.js").Logged} Logged */

const AUDIENCE_KEY = "greywing:battle-audience";
const TRIALS = 200;
const LATEST_LINES = 3;
const narrow = matchMedia("(width < 56em)");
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

/** On a phone, what lies under the board waits to be asked for. @param {string} title @param {unknown} body */
const folded = (title, body) =>
  narrow.matches
    ? html`<details class="gw-battle__fold"><summary>${title}</summary>${body}</details>`
    : body;

/** @extends {SavedTool<"sverdlovsk-battle">} */
export class SverdlovskBattle extends SavedTool {
  plays = true;
  map = new BattleMap(this);
  autoplay = new Autoplay(this);
  /** The newest log entry that has been on the screen. @type {Logged | undefined} */ #lastTold;

  connectedCallback() {
    super.connectedCallback();
    this.session.options.audience ??= tabAudience();
    receiveShip(this);
    receiveMission(this);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.autoplay.stop();
  }

  opened() {
    this.autoplay.catchUp();
    this.map.followAgain();
    // A battle that is opened on a phone fills the screen.
    if (narrow.matches)
      requestAnimationFrame(() => this.querySelector(".gw-battle")?.scrollIntoView());
  }

  draw() {
    const { view } = this;
    if (!view.chart.ships.length) return invitation(this);
    return html`<div class="gw-battle" data-stage=${view.stage}>
      <div class="gw-battle__screen">
        ${phaseBar(this)}
        <div class="gw-battle__space gw-night">
          ${goals(this)}<div class="gw-map__controls">${this.map.buttons()}</div>
          ${this.map.element}${this.#latest()}
        </div>
        ${view.stage === "setup" ? preparations(this) : nextAction(this)}
      </div>
      ${fleet(this)}${terrainKey(this)}${this.#extras()}
      ${view.stage !== "setup" && this.session.shown.problems.length ? this.problemList() : nothing}
      <div class="gw-battle__more">
        ${folded(this.words.ship_details, shipPanel(this))}${folded(this.words.whole_log, this.log())}
      </div>
    </div>`;
  }

  /** The end of the log, where the eyes already are. */
  #latest() {
    const { wordedLog, save, options } = this.session;
    const lines = wordedLog.recent(save.log, String(options.audience)).slice(-LATEST_LINES);
    if (this.view.stage === "setup") return nothing;
    return html`<div class="gw-battle__latest" aria-hidden="true">
      ${lines.map(({ text, mark }) => html`<div data-mark=${mark}>${text}</div>`)}</div>`;
  }

  #extras() {
    const { words, view } = this;
    const secret = view.audience.value === "players";
    const deadliness = secret
      ? button(captions.deadliness, () => {}, { icon: "die", whyNot: words.only_for_gm })
      : this.deadlinessButton(words.tactic, TRIALS);
    return html`<div class="gw-row gw-battle__extras">
      ${field(this, view.audience)}
      ${view.stage === "over" ? nothing : deadliness}
      ${view.stage === "setup" || secret ? nothing : addShipButton(this)}${keepButton(this)}
      ${button(words.new_battle, () => this.startAnew(), { look: "quiet", name: "new-battle" })}
    </div>`;
  }

  /** @param {py.Command} command @param {import("../../controls/actions.js").SendOptions} [options] */
  send(command, { merge, latest } = {}) {
    const { state } = this.session.save;
    const fresh = () => (this.session.save.state === state && latest?.()) || command;
    return this.sendInTurn(fresh, merge);
  }

  /** Takes its command from the view as it is once all earlier ones have been answered.
   * @param {(view: py.sverdlovsk.battle.View) => py.Command | undefined} find @param {string} [merge] */
  sendInTurn(find, merge) {
    return this.session.inTurn(async () => {
      const command = find(this.view);
      const paused = this.view.bar.automatic && !this.autoplay.running;
      if (!command || !(await this.session.perform(command, merge))) return false;
      if (command.do === "pick") tabAudience(String(this.view.audience.value));
      else {
        this.autoplay.catchUp();
        // Automatic captains answer a command of this page, and nothing else.
        if (!paused) this.autoplay.goOn();
      }
      return true;
    });
  }

  /** For the crew's actions, where a second tap must not spend the next one.
   * @type {import("../../controls/actions.js").Sender} */
  crew = {
    send: async (command) => {
      const done = !this.session.waiting && (await this.send(command));
      const afterwards = this.view.next_action?.afterwards;
      return done && afterwards ? this.send(afterwards) : done;
    },
  };

  /** @param {number | null} gun */
  showArc(gun) {
    this.map.gun = gun;
    this.map.draw();
  }

  focusActions() {
    const first = this.querySelector(
      ".gw-next-action__body :is(.gw-offer:not([aria-disabled]), input, select, button)",
    );
    if (first instanceof HTMLElement) first.focus();
  }

  bringIntoView() {
    this.querySelector(".gw-battle")?.scrollIntoView();
    this.#focusNextStep();
  }

  #focusNextStep() {
    const next =
      this.querySelector(
        ".gw-phase-bar .gw-button--primary, .gw-next-action .gw-offer:not([aria-disabled])",
      ) ?? this.querySelector(".gw-map__surface");
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  }

  startAnew() {
    return this.session.inTurn(() => this.session.openBlank());
  }

  update() {
    const hadFocus = this.contains(document.activeElement);
    super.update();
    if (!this.session.shown) return;
    this.#flashNews();
    if (this.view.chart.ships.length) this.map.show(this.view.chart);
    this.autoplay.schedule(this.map.flashes.at(-1)?.delay ?? 0);
    // The button that was pressed has often just made way for the next step's.
    if (hadFocus && !this.contains(document.activeElement)) this.#focusNextStep();
  }

  #flashNews() {
    const { save, options } = this.session;
    const log = /** @type {Logged[]} */ (save.log);
    if (log.at(-1) === this.#lastTold) return;
    const seen = this.#lastTold ? log.indexOf(this.#lastTold) : -1;
    const news = seen >= 0 && !calmMotion.matches ? log.slice(seen + 1) : [];
    const heard = news.filter(({ audience }) => ["all", options.audience].includes(audience));
    this.map.flashes = flashesOf(heard, this.view.chart.ships, this.words);
    this.#lastTold = log.at(-1);
  }
}

customElements.define("gw-sverdlovsk-battle", SverdlovskBattle);
