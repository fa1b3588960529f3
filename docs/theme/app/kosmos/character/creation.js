// The six steps of creation, one at a time.

import { brokenRules, budget, ruleNote, startFrom } from "../../controls/building.js";
import { button, fileButton } from "../../controls/buttons.js";
import { textField } from "../../controls/fields.js";
import { icon } from "../../controls/icons.js";
import { notify } from "../../controls/notice.js";
import { partButton, partRow } from "../../controls/picker.js";
import { html, nothing } from "../../lit.js";
import { identity, portrait, scaledDown } from "./avatar.js";
import { gearStep, traitsStep } from "./holdings.js";
import { skillsStep } from "./skills.js";

/** @typedef {import("./index.js").CharacterTool} Tool */

/** @param {Tool} tool */
function avatarStep(tool) {
  const { view, words } = tool;
  /** @param {File[]} files */
  const upload = async ([file]) => {
    const picture = await scaledDown(file, view.build.longest_avatar);
    if (picture) tool.send({ do: "avatar", picture });
    else notify(words.unreadable_picture, { alarm: true });
  };
  const remove = () => tool.send({ do: "avatar", picture: "" });
  /** @param {string} hero */
  const start = (hero) => startFrom(tool, { hero }, !view.name && !view.build.points.used);
  const ready = async () => {
    const hero = await tool.pick(words.ready, "hero");
    if (hero) start(hero);
  };
  return html`<div class="gw-face">${portrait(view.portrait)}
      <div class="gw-stack">
        ${textField(words.name, view.name, tool.writer("name"), { name: "name" })}
        <div class="gw-row">${fileButton(words.upload, upload, { accept: "image/*", name: "avatar" })}
          ${view.portrait ? button(words.remove_picture, remove, { icon: "bin", bare: true }) : nothing}</div>
      </div>
    </div>
    ${textField(words.about, view.notes, tool.writer("notes"), { name: "notes", rows: 2, max: 5000 })}
    <div class="gw-shortcut"><span>${words.shortcut}</span>
      <div class="gw-row">${button(words.ready, ready, { icon: "folder", name: "ready" })}
        ${button(words.random, () => start(""), { icon: "die", name: "random" })}</div>
    </div>`;
}

/** @param {Tool} tool */
function classStep(tool) {
  const { words } = tool;
  const { build } = tool.view;
  /** @param {string | undefined} text */
  const choose = (text) => text && tool.send({ do: "write", field: "character_class", text });
  const search = async () => choose(await tool.pick(words.all_classes, "class"));
  return html`<div class="gw-offers">${build.classes.map((/** @type {any} */ job) =>
    partButton(job, () => choose(job.id), job.id === build.class),
  )}</div>
    ${build.more_classes ? button(words.all_classes, search) : nothing}
    ${textField(words.own_class, build.own_class, tool.writer("character_class"), { name: "class" })}`;
}

/** @param {Tool} tool */
function upgradeStep(tool) {
  const { view, words } = tool;
  const choose = async () => {
    const id = await tool.pick(words.upgrade, "upgrade");
    if (id) tool.send({ do: "upgrade", id });
  };
  const remove = () => tool.send({ do: "upgrade", id: "" });
  return html`${view.upgrade ? partRow(view.upgrade, button(words.remove, remove, { icon: "close", bare: true })) : nothing}
    <div class="gw-row">${button(view.upgrade ? words.change : words.choose_upgrade, choose, { icon: "plus", name: "add-upgrade" })}</div>`;
}

/** @type {Record<string, (tool: Tool) => unknown>} */
const STEPS = {
  avatar: avatarStep,
  class: classStep,
  skills: skillsStep,
  edges: traitsStep,
  gear: gearStep,
  upgrade: upgradeStep,
};

/** @param {Tool} tool @param {Record<string, any>} place @param {string} landing A selector. */
async function moveTo(tool, place, landing) {
  await tool.look(place);
  if (tool.getBoundingClientRect().top < 0) tool.scrollIntoView();
  /** @type {HTMLElement | null} */ (tool.querySelector(landing))?.focus({ preventScroll: true });
}

/** @param {Tool} tool */
export function creation(tool) {
  const { view, words, options } = tool;
  const { steps, points, edges } = view.build;
  const step = steps[options.step];
  const last = options.step === steps.length - 1;
  /** @param {number} to */
  const go = (to) => moveTo(tool, { step: to }, ".gw-step h2");
  const onward = last
    ? () => moveTo(tool, { mode: "play" }, '[data-action="play"]')
    : () => go(options.step + 1);
  /** @param {any} each @param {number} place */
  const tab = (each, place) => html`<button type="button" data-action="step-${each.id}"
    data-status=${each.status} aria-current=${place === options.step ? "step" : nothing}
    aria-label="${place + 1}. ${each.name}: ${each.status_name}" @click=${() => tool.look({ step: place })}
    ><i>${each.status === "done" ? icon("check") : each.status === "error" ? "!" : place + 1}</i><span>${each.name}</span></button>`;

  return html`<nav class="gw-steps" aria-label=${words.steps}>${steps.map(tab)}</nav>
    <div class="gw-builder">
      <section class="gw-card gw-stack gw-step" data-step=${step.id}>
        <h2 tabindex="-1">${options.step + 1}. ${step.name}</h2>
        <div>${step.rules.map(ruleNote)}</div>
        ${STEPS[step.id](tool)}${brokenRules(step.problems)}
        <div class="gw-step__moves">
          ${options.step ? button(words.back, () => go(options.step - 1), { name: "back" }) : nothing}
          ${button(last ? words.finish : words.next, onward, { look: "primary", name: "next" })}
        </div>
      </section>
      <div class="gw-card gw-stack gw-builder__side">
        ${identity(tool)}${budget(words.points, points)}${budget(words.edges, edges)}
        ${budget(words.load, view.load)}${tool.problemList()}
      </div>
    </div>`;
}
