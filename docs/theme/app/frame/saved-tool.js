// The element that every builder and tracker extends. See docs/dev/tools.md.

import { button } from "../controls/buttons.js";
import { captions } from "../controls/captions.js";
import { openDialog } from "../controls/dialog.js";
import { nextStep, problemList } from "../controls/problems.js";
import { html, keyed, nothing, render } from "../lit.js";
import { leadPresentation, PRESENTATION } from "../presentation/leading.js";
import { pythonStatus } from "../runtime/python-status.js";
import { concernsPacks } from "../storage/active-packs.js";
import { RECORD } from "../storage/library.js";
import { store } from "../storage/store.js";
import { additionBanner } from "./adding.js";
import { agreedPacks, chooseSave } from "./choosing.js";
import { showDeadliness } from "./deadliness.js";
import { logView } from "./log.js";
import { copyPost } from "./posting.js";
import { openRound } from "./seats/round.js";
import { Session } from "./session.js";
import { toolbar } from "./toolbar.js";

const NAMES_A_SAVE = /^#(save[=%\d]|open=|new$)/;
/** A view is stored for the next reload once it has stood so long. */
const VIEW_RESTS_MS = 400;

/** Sessions outlive their page, so what could not be saved outlives looking a rule up. @type {Map<string, Session>} */
const sessions = new Map();

addEventListener("beforeunload", (event) => {
  if ([...sessions.values()].some((session) => session.unsaved)) event.preventDefault();
});

/** @typedef {{[K in keyof py.Tools]: py.Tools[K] extends {asks: object} ? K : never}[keyof py.Tools]} Kind */

/** @template {Kind} [K=Kind] */
export class SavedTool extends HTMLElement {
  /** True for a tracker: it has a log, and offers typed-in dice. */
  plays = false;
  session = /** @type {Session} */ ({});
  #leaving = new AbortController();
  #opening = 0;
  #resting = 0;
  /** @type {Set<{update: () => void}>} */ #dialogs = new Set();

  /** @param {py.Tools[K]["view"]} _view @returns {unknown} A lit template. */
  draw(_view) {
    return nothing;
  }

  /** Override it to give the tool a sheet for printing. @param {py.Tools[K]["view"]} _view @returns {unknown} */
  printed(_view) {
    return nothing;
  }

  /** Another save is about to be drawn: forget what was selected in the last. */
  opened() {}

  get view() {
    return /** @type {py.Tools[K]["view"]} */ (this.session.shown.view);
  }

  get words() {
    return /** @type {py.Tools[K]["words"]} */ (this.session.words);
  }

  get options() {
    return this.session.options;
  }

  /** The save's packs, for a `call` or a roll that must play by its rules. */
  get packs() {
    return this.session.save.packs;
  }

  /**
   * @param {py.Command} command
   * @param {import("../controls/actions.js").SendOptions} [options]
   * @returns {Promise<boolean | undefined>} Truthy if carried out. A refusal is shown for you.
   */
  send(command, { merge, latest } = {}) {
    const { session } = this;
    const { openings, save } = session;
    const { state } = save;
    return session.inTurn(async () => {
      if (session.openings !== openings) return false;
      // A tap that follows typing must carry what was typed, which Python had not seen at the tap.
      const fresh = session.save.state === state ? latest?.() : undefined;
      return session.perform(fresh?.do === command.do ? fresh : command, merge);
    });
  }

  /**
   * @template {keyof py.Tools[K]["asks"]} Q
   * @param {Q} question
   * @param {object} [args]
   * @returns {Promise<py.Tools[K]["asks"][Q] | undefined>} Undefined if refused.
   */
  ask(question, args = {}) {
    const answer = this.session.inTurn(() => this.session.request("ask", { question, args }));
    return /** @type {Promise<py.Tools[K]["asks"][Q] | undefined>} */ (answer);
  }

  /**
   * A dialog that is drawn again whenever the tool is.
   * @type {typeof openDialog}
   */
  async dialog(title, body, options = {}) {
    /** @type {{update: () => void}[]} */
    const opened = [];
    const answer = await openDialog(title, body, {
      ...options,
      onOpen: (dialog) => {
        opened.push(dialog);
        this.#dialogs.add(dialog);
        options.onOpen?.(dialog);
      },
    });
    this.#dialogs.delete(opened[0]);
    return answer;
  }

  /**
   * Lets the reader choose another tool's save, and gives its whole state for a command's slot.
   * Unless it is only looked at, the next commands may refer to its records, and the reader is
   * asked about packs that this save lacks.
   * @param {string} kind
   * @param {string} title
   * @param {{look?: boolean}} [options]
   * @returns {Promise<{id: string, title: string, state: unknown, packs: string[]} | undefined>}
   */
  async pickSave(kind, title, { look = false } = {}) {
    const { session } = this;
    const { campaign, rehearsal } = session.held.card;
    const chosen = await chooseSave(kind, title, { campaign, rehearsals: look || !!rehearsal });
    const more = chosen && (look ? [] : await agreedPacks(this.packs, [chosen]));
    if (!chosen || !more) return undefined;
    return session.inTurn(async () => {
      if (more.length) await session.addPacks(more);
      if (!look) session.carry(chosen.records);
      const { card, save } = chosen;
      return { id: card.id, title: card.title, state: save.state, packs: save.packs };
    });
  }

