// The next action under each tab.

import { actionButton, fields } from "../../controls/actions.js";
import { meter } from "../../controls/meter.js";
import { html, nothing } from "../../lit.js";
import { shipLine } from "../ship-card.js";
import { buttonRow, fold, formFields, formView, hint, pair } from "../tracker/forms.js";
import { personAction } from "../tracker/next-action.js";
import { event, routes } from "./sector.js";

/** @typedef {import("./index.js").KosmosVoyage} Tool */

/** @param {Tool} tool @param {NonNullable<py.kosmos.voyage.UnderWay["tab"]>} tab */
export function openTab(tool, tab) {
  if (tab.id === "trade") return trade(tool, tab);
  if (tab.id === "jobs") return jobs(tool, tab);
  if (tab.id === "work") return work(tool, tab);
  if (tab.id === "ship") return ship(tool, tab);
  if (tab.id === "event") return event(tool, tab);
  if (tab.routes) return routes(tool, tab.routes, tab.form);
  return formView(tool, tab.form, { beside: tab.signals.map((each) => actionButton(tool, each)) });
}

/** @param {Tool} tool @param {py.kosmos.tracker.ShownForm} form */
const folded = (tool, form, name = form.submit.id) =>
  fold(form.title, formView(tool, { ...form, title: "" }), name);

/** @param {Tool} tool @param {py.kosmos.voyage.TradeTab} tab */
function trade(tool, { deal, entry, loading, prize, cargo }) {
  const lines = cargo.map(({ name, remove }) =>
    shipLine(name, actionButton(tool, remove, { look: "quiet" })),
  );
  return html`${formView(tool, deal)}<div>${folded(tool, entry)}${prize ? folded(tool, prize) : nothing}${folded(tool, loading)}${lines}</div>`;
}

/** @param {Tool} tool @param {py.kosmos.voyage.JobsTab} tab */
function jobs(tool, { offers, contracts, look }) {
  /** @param {string} text */
  const secret = (text) => (text ? fold(tool.words.catch, text, "catch") : nothing);
  /** @param {py.kosmos.voyage.JobTaken} job */
  const contract = (job) =>
    html`<div class="gw-stack gw-voyage__item"><div><h3>${job.name}</h3>${job.terms}</div>
      ${buttonRow(actionButton(tool, job.deliver, { look: job.due ? "primary" : undefined }), actionButton(tool, job.drop, { look: "quiet" }))}
      ${secret(job.catch)}</div>`;
  /** @param {py.kosmos.voyage.JobOffer} job */
  const offer = (job) =>
    html`<div class="gw-voyage__item">
      ${formView(tool, job.form, { above: html`<div>${job.terms}</div>${hint(job.text)}` })}${secret(job.catch)}</div>`;
  const bare = !contracts.length && !offers.length;
  return html`${contracts.map(contract)}${offers.map(offer)}${bare ? hint(look ? tool.words.jobs_hint : tool.words.no_work_here) : nothing}
    ${look ? buttonRow(actionButton(tool, look, { look: bare ? "primary" : undefined })) : nothing}`;
}

/** @param {Tool} tool @param {py.kosmos.voyage.TaskUnderWay} task */
function taskUnderWay(tool, task) {
  const changes = [
    pair(fields(tool, task.changes)),
    actionButton(tool, task.without_stopping),
    actionButton(tool, task.abandon, { look: "danger" }),
  ];
  return html`<div class="gw-stack gw-voyage__item" data-task=${task.id}>
    ${meter(task.name, task.done, task.total)}
    <p class="gw-hint">${task.outlook}<br />${task.progress}</p>
    ${buttonRow(actionButton(tool, task.one_day, { look: "primary" }), actionButton(tool, task.all_at_once))}
    ${fold(tool.words.change_task, changes, "change")}
  </div>`;
}

/** @param {Tool} tool @param {py.kosmos.voyage.WorkTab} tab */
function work(tool, { tasks, start }) {
  if (!tasks.length) return formView(tool, start);
  return html`${tasks.map((task) => taskUnderWay(tool, task))}${folded(tool, start, "new-task")}`;
}

/** @param {Tool} tool @param {py.kosmos.voyage.ShipTab} tab */
const ship = (tool, { repair, care, in_person }) =>
  html`${repair ? html`<div class="gw-voyage__item">${formView(tool, repair)}</div>` : nothing}
    <h3>${tool.words.care}</h3>${formFields(tool, care)}${in_person ? personAction(tool, in_person) : nothing}`;
