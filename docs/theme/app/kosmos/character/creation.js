// The six steps of creation, one at a time.

import { actionButton, field, filled } from "../../controls/actions.js";
import { brokenRules, budget, iconButton, ruleNote } from "../../controls/building.js";
import { button, fileButton } from "../../controls/buttons.js";
import { icon } from "../../controls/icons.js";
import { notify } from "../../controls/notice.js";
import { partButton, partRow, picking } from "../../controls/picker.js";
import { html, nothing } from "../../lit.js";
import { identity, portrait, scaledDown } from "./avatar.js";
import { gearStep, traitsStep } from "./holdings.js";
import { skillsStep } from "./skills.js";

/** @typedef {import("./index.js").CharacterTool} Tool */
/** @typedef {py.kosmos.character.Build} Build */

/** @param {Tool} tool @param {Build} build */
function avatarStep(tool, build) {
  const { view, words } = tool;
  /** @param {File[]} files */
  const upload = async ([file]) => {
    const picture = await scaledDown(file, build.longest_avatar);
    if (picture) tool.send(filled(build.upload, picture));
    else notify(words.unreadable_picture, { alarm: true });
  };
  // A finished character would open for play, and the reader may want to try another.
  const after = () => tool.send(filled(view.mode, "build"));
  const ready = picking(tool, words.ready, { list: "hero" }, { after });
  return html`<div class="gw-face">${portrait(view.portrait)}
      <div class="gw-stack">
        ${field(tool, view.name)}
        <div class="gw-row">${fileButton(build.upload.caption, upload, { accept: "image/*", name: "avatar" })}
          ${view.portrait ? iconButton(tool, build.remove_picture, "bin") : nothing}</div>
      </div>
    </div>
    ${field(tool, view.notes, 2)}
    <div class="gw-shortcut"><span>${words.shortcut}</span>
      <div class="gw-row">${button(words.ready, ready, { icon: "folder", name: "ready" })}
        ${actionButton(tool, build.random, { icon: "die", after })}</div>
    </div>`;
}

/** @param {Tool} tool @param {Build} build */
function classStep(tool, build) {
  const { all_classes } = tool.words;
  return html`<div class="gw-offers">${build.classes.map((job) =>
    partButton(job, () => job.command && tool.send(job.command), job.id === build.chosen_class),
  )}</div>
    ${build.more_classes ? button(all_classes, picking(tool, all_classes, { list: "class" })) : nothing}
    ${field(tool, build.own_class)}`;
}

/** @param {Tool} tool */
function upgradeStep(tool) {
  const { view, words } = tool;
  const rows = view.held.upgrade.map((part) => partRow(part, iconButton(tool, part.remove)));
  const choose = picking(tool, words.upgrade, { list: "upgrade" });
  return html`${rows}
    <div class="gw-row">${button(rows.length ? words.change : words.choose_upgrade, choose, { icon: "plus", name: "add-upgrade" })}</div>`;
}

/** @type {Record<string, (tool: Tool, build: Build) => unknown>} */
const STEPS = {
  avatar: avatarStep,
  class: classStep,
  skills: skillsStep,
  edges: traitsStep,
  gear: gearStep,
  upgrade: upgradeStep,
};

/** @param {Tool} tool @param {Build} build */
export function creation(tool, build) {
  const { view, words } = tool;
  const { steps, place, points, edges, back, onward } = build;
  const step = steps[place];
  const after = () => {
    if (tool.getBoundingClientRect().top < 0) tool.scrollIntoView();
    const landing = tool.querySelector(tool.view.build ? ".gw-step h2" : '[data-action="play"]');
    /** @type {HTMLElement | null} */ (landing)?.focus({ preventScroll: true });
  };
  /** @param {py.kosmos.character.Step} each @param {number} at */
  const tab = (each, at) => html`<button type="button" data-action=${each.open.id}
    data-status=${each.status} aria-current=${at === place ? "step" : nothing}
    aria-label="${at + 1}. ${each.name}: ${each.status_name}" @click=${() => tool.send(each.open.command)}
    ><i>${each.status === "done" ? icon("check") : each.status === "error" ? "!" : at + 1}</i><span>${each.name}</span></button>`;

  return html`<nav class="gw-steps" aria-label=${words.steps}>${steps.map(tab)}</nav>
    <div class="gw-builder">
      <section class="gw-card gw-stack gw-step" data-step=${step.id}>
        <h2 tabindex="-1">${place + 1}. ${step.name}</h2>
        <div>${step.rules.map(ruleNote)}</div>
        ${STEPS[step.id](tool, build)}${brokenRules(step.problems)}
        <div class="gw-step__moves">
          ${back ? actionButton(tool, back, { after }) : nothing}
          ${actionButton(tool, onward, { look: "primary", after })}
        </div>
      </section>
      <div class="gw-card gw-stack gw-builder__side">
        ${identity(tool)}${budget(words.points, points)}${budget(words.edges, edges)}
        ${budget(words.load, view.held.load)}${tool.problemList()}
      </div>
    </div>`;
}
