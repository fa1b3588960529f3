// A player's page: a seat, the scene, and an order to copy. See docs/dev/post.md.

import { actionButton } from "../controls/actions.js";
import { captions } from "../controls/captions.js";
import { html, nothing, render } from "../lit.js";
import { call, Refused } from "../runtime/bridge.js";
import { pythonStatus } from "../runtime/python-status.js";
import { store } from "../storage/store.js";
import { orderCard } from "./order.js";
import { logFold, sceneView } from "./scene.js";

const OPTIONS_KEY = "seat";
const SEAT_LINK = /^#seat(?![a-z])(.*)/s;

export class SeatPage extends HTMLElement {
  words = /** @type {py.Tools["seat"]["words"]} */ ({});
  /** @type {py.seat.View | undefined} */ view;
  /** @type {Refused | undefined} */ #refused;
  /** @type {import("./map.js").SeatMap | undefined} */ #map;
  #link = "";
  #waiting = 0;
  /** @type {Promise<unknown>} */ #queue = Promise.resolve();
  #leaving = new AbortController();

  connectedCallback() {
    this.classList.add("gw-tool-look");
    this.#leaving = new AbortController();
    addEventListener("hashchange", () => this.#open(), { signal: this.#leaving.signal });
    this.#open();
  }

  disconnectedCallback() {
    this.#leaving.abort();
  }

  #open() {
    const link = SEAT_LINK.exec(location.hash)?.[1];
    this.toggleAttribute("data-seated", link !== undefined);
    this.view = this.#refused = undefined;
    if (link === undefined) {
      render(nothing, this);
      this.setAttribute("data-ready", "");
      return;
    }
    this.#link = link;
    this.removeAttribute("data-ready");
    render(pythonStatus(), this);
    scrollTo(0, 0);
    this.#inTurn(async () => {
      this.words = await call("seat", { op: "words" }, { packs: [] });
      Object.assign(captions, this.words);
      const kept = await store.get(OPTIONS_KEY).catch(() => undefined);
      // What an earlier version kept must not lock the page.
      await this.#look(kept ?? {}).catch(() => this.#look({}));
    });
  }

  /** Every command here only picks something. @param {py.Command} command */
  send(command) {
    return this.#inTurn(() => this.#look(this.view?.options, Object(command).options));
  }

  /** Resolves once all that was picked is in the view. */
  settled() {
    return this.#queue;
  }

  /** @param {unknown} options @param {unknown} [pick] */
  async #look(options, pick = {}) {
    const now = Math.floor(Date.now() / 1000);
    const time = { minute: Math.floor(now / 60), second: now % 60 };
    const body = { link: this.#link, options, pick, ...time };
    this.view = await call("seat", { op: "view", ...body }, { packs: [] });
    if (this.view.picture) this.#map ??= await (await import("./map.js")).seatMap(this);
    store.set(OPTIONS_KEY, this.view.options).catch(() => {});
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    this.#waiting++;
    this.setAttribute("data-busy", "");
    const done = this.#queue
      .then(task)
      .then(
        () => undefined,
        (fault) => {
          if (fault instanceof Refused) return fault;
          throw fault;
        },
      )
      .then((refused) => {
        this.#refused = refused;
        return !refused;
      })
      .finally(() => {
        this.#waiting--;
        this.#draw();
      });
    this.#queue = done.catch(() => {});
    return done;
  }

  #draw() {
    const refused = this.#refused;
    const trouble = refused
      ? html`<div class="gw-seat__trouble" role="alert">${[refused.message, ...refused.details].join(" ")}</div>`
      : nothing;
    const hadFocus = this.contains(document.activeElement);
    render(html`${pythonStatus()}${trouble}${this.view ? this.#page(this.view) : nothing}`, this);
    this.setAttribute("data-ready", "");
    this.toggleAttribute("data-busy", this.#waiting > 0);
    // The button that was pressed has just made way for the next step's.
    if (hadFocus && !this.contains(document.activeElement)) {
      /** @type {HTMLElement | null} */ (
        this.querySelector(".gw-seat__offer:not([aria-disabled]), [data-action='copy-reply']")
      )?.focus({ preventScroll: true });
    }
  }

  /** @param {py.seat.View} view */
  #page(view) {
    const { words } = this;
    const { seat, order, idle } = view;
    const choosing = html`<h3>${words.who_are_you}</h3>
      <div class="gw-seat__seats">${view.seats.map((each) => actionButton(this, each))}</div>`;
    const seated = seat
      ? html`<div class="gw-seat__who"><h3>${seat.name} <small>${seat.place}</small></h3>
          ${actionButton(this, view.leave, { look: "quiet" })}</div>`
      : nothing;
    return html`<div class="gw-seat">
      <header><span>${view.title}</span><h2>${view.scene.headline}</h2></header>
      ${view.picture ? this.#map?.show(Object(view.picture)) : nothing}
      <section class="gw-card gw-stack gw-seat__turn">
        ${seated}${idle ? html`<p role="status">${idle}</p>` : seat ? nothing : choosing}
        ${order ? orderCard(this, order) : nothing}
      </section>
      <div class="gw-stack gw-seat__scene">${sceneView(view.scene, Boolean(view.picture))}${logFold(words, view.log)}
        <a href="#player" target="_blank">${words.how}</a></div>
    </div>`;
  }
}

customElements.define("gw-seat", SeatPage);
