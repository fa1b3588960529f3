// A short message over the page: what was done, or why it was not.

import { html, nothing, render } from "../lit.js";
import { Refused } from "../runtime/bridge.js";
import { onEveryPage } from "../runtime/site.js";
import { StorageFault } from "../storage/store.js";
import { captions } from "./captions.js";
import { icon } from "./icons.js";

const SHOWN_MS = 7000;
let timer = 0;
let shownOn = "";

// A notice lies outside the content, which Material also replaces when only the hash changes.
onEveryPage(() => location.pathname !== shownOn && dismissNotice());

/**
 * @param {string} message
 * @param {object} [options]
 * @param {string[]} [options.details]
 * @param {boolean} [options.alarm] Stays until it is dismissed or replaced.
 * @param {{label: string, run: () => unknown}} [options.action]
 */
export function notify(message, { details = [], alarm = false, action } = {}) {
  dismissNotice();
  shownOn = location.pathname;
  const box = document.createElement("div");
  box.className = `gw-notice${alarm ? " gw-notice--alarm" : ""}`;
  box.role = alarm ? "alert" : "status";
  box.popover = "manual";
  // Everything outside an open dialog is inert.
  const dialogs = [...document.querySelectorAll("dialog[open]")];
  (dialogs.pop() ?? document.body).append(box);
  box.showPopover?.();
  const act = () => {
    dismissNotice();
    action?.run();
  };
  render(
    html`${icon(alarm ? "warning" : "check")}
      <div class="gw-notice__text" tabindex=${details.length > 5 ? 0 : nothing}>
        ${message}${details.length ? html`<ul>${details.map((d) => html`<li>${d}</li>`)}</ul>` : nothing}
      </div>
      ${action ? html`<button class="gw-button" @click=${act}>${action.label}</button>` : nothing}
      <button class="gw-button gw-button--quiet gw-icon-button" aria-label=${captions.close}
        @click=${dismissNotice}>${icon("close")}</button>`,
    box,
  );
  if (!alarm) timer = window.setTimeout(dismissNotice, action ? 2 * SHOWN_MS : SHOWN_MS);
}

export function dismissNotice() {
  clearTimeout(timer);
  document.querySelector(".gw-notice")?.remove();
}

export function dismissAlarm() {
  document.querySelector(".gw-notice--alarm")?.remove();
}

/** A refusal that the page itself makes. @param {keyof typeof captions} key */
export const refusal = (key) => new Refused({ key: `frame.${key}`, message: captions[key] });

/** Says why something was not done. Any other fault is a bug, and is thrown on. @param {unknown} fault */
export function report(fault) {
  if (fault instanceof Refused) notify(fault.message, { details: fault.details, alarm: true });
  else if (fault instanceof StorageFault) notify(captions[fault.key], { alarm: true });
  else throw fault;
  return undefined;
}
