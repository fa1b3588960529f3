// The dialog that brings people into a fight: from saves, from the book, or made on the spot.

import { button } from "../../controls/buttons.js";
import {
  checkField,
  numberField,
  segmented,
  selectField,
  textField,
} from "../../controls/fields.js";
import { icon } from "../../controls/icons.js";
import { notify } from "../../controls/notice.js";
import { html, nothing } from "../../lit.js";

/** @typedef {import("./controls.js").Tool} Tool */

const SOURCES = ["saves", "hero", "foe", "quick"];

/** @param {Tool} tool @param {string} side */
export async function recruit(tool, side) {
  const catalogue = await tool.ask("catalogue");
  if (!catalogue) return;
  const { words } = tool;
  const tabs = SOURCES.map((id) => ({ id, name: words[`from_${id}`] }));
  const quick = {
    name: "",
    sides: (catalogue.dice[1] ?? catalogue.dice[0]).id,
    specialty: false,
    weapon: catalogue.weapons[0].id,
    armour: null,
    count: 1,
  };
  let source = side === "crew" ? "saves" : "foe";
  await tool.openLive(words[`add_${side}`], (dialog) => {
    /** @param {string} id */
    const switchTo = (id) => {
      source = id;
      dialog.update();
    };
    const here = tool.view.sides.find((/** @type {any} */ each) => each.id === side).tiles;
    let body;
    if (source === "saves") body = fromSaves(tool, side);
    else if (source === "quick") body = quickFoe(tool, side, catalogue, quick, dialog.update);
    else body = fromBook(tool, side, source, catalogue[source]);
    return html`${segmented(words.where_from, source, tabs, switchTo, { name: "source" })}${body}
      <div class="gw-fight__recruited">
        <span role="status">${
          here.length
            ? html`<small>${words.added}</small> ${here.map((/** @type {any} */ one) => one.name).join(", ")}`
            : nothing
        }</span>
        ${button(words.finished, () => dialog.close(), { name: "finished" })}
      </div>`;
  });
}

/** @param {Tool} tool @param {string} side */
function fromSaves(tool, side) {
  const { words } = tool;
  /** @param {string} kind @param {string} title */
  const take = (kind, title) => async () => {
    const save = await tool.pickSave(kind, title);
    if (!save) return;
    const aboard = save.state.crew?.map((/** @type {any} */ member) => member.character);
    const sheets = kind === "kosmos-ship" ? aboard : [save.state];
    if (!sheets?.length) notify(words.no_crew, { alarm: true });
    else tool.send({ do: "add_characters", sheets, side, source: { kind, id: save.id } });
  };
  /** @param {string} what */
  const offer = (what) => {
    const title = words[`saved_${what}`];
    return button(title, take(`kosmos-${what}`, title), { icon: "folder", name: `saved-${what}` });
  };
  return html`${offer("character")}${offer("ship")}<p class="gw-hint">${words.saved_hint}</p>`;
}

/** @param {Tool} tool @param {string} side @param {string} kind @param {any[]} people */
function fromBook(tool, side, kind, people) {
  return html`<div class="gw-offer-rows">${people.map(
    ({ id, name, facts, threat, threat_name }) =>
      html`<button type="button" data-action="add-${id}"
        @click=${() => tool.send({ do: "add_ready", kind, entry: id, side })}>
        ${icon("plus")}<span><strong>${name}</strong><small>${facts}</small></span>
        ${threat ? html`<span class="gw-chip" data-threat=${threat}>${threat_name}</span>` : nothing}
      </button>`,
  )}</div>`;
}

/**
 * @param {Tool} tool
 * @param {string} side
 * @param {any} catalogue
 * @param {Record<string, any>} draft
 * @param {() => void} redraw
 */
function quickFoe(tool, side, catalogue, draft, redraw) {
  const { words } = tool;
  /** @param {string} key */
  const set = (key) => (/** @type {unknown} */ value) => {
    draft[key] = value;
    redraw();
  };
  const add = () => {
    const { weapon, armour, ...rest } = draft;
    tool.send({ do: "add_quick", ...rest, side, gear: [weapon, armour].filter(Boolean) });
  };
  return html`${textField(words.name, draft.name, set("name"), { name: "name" })}
    <div class="gw-field"><span aria-hidden="true">${words.quick_die}</span>
      ${segmented(words.quick_die, draft.sides, catalogue.dice, set("sides"), { name: "die" })}</div>
    ${checkField(words.quick_specialty, draft.specialty, set("specialty"))}
    <div class="gw-tracker__pair">
      ${selectField(words.quick_weapon, draft.weapon, catalogue.weapons, set("weapon"), { name: "weapon" })}
      ${selectField(words.quick_armour, draft.armour, catalogue.armour, set("armour"), { name: "armour" })}
      ${numberField(words.quick_count, draft.count, set("count"), { name: "count", min: 1 })}
      ${button(words.add, add, { look: "primary", icon: "plus", name: "add-quick" })}
    </div>`;
}