  problemList() {
    const { problems, barely_begun } = this.session.shown;
    return barely_begun && problems.length ? nextStep(problems) : problemList(problems);
  }

  /** The log, with the button for playing by post, or for copying one. */
  log() {
    const { session } = this;
    const post =
      session.about.seats && !session.options.players_copy
        ? button(captions.play_by_post, () => openRound(this), {
            icon: "share",
            look: "quiet",
            name: "by-post",
          })
        : button(captions.copy_post, () => copyPost(session), {
            icon: "copy",
            look: "quiet",
            name: "post",
          });
    return html`<section class="gw-card gw-log">
      <div class="gw-log__head"><h2>${captions.log}</h2>${post}</div>
      ${logView(this.session)}
    </section>`;
  }

  /** @param {string} tactic How both sides play. @param {number} [runs] */
  deadlinessButton(tactic, runs = 1000) {
    const open = () => showDeadliness(this.session, tactic, runs);
    return button(captions.deadliness, open, { icon: "die", name: "deadliness" });
  }

  /** Draws again; call it after changing something that only the page knows. */
  update() {
    const { session } = this;
    if (!session.shown) {
      render(pythonStatus(), this);
      return;
    }
    if (this.#opening !== session.openings) this.opened();
    this.#opening = session.openings;
    const prints = this.printed !== SavedTool.prototype.printed;
    render(
      html`${pythonStatus()}${toolbar(session, { plays: this.plays, prints })}${additionBanner(this)}
        ${keyed(session.openings, this.draw(this.view))}`,
      this,
    );
    for (const dialog of this.#dialogs) dialog.update();
    leadPresentation(session);
    this.toggleAttribute("data-ready", !session.waking);
    this.toggleAttribute("data-waking", session.waking);
    const busy = session.waking || session.waiting > 0;
    this.toggleAttribute("data-busy", busy);
    clearTimeout(this.#resting);
    this.#resting = window.setTimeout(() => session.keepView(), VIEW_RESTS_MS);
    // A link stays in the address only while it is the only copy of what is shown.
    if (!busy && !session.fromLink && NAMES_A_SAVE.test(location.hash)) {
      history.replaceState(history.state, "", location.href.split("#")[0]);
    }
  }

  connectedCallback() {
    const kind = /** @type {Kind} */ (this.dataset.tool);
    const session = sessions.get(kind) ?? new Session(kind, this.plays);
    sessions.set(kind, session);
    this.session = session;
    if (location.hash === PRESENTATION) {
      import("../presentation/index.js").then(({ present }) => present());
      return;
    }
    this.classList.add("gw-tool-look");
    this.#leaving = new AbortController();
    const { signal } = this.#leaving;
    const start = () => {
      const { hash } = location;
      const scene = /^#scene=(.+)/.exec(hash)?.[1];
      session.inTurn(async () => {
        await session.opening.start(hash);
        if (!scene) return;
        const { openScene } = await import("./scenes.js");
        // Cleared only now: instant navigation would put it back, and set the scene twice.
        if (location.hash !== hash) return;
        history.replaceState(history.state, "", location.href.split("#")[0]);
        await openScene(session, scene);
      });
    };
    session.onBusy = () => this.setAttribute("data-busy", "");
    session.onChange = () => this.isConnected && this.update();
    const stopWatching = store.onChange((key, _, changes) => this.#storageChanged(key, changes));
    signal.addEventListener("abort", stopWatching);
    addEventListener("hashchange", start, { signal });
    // A window that was asleep may have missed a change.
    const shownOrHidden = () => (document.hidden ? session.keepView() : session.follow());
    document.addEventListener("visibilitychange", shownOrHidden, { signal });
    addEventListener("keydown", (event) => this.#undoKeys(event), { signal });
    addEventListener("beforeprint", () => this.#print(), { signal });
    // Instant navigation finds no heading for such an address, and keeps the last page's place.
    if (/^#(\w+=|(save|roll)\d)/.test(location.hash)) scrollTo(0, 0);
    render(pythonStatus(), this);
    start();
  }

  disconnectedCallback() {
    this.#leaving.abort();
  }

  /** @param {string} key @param {object} [changes] */
  #storageChanged(key, changes) {
    const { session } = this;
    // While a save is being opened, it is not known yet what concerns it.
    const concerns = session.held?.cards.some(({ id }) => key === RECORD + id);
    const mayConcern = session.waiting && !changes && key.startsWith(RECORD);
    if (concerns || mayConcern || concernsPacks(key)) session.follow(changes);
  }

  /** @param {KeyboardEvent} event */
  #undoKeys(event) {
    const inText = /** @type {Element} */ (event.target).matches?.("input, textarea");
    const command = (event.ctrlKey || event.metaKey) && ["KeyZ", "KeyY"].includes(event.code);
    if (!command || inText || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    const from = event.shiftKey || event.code === "KeyY" ? "future" : "past";
    this.session.inTurn(() => this.session.travel(from));
  }

  #print() {
    const sheet = this.session.shown ? this.printed(this.view) : nothing;
    if (sheet === nothing) return;
    const paper = document.createElement("div");
    paper.className = "gw-printout gw-tool-look md-typeset";
    render(sheet, paper);
    document.querySelector(".gw-printout")?.remove();
    document.body.append(paper);
    addEventListener("afterprint", () => paper.remove(), { once: true });
  }
}
