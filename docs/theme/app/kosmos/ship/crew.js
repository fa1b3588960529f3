// Who is aboard, and what they roll from the battle stations.

import { field } from "../../controls/actions.js";
import { card, fillingButton, iconButton, ruleNote } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { askText } from "../../controls/dialog.js";
import { selectField } from "../../controls/fields.js";
import { picking } from "../../controls/picker.js";
import { checkButton } from "../../dice/check-button.js";
import { html, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";

/** @typedef {import("./index.js").ShipTool} Tool */

/** @param {Tool} tool @param {py.kosmos.ship.Member} member @param {number} place */
function memberRow(tool, member, place) {
  const { words } = tool;
  const posts = member.posts.map(({ id, caption }) => ({ id, name: caption }));
  if (!posts.some(({ id }) => id === member.post))
    posts.unshift({ id: member.post, name: member.post_name || words.no_post });
  /** @param {string} id */
  const post = (id) => {
    const chosen = member.posts.find((each) => each.id === id);
    return chosen && tool.send(chosen.command);
  };
  const choosePick = picking(tool, `${words.pick}: ${member.name}`, {
    list: "system",
    member: place,
  });
  const address = `${pageUrl("kosmos/tools/character/")}#open=${member.record}`;
  const hasSheet = member.record && !tool.session.held.card.rehearsal;
  const name = hasSheet
    ? html`<a data-action="open-sheet" href=${address}>${member.name}</a>`
    : member.name;
  return html`<div class="gw-member" role="group" aria-label=${member.name}>
    <i aria-hidden="true">${member.initials}</i>
    <div class="gw-part__summary">
      <span class="gw-part__name"><strong>${name}</strong> ${member.job ? html`<span class="gw-chip">${member.job}</span>` : nothing}</span>
      <span class="gw-part__text">${member.skills.join(" · ")}</span>
    </div>
    ${iconButton(tool, member.dismiss)}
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
  const saved = async () => (await tool.pickSave("kosmos-character", words.crew))?.state;
  const ready = picking(tool, words.from_book, { list: "hero" });
  const named = async () => (await askText(words.by_name, "")) || undefined;
  const rows = view.crew.map((member, place) => memberRow(tool, member, place));
  const body = html`${rows.length ? html`<div class="gw-members">${rows}</div>` : html`<p>${words.no_crew}</p>`}
    <div class="gw-row">
      ${fillingButton(tool, view.enlist_saved, saved, { icon: "plus" })}
      ${button(words.from_book, ready, { icon: "plus", name: "enlist-ready" })}
      ${fillingButton(tool, view.enlist_named, named, { icon: "plus" })}
    </div>${ruleNote(view.upgrades_rule)}`;
  return card(words.crew, body, nothing, "crew");
}

/** @param {Tool} tool */
export function stationsCard(tool) {
  const { view, words } = tool;
  const seats = view.stations.map(
    ({
      id,
      name,
      who,
      checks,
    }) => html`<div class="gw-station" data-station=${id} role="group" aria-label=${name}>
      <span><strong>${name}</strong> <span class="gw-chip">${who}</span></span>${checks.map((check) => checkButton(tool, "kosmos", check))}</div>`,
  );
  const body = html`<div class="gw-offers">${seats}</div>
    ${field(tool, view.ai_name)}
    ${ruleNote({ ...view.ai_rule, text: `${view.ai} ${view.ai_rule.text}` })}`;
  return card(words.stations, body, nothing, "stations");
}
