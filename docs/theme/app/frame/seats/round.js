// The game master's side of a round by post: paste, review, play, copy. See docs/dev/post.md.

import { button } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { checkField } from "../../controls/fields.js";
import { html, nothing } from "../../lit.js";
import { Refused } from "../../runtime/bridge.js";
import { pageUrl } from "../../runtime/site.js";
import { askSaves } from "../../storage/exchange.js";
import { lastMarkup, markPosted, markupField, postBox, unpostedLog } from "../posting.js";

/** @typedef {import("../saved-tool.js").SavedTool} Tool */

const SEAT_PAGE = "campaign/post/";
const LOG_IN_LINK = 100;

/** By save. A thread outlasts the dialog, so that a round can be undone and played again. @type {Map<string, RoundByPost>} */
const rounds = new Map();

/** @param {Tool} tool */
export async function openRound(tool) {
  const { id } = tool.session.held.card;
  const round = rounds.get(id) ?? new RoundByPost(id);
  rounds.set(id, round);
  if (await round.prepare(tool)) await tool.dialog(captions.play_by_post, () => round.draw());
}

class RoundByPost {
  #tool = /** @type {Tool} */ ({});
  #review = /** @type {py.frame.seats.Review} */ ({});
  /** @type {import("../posting.js").Post} */ #post = "";
  #markup = "";
  #pasted;
  #mistake = "";
  /** The next thing to do comes first, and nothing moves until a round is played. */
  #postsFirst = false;
  #reading = false;
  /** The last round played here, and its thread. @type {{ticket: string, thread: string} | undefined} */
  #played;
  /** What was reviewed. Another window may change it. @type {unknown} */ #state;

