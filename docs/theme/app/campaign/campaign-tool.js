// What the campaign page's three tools have in common.

import { captions } from "../controls/captions.js";
import { report } from "../controls/notice.js";
import { html, nothing, render } from "../lit.js";
import { pythonStatus } from "../runtime/python-status.js";
import { concernsPacks, PACKS_KEY } from "../storage/active-packs.js";
import { store } from "../storage/store.js";

/** @template {{words: object}} View */
export class CampaignTool extends HTMLElement {
  /** @type {View | null} */
  view = null;
  /** How the storage keys begin whose changes call for a new view. */
  watched = PACKS_KEY;
  #underWay = 0;
  #stopWatching = () => {};

  /** Asks Python for the view. @returns {Promise<View | null>} */
  async look() {
    return null;
  }

  /** @param {View} _view @returns {unknown} */
  draw(_view) {
    return nothing;
  }

  connectedCallback() {
    this.classList.add("gw-tool-look");
    this.#stopWatching = store.onChange((key) => {
      if (key.startsWith(this.watched) || concernsPacks(key)) this.refresh();
    });
    this.paint();
    this.refresh();
  }

  disconnectedCallback() {
    this.#stopWatching();
  }

  refresh() {
    return this.work(async () => {
      this.view = await this.look();
      Object.assign(captions, this.view?.words);
    });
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
    this.toggleAttribute("data-ready", Boolean(this.view));
  }
}
