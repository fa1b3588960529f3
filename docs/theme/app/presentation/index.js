// A window for a TV: the scene that the game master has open, as the players know it.

import { html, nothing, render } from "../lit.js";
import { Refused } from "../runtime/bridge.js";
import { pythonStatus } from "../runtime/python-status.js";
import { linkStyle } from "../runtime/site.js";
import { askTool, wholeSave } from "../storage/exchange.js";
import { RECORD } from "../storage/library.js";
import { store } from "../storage/store.js";
import { BattleStage } from "./battle.js";
import { kosmosStage } from "./kosmos.js";
import { PRESENTED } from "./leading.js";
import { sectorStage } from "./sector.js";

/**
 * @typedef {object} Stage
 * @property {string} headline
 * @property {string} [detail]
 * @property {unknown} picture
 */

const EVENTS_READ = 60;
const LINES_SHOWN = 3;

class Presentation {
  element = Object.assign(document.createElement("main"), {
    className: "gw-presentation gw-night gw-tool-look md-typeset",
  });
  #battle = new BattleStage();
  /** @type {Map<string, py.frame.Captions>} */ #words = new Map();
  #stale = false;
  /** @type {Promise<void> | undefined} */ #following;

  /** Changes that come while it is drawing make one more drawing. */
  follow() {
    this.#stale = true;
    this.#following ??= this.#catchUp().finally(() => {
      this.#following = undefined;
    });
  }

  async #catchUp() {
    while (this.#stale) {
      this.#stale = false;
      // A refusal may name a secret. The last picture stays, and the game master's window tells why.
      await this.#draw().catch((fault) => {
        if (!(fault instanceof Refused)) throw fault;
      });
    }
  }

  async #draw() {
    const found = await wholeSave(String(await store.get(PRESENTED)), EVENTS_READ);
    const save = found && !found.card.deleted ? found.save : null;
    if (!found || !save) return this.#show(null, []);
    const about = this.#words.get(save.kind) ?? (await askTool(save, "words"));
    this.#words.set(save.kind, about);
    const { view, events, told } = await askTool(save, "present", { log: save.log });
    const stage =
      save.kind === "sverdlovsk-battle"
        ? this.#battle.stage(Object(view), Object(about.own), Object(events), found.card)
        : (save.kind === "kosmos-sector" ? sectorStage : kosmosStage)(
            Object(view),
            Object(about.own),
          );
    this.element.dataset.game = about.game;
    this.#show(stage, told.filter(({ mark }) => mark !== "round").slice(-LINES_SHOWN));
  }

  /** @param {Stage | null} stage @param {py.common.Event[]} lines */
  #show(stage, lines) {
    const [words] = [...this.#words.values()].map(({ sharing }) => sharing);
    const scene =
      stage &&
      html`<header><h1>${stage.headline}</h1>${stage.detail ? html`<span>${stage.detail}</span>` : nothing}</header>
      <div class="gw-presentation__stage">${stage.picture}</div>
      <footer role="log">${lines.map(({ text, mark }) => html`<div data-mark=${mark}>${text}</div>`)}</footer>`;
    render(
      html`${scene ?? html`<h1 class="gw-presentation__waiting">${words?.present_waiting}</h1>`}
        <p class="gw-presentation__hint">${words?.present_hint}</p>`,
      this.element,
    );
    this.element.toggleAttribute("data-ready", true);
  }
}

export async function present() {
  await linkStyle("app/presentation/style.css");
  const presentation = new Presentation();
  const { element } = presentation;
  render(pythonStatus(), element);
  document.body.append(element);
  element.ondblclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : element.requestFullscreen();
  store.onChange((key) => {
    if (!key || key === PRESENTED || key.startsWith(RECORD)) presentation.follow();
  });
  const shown = () => {
    if (document.hidden) return;
    presentation.follow();
    // Nobody touches this window, so the display would go to sleep.
    navigator.wakeLock?.request().catch(() => {});
  };
  document.addEventListener("visibilitychange", shown);
  presentation.follow();
  shown();
}
