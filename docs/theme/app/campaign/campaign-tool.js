// What the campaign page's tools have in common. One that is folded away does no work.

import { captions } from "../controls/captions.js";
import { report } from "../controls/notice.js";
import { html, nothing, render } from "../lit.js";
import { pythonStatus } from "../runtime/python-status.js";
import { concernsPacks } from "../storage/active-packs.js";
import { store } from "../storage/store.js";
import { learnWords } from "./words.js";

/** @template {object} View */
export class CampaignTool extends HTMLElement {
  /** @type {View | null} */
  view = null;
  #underWay = 0;
  #stopWatching = () => {};
  /** @type {Promise<unknown>} */ #looking = Promise.resolve();
  /** A look that has yet to begin, and so will see every change until then. @type {Promise<void> | null} */
  #next = null;

  /** Whether a change under this key of the storage calls for a new view. @param {string} key */
  concerns(key) {
    return concernsPacks(key);
  }

  /** Asks Python for the view. @returns {Promise<View | null>} */
  async look() {
    return null;
  }

  /** @param {View} _view @returns {unknown} */
  draw(_view) {
    return nothing;
  }

  get #folded() {
    return Boolean(this.closest("details:not([open])"));
  }

  connectedCallback() {
    this.classList.add("gw-tool-look");
    this.#stopWatching = store.onChange((key) => this.concerns(key) && this.refresh());
    this.closest("details")?.addEventListener("toggle", () => this.refresh());
    this.paint();
    this.refresh();
  }

  disconnectedCallback() {
    this.#stopWatching();
  }

  refresh() {
    this.#next ??= this.work(() => {
      const look = this.#looking.then(async () => {
        this.#next = null;
        const [, view] = await Promise.all([learnWords(), this.#folded ? this.view : this.look()]);
        this.view = view;
        Object.assign(captions, Object(this.view).words);
        this.toggleAttribute("data-ready", true);
      });
      this.#looking = look.catch(() => {});
      return look;
    });
    return this.#next;
  }

  /** Runs `task`, says why if it is refused, and draws. @param {() => Promise<unknown>} task */
  async work(task) {
    this.toggleAttribute("data-busy", ++this.#underWay > 0);
    try {
      await task();
    } catch (fault) {
      report(fault);
    } finally {
      // Drawing midway would flick a control back to its old value.
      if (--this.#underWay === 0) this.paint();
      this.toggleAttribute("data-busy", this.#underWay > 0);
    }
  }

  paint() {
    render(html`${pythonStatus()}${this.view ? this.draw(this.view) : nothing}`, this);
  }
}
