/** Shows Python's start: progress, or why it failed and a retry. Empty once Python is up. */

import { html, nothing, render } from "../lit.js";
import { start, status } from "./python.js";
import { linkStyle, words } from "./site.js";

/** @param {import("./python.js").Status} status */
function view({ state, progress = 0, message, detail }) {
  if (state === "starting") {
    return html`<div class="gw-starting">
      <span role="status">${words.starting}</span>
      <progress aria-label=${words.starting} max="1" value=${0.05 + 0.85 * progress}></progress>
    </div>`;
  }
  if (state !== "failed") return nothing;
  return html`<div class="gw-start-failed">
    <div role="alert">${message} ${detail ? html`<small lang="en">${detail}</small>` : nothing}</div>
    <button type="button" class="gw-button gw-button--primary" @click=${start}>
      ${words.retry}
    </button>
  </div>`;
}

class PythonStatus extends HTMLElement {
  #unsubscribe = () => {};

  connectedCallback() {
    linkStyle("app/runtime/python-status.css");
    this.#unsubscribe = status.subscribe((value) => {
      this.hidden = value.state === "idle" || value.state === "ready";
      render(view(value), this);
    });
  }

  disconnectedCallback() {
    this.#unsubscribe();
  }
}

customElements.define("gw-python-status", PythonStatus);

/** Keeps itself up to date wherever a template puts it. */
export const pythonStatus = () => html`<gw-python-status></gw-python-status>`;
