// Small pieces that all four builders draw.

import { html, nothing } from "../lit.js";
import { pageUrl } from "../runtime/site.js";
import { actionButton, filled } from "./actions.js";
import { button } from "./buttons.js";
import { captions } from "./captions.js";
import { icon } from "./icons.js";
import { meter } from "./meter.js";

/** @typedef {import("./actions.js").Sender} Sender */

/** @param {Sender} tool @param {py.controls.Action | null} action @param {import("./icons.js").IconName} [icon] */
export const iconButton = (tool, action, icon = "close") =>
  action ? actionButton(tool, action, { icon, bare: true }) : nothing;

/**
 * Sends an action with what the reader chose in its slot, unless they chose nothing.
 * @param {Sender} tool @param {py.controls.Action} action @param {() => Promise<unknown>} choose
 */
export const filling = (tool, action, choose) => async () => {
  const value = await choose();
  if (value !== undefined) await tool.send(filled(action, value));
};

/** @param {Sender} tool @param {py.controls.Action} action @param {() => Promise<unknown>} choose @param {import("./buttons.js").Look} [look] */
export const fillingButton = (tool, action, choose, look) =>
  button(action.caption, filling(tool, action, choose), { name: action.id, ...look });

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
