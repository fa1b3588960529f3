// What the player says about the moment of a roll. None of it is saved.

import { card } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { selectField } from "../../controls/fields.js";
import { icon } from "../../controls/icons.js";
import { html, nothing } from "../../lit.js";

/** @typedef {import("./index.js").CharacterTool} Tool */

/**
 * Works from the scene as it is when its turn comes, so that quick taps all count.
 * @param {Tool} tool
 * @param {(scene: Record<string, any>) => object} change
 */
export function changeScene({ session }, change) {
  return session.inTurn(() => {
    const scene = session.options.scene ?? {};
    return session.setOptions({ scene: { ...scene, ...change(scene) } });
  });
}

/** @param {Tool} tool @param {string} field @param {string} id */
export const toggle = (tool, field, id) =>
  changeScene(tool, (scene) => {
    if (field === "place") return { place: scene.place === id ? "" : id };
    /** @type {string[]} */
    const ids = scene[field] ?? [];
    return { [field]: ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id] };
  });

/** @param {string} label @param {boolean | undefined} on Undefined if it is no switch. @param {() => unknown} run @param {string} name */
export const tick = (label, on, run, name) =>
  html`<button type="button" class="gw-tick" data-action=${name} aria-pressed=${on ?? nothing}
    @click=${run}>${on ? icon("check") : nothing}${label}</button>`;

/** @param {Tool} tool @param {string} field */
function ticks(tool, field) {
  const { ticks: listed, more } = tool.view.play.scene[field];
  const search = async () => {
    const id = await tool.pick(tool.words[field], field);
    if (id) toggle(tool, field, id);
  };
  return [
    ...listed.map((/** @type {any} */ { id, name, tags, on }) =>
      tick([name, ...tags].join(" · "), on, () => toggle(tool, field, id), id),
    ),
    ...(more ? [tick(tool.words.more, undefined, search, `more-${field}`)] : []),
  ];
}

/** @param {string} label @param {unknown[]} chips */
const group = (label, chips) =>
  chips.length
    ? html`<div class="gw-ticks" role="group" aria-label=${label}><span aria-hidden="true">${label}</span>${chips}</div>`
    : nothing;

/** @param {Tool} tool */
export function sceneCard(tool) {
  const { words } = tool;
  const { scene } = tool.view.play;
  /** @param {object} change */
  const set = (change) => changeScene(tool, () => change);
  const chooseHelper = async () => {
    const save = await tool.pickSave("kosmos-character", words.choose_helper, { look: true });
    if (save) set({ helped: true, helper: { ...save.state, avatar: "" } });
  };
  const chooseShip = async () => {
    const save = await tool.pickSave("kosmos-ship", words.choose_ship, { look: true });
    if (save) set({ ship: { ...save.state, crew: [] } });
  };
  const around = [
    tick(
      scene.help,
      scene.helped,
      () => changeScene(tool, ({ helped }) => ({ helped: !helped, helper: null })),
      "help",
    ),
    ...(scene.helped ? [tick(`${words.choose_helper}…`, undefined, chooseHelper, "helper")] : []),
    ...ticks(tool, "place"),
    scene.ship
      ? tick(scene.ship, true, () => set({ ship: null }), "ship")
      : tick(`${words.choose_ship}…`, undefined, chooseShip, "ship"),
  ];
  const hands = scene.weapons.length > 1 ? scene.weapons : [];
  const clear = button(words.reset_scene, () => tool.setOptions({ scene: {} }), {
    look: "quiet",
    name: "clear-scene",
  });
  const body = html`
    ${group(
      words.in_hand,
      hands.map((/** @type {any} */ { id, name }) =>
        tick(name, id === scene.weapon, () => set({ weapon: id }), `hold-${id}`),
      ),
    )}
    ${group(words.using, ticks(tool, "using"))}${group(words.around, around)}
    ${scene.guns.length ? selectField(words.gun, scene.gun, scene.guns, (gun) => set({ gun })) : nothing}
    ${group(words.conditions, ticks(tool, "conditions"))}
    ${group(words.circumstances, ticks(tool, "circumstances"))}`;
  return card(words.scene, body, clear, "scene");
}