  /** @param {string} id */
  constructor(id) {
    this.#pasted = {
      save_id: id,
      thread: "",
      left_out: /** @type {string[]} */ ([]),
      foes_by_tactic: true,
    };
  }

  /** @param {Tool} tool */
  prepare(tool) {
    this.#tool = tool;
    return tool.session.inTurn(async () => {
      this.#markup = await lastMarkup();
      await this.#catchUp();
      const { entries, card } = tool.session.held;
      const hasNews = entries.some(({ time }) => time > (card.posted?.[1] ?? 0));
      this.#postsFirst = hasNews && !this.#pasted.thread;
      return true;
    });
  }

  async #catchUp() {
    await this.#readThread();
    if (this.#played?.ticket === this.#review.ticket) {
      this.#pasted.thread ||= this.#played.thread;
      this.#played = undefined;
      await this.#readThread();
    }
    await this.#writePost();
  }

  async #readThread() {
    const { session } = this.#tool;
    const { log, state } = session.save;
    this.#state = state;
    const review = (/** @type {object} */ args) => session.request("review", { log, args });
    try {
      [this.#review, this.#mistake] = [await review(this.#pasted), ""];
    } catch (fault) {
      if (!(fault instanceof Refused)) throw fault;
      [this.#pasted.thread, this.#mistake] = ["", fault.message];
      this.#review = await review(this.#pasted);
    }
  }

  async #writePost() {
    const { session } = this.#tool;
    const log = unpostedLog(session);
    const save = { ...(await session.whole()), log: log.slice(-LOG_IN_LINK) };
    const fragment = await askSaves("write_link", { save, seat: "players" });
    const link = `${pageUrl(SEAT_PAGE)}#seat${this.#review.ticket}${fragment}`;
    const options = { audience: "players" };
    const body = { log, rounds: 0, markup: this.#markup, options, link };
    this.#post = await session.request("post", body);
  }

  /** @param {object} change */
  #change(change) {
    Object.assign(this.#pasted, change);
    // Of several keystrokes, only the last needs an answer.
    if (this.#reading) return;
    this.#reading = true;
    return this.#tool.session.inTurn(() => {
      this.#reading = false;
      return this.#readThread();
    });
  }

  #play() {
    const { session } = this.#tool;
    const shown = this.#review.ticket;
    return session.inTurn(async () => {
      const { play, ticket } = this.#review;
      if (ticket !== shown || !(await session.perform(play.command))) return;
      const { thread, left_out } = this.#pasted;
      Object.assign(this.#pasted, { thread: "", left_out: [] });
      await this.#readThread();
      // With the game master's side still to move, the same orders go on.
      if (this.#review.ticket === ticket) await this.#changeBack(thread, left_out);
      else this.#played = { ticket, thread };
      await this.#writePost();
      this.#postsFirst = !this.#pasted.thread;
      document.querySelector("dialog[open]")?.scrollTo(0, 0);
    });
  }

  /** @param {string} thread @param {string[]} left_out */
  #changeBack(thread, left_out) {
    Object.assign(this.#pasted, { thread, left_out });
    return this.#readThread();
  }

  draw() {
    const { session } = this.#tool;
    if (this.#state !== session.save.state && !session.waiting) {
      this.#state = session.save.state;
      session.inTurn(() => this.#catchUp());
    }
    const { words } = this.#review;
    /** @param {string} markup */
    const chooseMarkup = (markup) => {
      this.#markup = markup;
      return session.inTurn(() => this.#writePost());
    };
    const postsFirst = this.#postsFirst;
    const justPlayed = postsFirst && this.#played;
    const post = html`<section class="gw-post-round__step" data-step="post">
      <h3>${words.step_post}</h3>
      <p class=${justPlayed ? "gw-post-round__played" : "gw-hint"} role="status">
        ${justPlayed ? words.round_played : words.step_post_hint}</p>
      ${postBox(this.#post, () => session.inTurn(() => markPosted(session)))}
      ${markupField(this.#markup, chooseMarkup)}
      <a href=${pageUrl(`${SEAT_PAGE}#game-master`)} target="_blank">${words.how}</a>
    </section>`;
    return html`${postsFirst ? post : nothing}${this.#orders()}${postsFirst ? nothing : post}`;
  }

  #orders() {
    const { words, round, lines, troubles, bygones, bygones_title, has_foes, play } = this.#review;
    const { thread, foes_by_tactic } = this.#pasted;
    /** @param {Event & {target: HTMLTextAreaElement}} event */
    const pasted = ({ target }) => this.#change({ thread: target.value, left_out: [] });
    const byTactic = (/** @type {boolean} */ on) => this.#change({ foes_by_tactic: on });
    return html`<section class="gw-post-round__step" data-step="orders">
      <h3>${words.step_orders} · ${round}</h3>
      <textarea class="gw-post" rows="2" data-field="thread" ?autofocus=${!this.#postsFirst} aria-label=${words.thread}
        placeholder=${words.thread} .value=${thread} @input=${pasted}></textarea>
      ${this.#mistake ? html`<p class="gw-mistake" role="alert">${this.#mistake}</p>` : nothing}
      ${lines.map((line) => this.#seat(line))}
      ${troubles.map(({ fault, text }) => html`<p class="gw-post-round__trouble" data-fault=${fault}>${text}</p>`)}
      ${
        bygones.length
          ? html`<details class="gw-fold"><summary>${bygones_title}</summary>
              ${bygones.map(({ fault, text }) => html`<p class="gw-hint" data-fault=${fault}>${text}</p>`)}</details>`
          : nothing
      }
      ${has_foes ? checkField(words.foes_by_tactic, foes_by_tactic, byTactic, { name: "foes-by-tactic" }) : nothing}
      ${button(play.caption, () => this.#play(), { look: thread ? "primary" : undefined, name: play.id, whyNot: play.why_not })}
      ${play.why_not ? html`<p class="gw-hint">${play.why_not}</p>` : nothing}
    </section>`;
  }

  /** @param {py.frame.seats.SeatLine} line */
  #seat({ seat, name, status, order, notes }) {
    const { words } = this.#review;
    const others = this.#pasted.left_out.filter((each) => each !== seat);
    const counts = status === "ready";
    const toggle = () => this.#change({ left_out: counts ? [...others, seat] : others });
    return html`<div class="gw-post-round__seat" data-seat=${seat} data-status=${status}>
      <div><strong>${name}</strong><b>${words[`status_${status}`]}</b>
        <div class="gw-post-round__order">${order.join("; ")}</div>
        <div class="gw-hint">${notes.join(" ")}</div></div>
      ${
        counts || status === "left_out"
          ? button(counts ? words.leave_out : words.take_in, toggle, {
              icon: counts ? "close" : "undo",
              bare: true,
              name: "leave-out",
            })
          : nothing
      }
    </div>`;
  }
}
