// What the player says about the moment of a roll. None of it is saved.

import { actionButton, field } from "../../controls/actions.js";
import { card, filling } from "../../controls/building.js";
import { icon } from "../../controls/icons.js";
import { picking } from "../../controls/picker.js";
import { html, nothing } from "../../lit.js";

/** @typedef {import("./index.js").CharacterTool} Tool */

/**
 * @param {string} label @param {string} name @param {(tapped: {currentTarget: {offered?: py.Command}}) => unknown} run
 * @param {py.controls.Tick} [tick] Absent if it is no switch.
 */
const chip = (label, name, run, tick) =>
  html`<button type="button" class="gw-tick" data-action=${name} aria-pressed=${tick?.on ?? nothing}
    .offered=${tick?.command} @click=${run}>${tick?.on ? icon("check") : nothing}${label}</button>`;

/** @param {Tool} tool @param {py.controls.Tick} each */
export function tick(tool, each) {
  const { id, caption, note, command } = each;
  /** @param {{currentTarget: {offered?: py.Command}}} event */
  const run = ({ currentTarget }) => tool.send(command, { latest: () => currentTarget.offered });
  return chip(note ? `${caption} · ${note}` : caption, id, run, each);
}

/** @param {Tool} tool @param {"using" | "conditions" | "place" | "circumstances"} list */
function ticks(tool, list) {
  const { ticks: listed, more } = tool.view.play.moment[list];
  const search = chip(tool.words.more, `more-${list}`, picking(tool, tool.words[list], { list }));
  return [...listed.map((each) => tick(tool, each)), ...(more ? [search] : [])];
}

/** @param {string} label @param {unknown[]} chips */
const group = (label, chips) =>
  chips.length
    ? html`<div class="gw-ticks" role="group" aria-label=${label}><span aria-hidden="true">${label}</span>${chips}</div>`
    : nothing;

/** @param {Tool} tool */
export function momentCard(tool) {
  const { words } = tool;
  const { weapons, gun, help, helper, ship, clear } = tool.view.play.moment;
  /** @param {py.controls.Action} action @param {string} kind @param {object} lighter What no roll needs. */
  const fromSaves = (action, kind, lighter) => {
    const choose = async () => {
      const save = await tool.pickSave(kind, action.caption, { look: true });
      return save && [{ ...Object(save.state), ...lighter }];
    };
    return chip(`${action.caption}…`, action.id, filling(tool, action, choose));
  };
  const around = [
    tick(tool, help),
    help.on ? fromSaves(helper, "kosmos-character", { avatar: "" }) : nothing,
    ...ticks(tool, "place"),
    ship.on ? tick(tool, ship) : fromSaves(ship, "kosmos-ship", { crew: [] }),
  ];
  const hands = weapons.map((each) => tick(tool, each));
  const body = html`${group(words.in_hand, hands)}
    ${group(words.using, ticks(tool, "using"))}${group(words.around, around)}
    ${gun ? field(tool, gun) : nothing}
    ${group(words.conditions, ticks(tool, "conditions"))}
    ${group(words.circumstances, ticks(tool, "circumstances"))}`;
  return card(words.scene, body, actionButton(tool, clear, { look: "quiet" }), "scene");
}
