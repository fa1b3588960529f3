// Small pieces that all four builders draw.

import { html, nothing } from "../lit.js";
import { pageUrl } from "../runtime/site.js";
import { captions } from "./captions.js";
import { icon } from "./icons.js";
import { meter } from "./meter.js";
import { notify } from "./notice.js";

/** A rule's own sentence, where it applies. @param {py.controls.RuleNote} rule */
export const ruleNote = ({ text, link }) =>
  html`<p class="gw-hint gw-rule-note">${text} <a href=${pageUrl(link)}>${captions.rule}</a></p>`;

/** The errors among these problems, said where they arise. @param {{severity: string, message: string}[]} problems */
export const brokenRules = (problems) =>
  problems
    .filter(({ severity }) => severity === "error")
    .map(({ message }) => html`<p class="gw-broken-rule">${icon("error")}${message}</p>`);

/** @param {string} label @param {py.controls.Budget} budget */
export const budget = (label, { used, allowed }) => meter(label, used, allowed);

/** @param {string} title @param {unknown} body @param {unknown} [actions] @param {string} [name] */
export const card = (title, body, actions = nothing, name) =>
  html`<section class="gw-card gw-stack" data-section=${name ?? nothing}>
    <div class="gw-heading"><h2>${title}</h2>${actions}</div>${body}
  </section>`;

/**
 * Says that a ready build has replaced the reader's work, and offers the way back.
 * @param {{session: import("../frame/session.js").Session}} tool
 * @param {string} message
 */
export function offerUndo({ session }, message) {
  const run = () => session.inTurn(() => session.travel("past"));
  notify(message, { action: { label: captions.undo, run } });
}
