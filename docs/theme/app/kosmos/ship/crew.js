// Who is aboard, and what they roll from the battle stations.

import { card, ruleNote } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { askText } from "../../controls/dialog.js";
import { selectField, textField } from "../../controls/fields.js";
import { roll } from "../../dice/tray/index.js";
import { html, nothing } from "../../lit.js";

/** @typedef {import("./index.js").ShipTool} Tool */

/** @param {Tool} tool @param {any} member @param {number} place */
function memberRow(tool, member, place) {
  const { view, words } = tool;
  const known = view.posts.some((/** @type {any} */ each) => each.id === member.post);
  const posts = known
    ? view.posts
    : [{ id: member.post, name: member.post_name || words.no_post }, ...view.posts];
  /** @param {string} id */
  const post = (id) => {
    const { station, compartment } = posts.find((/** @type {any} */ each) => each.id === id);
    return tool.send({ do: "post", place, station, compartment });
  };
  const choosePick = async () => {
    const id = await tool.pick(`${words.pick}: ${member.name}`, "system", { member: place });
    if (id) tool.send({ do: "pick", place, id });
  };
  const dismiss = () => tool.send({ do: "dismiss", place });
  return html`<div class="gw-member" role="group" aria-label=${member.name}>
    <i aria-hidden="true">${member.initials}</i>
    <div class="gw-part__summary">
      <span class="gw-part__name"><strong>${member.name}</strong> ${member.job ? html`<span class="gw-chip">${member.job}</span>` : nothing}</span>
      <span class="gw-part__text">${member.skills.join(" · ")}</span>
    </div>
    ${button(words.dismiss, dismiss, { icon: "close", bare: true, name: "dismiss" })}
    <div class="gw-member__choices">
      ${selectField(words.post, member.post, posts, post, { name: "post" })}
      <div class="gw-field"><span>${words.pick}</span>
        ${button(member.pick || words.choose_pick, choosePick, { icon: member.pick ? undefined : "plus", name: "pick" })}</div>
    </div>
  </div>`;
}

/** @param {Tool} tool */
export function crewCard(tool) {
  const { view, words } = tool;
  /** @param {unknown} character */
  const enlist = (character) => character && tool.send({ do: "enlist", character });
  const saved = async () => enlist((await tool.pickSave("kosmos-character", words.crew))?.state);
  const ready = async () => {
    const id = await tool.pick(words.from_book, "hero");
    if (id) enlist(await tool.ask("hero", { id }));
  };
  const named = async () => {
    const name = await askText(words.by_name, "");
    if (name) enlist({ name });
  };
  const rows = view.crew.map((/** @type {any} */ member, /** @type {number} */ place) =>
    memberRow(tool, member, place),
  );
  const body = html`${rows.length ? html`<div class="gw-members">${rows}</div>` : html`<p>${words.no_crew}</p>`}
    <div class="gw-row">
      ${button(words.from_saves, saved, { icon: "plus", name: "enlist-saved" })}
      ${button(words.from_book, ready, { icon: "plus", name: "enlist-ready" })}
      ${button(words.by_name, named, { icon: "plus", name: "enlist-named" })}
    </div>${ruleNote(view.rules.upgrades)}`;
  return card(words.crew, body, nothing, "crew");
}

/** @param {Tool} tool */
export function stationsCard(tool) {
  const { view, words } = tool;
  /** @param {any} check */
  const checkButton = ({ name, die, expression, label, lines }) => {
    /** @param {Event} event */
    const rollIt = ({ currentTarget }) => {
      const from = /** @type {HTMLElement} */ (currentTarget);
      roll({ expression, game: "kosmos", label, lines, packs: tool.packs, from });
    };
    return html`<button type="button" class="gw-button gw-check" data-action="roll" @click=${rollIt}>
      <span>${name}</span><b>${die}</b></button>`;
  };
  /** @param {any} station */
  const stationBox = ({
    id,
    name,
    who,
    checks,
  }) => html`<div class="gw-station" data-station=${id} role="group" aria-label=${name}>
    <span><strong>${name}</strong> <span class="gw-chip">${who}</span></span>${checks.map(checkButton)}</div>`;
  const body = html`<div class="gw-offers">${view.stations.map(stationBox)}</div>
    ${textField(words.ai_name, view.ai_name, tool.writer("ai_name"), { name: "ai-name" })}
    ${ruleNote({ ...view.rules.ai, text: `${view.ai} ${view.rules.ai.text}` })}`;
  return card(words.stations, body, nothing, "stations");
}
