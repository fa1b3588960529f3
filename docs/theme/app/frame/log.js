// The log on the page. A save holds keys and arguments; Python words them when they are shown.

import { button } from "../controls/buttons.js";
import { captions } from "../controls/captions.js";
import { html, nothing, repeat } from "../lit.js";

/** @typedef {py.common.Event} Told */

const SHOWN_AT_ONCE = 60;

export class WordedLog {
  length = SHOWN_AT_ONCE;
  /** @type {WeakMap<object, Told>} */ #told = new WeakMap();
  #tell;

  /** @param {(events: object[]) => Promise<Told[]>} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  /** @param {object[]} events @param {Told[]} told */
  learn(events, told) {
    for (const [place, event] of events.entries()) this.#told.set(event, told[place]);
  }

  /** @param {object[]} log */
  async word(log) {
    const unknown = log.slice(-this.length).filter((event) => !this.#told.has(event));
    if (unknown.length) this.learn(unknown, await this.#tell(unknown));
  }

  /** The last events that are worded without a gap. @param {object[]} log @returns {Told[]} */
  ending(log) {
    const told = log.slice(-SHOWN_AT_ONCE).map((event) => this.#told.get(event));
    return told.slice(told.lastIndexOf(undefined) + 1).filter((each) => each !== undefined);
  }

  /** @param {object[]} log */
  lengthen(log) {
    this.length += 3 * SHOWN_AT_ONCE;
    return this.word(log);
  }

  /** @param {object[]} log @param {unknown} audience @returns {Told[]} The newest last. */
  recent(log, audience) {
    return log
      .slice(-this.length)
      .flatMap((event) => this.#told.get(event) ?? [])
      .filter((told) => told.audience === "all" || told.audience === audience);
  }
}

/** @param {import("./session.js").Session} session */
export function logView(session) {
  const { wordedLog, save, options } = session;
  const entries = wordedLog.recent(save.log, options.audience);
  const earlier = () => session.inTurn(() => wordedLog.lengthen(session.save.log));
  // The box is a reversed column, so it rests at its newest line without any scrolling code.
  return html`<div class="gw-log__entries" tabindex="0" role="log" aria-label=${captions.log}><div>
    ${
      save.log.length > wordedLog.length
        ? button(captions.earlier, earlier, { look: "quiet" })
        : wordedLog.length > SHOWN_AT_ONCE
          ? html`<p class="gw-hint">${captions.log_limit}</p>`
          : nothing
    }
    ${entries.length ? nothing : html`<p class="gw-hint">${captions.empty_log}</p>`}
    ${repeat(entries, (told) => told, entry)}
  </div></div>`;
}

/** @param {Told} told */
function entry({ text, details, mark }) {
  if (!details.length) return html`<div class="gw-log__entry" data-mark=${mark}>${text}</div>`;
  return html`<details class="gw-log__entry" data-mark=${mark}>
    <summary>${text}</summary>${details.map((line) => html`<div>${line}</div>`)}
  </details>`;
}
