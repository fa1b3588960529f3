// What the next action holds under each tab.

import { numberField, selectField } from "../../controls/fields.js";
import { meter } from "../../controls/meter.js";
import { html, nothing } from "../../lit.js";
import { commandButton, fold } from "../fight/controls.js";
import { action } from "../fight/next-action.js";
import { fields, formView } from "../forms.js";

/** @typedef {import("./index.js").KosmosVoyage} Tool */

/** @param {Tool} tool */
function travel(tool) {
  const { forms, buttons } = tool.view;
  const beside = buttons.map((/** @type {any} */ each) => commandButton(tool, each));
  return formView(tool, forms[0], { beside });
}

/** @param {Tool} tool */
function trade(tool) {
  const { forms, entry, loading, cargo } = tool.view;
  /** @param {any} form */
  const folded = (form) => fold(form.title, formView(tool, { ...form, title: "" }), form.id);
  /** @param {any} item */
  const line = ({ name, unload }) =>
    html`<div class="gw-ship__line"><span>${name}</span>${commandButton(tool, unload, "quiet")}</div>`;
  return html`${formView(tool, forms[0])}<div>${folded(entry)}${folded(loading)}${cargo.map(line)}</div>`;
}

/** @param {Tool} tool */
function jobs(tool) {
  const { words, view } = tool;
  const secret = (/** @type {string} */ text) =>
    text ? fold(words.catch, text, "catch") : nothing;
  /** @param {any} job */
  const contract = (job) =>
    html`<div class="gw-stack gw-voyage__item"><div><h3>${job.name}</h3>${job.terms}</div>
      <div class="gw-tracker__buttons">${commandButton(tool, job.deliver, job.due ? "primary" : undefined)}
        ${commandButton(tool, job.drop, "quiet")}</div>${secret(job.catch)}</div>`;
  /** @param {any} form */
  const offer = (form) =>
    html`<div class="gw-voyage__item">
      ${formView(tool, form, { above: html`<div>${form.about}</div>` })}${secret(form.catch)}</div>`;
  const bare = !view.contracts.length && !view.forms.length;
  return html`${view.contracts.map(contract)}${view.forms.map(offer)}
    ${bare ? html`<p class="gw-hint">${words.jobs_hint}</p>` : nothing}
    <div class="gw-tracker__buttons">${commandButton(tool, view.look, bare ? "primary" : undefined)}</div>`;
}

/** @param {Tool} tool @param {any} task */
function taskUnderWay(tool, task) {
  /** @param {string} key */
  const set = (key) => (/** @type {unknown} */ value) =>
    tool.send({ do: "change_task", task: task.id, [key]: value });
  const changes = html`<div class="gw-tracker__pair">
      ${task.people.map((/** @type {any} */ { id, name, value, choices }) => selectField(name, value, choices, set(id), { name: id }))}
      ${task.numbers.map((/** @type {any} */ { id, name, value, min }) => numberField(name, value, set(id), { name: id, min }))}
    </div>${commandButton(tool, task.abandon, "danger")}`;
  return html`<div class="gw-stack gw-voyage__item" data-task=${task.id}>
    ${meter(task.name, task.done, task.total)}
    <p class="gw-hint">${task.outlook}<br />${task.progress}</p>
    <div class="gw-tracker__buttons">
      ${commandButton(tool, task.one_day, "primary")}${commandButton(tool, task.all_at_once)}</div>
    ${fold(tool.words.change_task, changes, "change")}
  </div>`;
}

/** @param {Tool} tool */
function work(tool) {
  const { tasks, forms } = tool.view;
  const [form] = forms;
  if (!tasks.length) return formView(tool, form);
  return html`${tasks.map((/** @type {any} */ task) => taskUnderWay(tool, task))}
    ${fold(form.title, formView(tool, { ...form, title: "" }), "new-task")}`;
}

/** @param {Tool} tool */
function ship(tool) {
  const { forms, care, desk } = tool.view;
  return html`${forms.map((/** @type {any} */ form) => html`<div class="gw-voyage__item">${formView(tool, form)}</div>`)}
    <h3>${tool.words.care}</h3>${care ? [fields(tool, care), action(tool, desk)] : nothing}`;
}

/** @type {Record<string, (tool: Tool) => unknown>} */
export const TABS = { travel, trade, jobs, work, ship };
