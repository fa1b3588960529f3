// A person's tile. See `tools/kosmos/tracker/people.py`.

import { button } from "../../controls/buttons.js";
import { icon } from "../../controls/icons.js";
import { notify } from "../../controls/notice.js";
import { html, nothing, repeat } from "../../lit.js";
import { openEditor, personEditor } from "./editor.js";

/** @typedef {import("./page.js").Tracker} Tracker */

const MOST_PIPS = 6;

/** @param {py.kosmos.tracker.Tag} tag */
export const tagChip = ({ text, tone, card }) =>
  html`<span data-tone=${tone} data-card=${card || nothing}>${text}</span>`;

/** @param {Tracker} tool @param {py.kosmos.tracker.Tile[]} people */
export const tiles = (tool, people) =>
  repeat(
    people,
    ({ id }) => id,
    (one) => tile(tool, one),
  );

/** @param {Tracker} tool @param {py.kosmos.tracker.Tile} one */
function tile(tool, one) {
  const { words } = tool;
  const edit = () => openEditor(tool, one.edit, one.name, (dialog) => personEditor(tool, dialog));
  const tapped = () => {
    if (!one.tap) edit();
    else if (one.tap.why_not) notify(one.tap.why_not, { alarm: true });
    else tool.send(one.tap.command);
  };
  return html`<div class="gw-person" data-who=${one.id} data-state=${one.state}
    data-role=${one.role || nothing} ?data-done=${one.done}>
    <button type="button" class="gw-person__pick" @click=${tapped}
      aria-pressed=${one.tap ? Boolean(one.role) : nothing}>
      <strong>${one.done ? labelled(words.done, icon("check")) : nothing}${one.name}</strong>
      ${
        one.state === "up"
          ? html`<span class="gw-person__arms"><b>${one.combat}</b> ${one.weapon}</span>`
          : nothing
      }
      ${one.state === "dead" ? nothing : counts(one)}
      ${one.tags.length ? html`<span class="gw-tracker__tags">${one.tags.map(tagChip)}</span>` : nothing}
      ${one.notes.map((note) => html`<small class="gw-person__note">${note}</small>`)}
      ${one.role ? html`<span class="gw-person__role">${words[`role_${one.role}`]}</span>` : nothing}
    </button>
    ${button(one.edit.caption, edit, { icon: "edit", bare: true, name: "edit" })}
  </div>`;
}

/** @param {py.kosmos.tracker.Tile} one */
function counts({ wounds, wound_limit, armour, tokens, struggle: track }) {
  /** @param {py.kosmos.tracker.Struggle} track */
  const struggle = (track) =>
    track.counts.map(
      ([successes, failures]) =>
        html`<span>${pips(successes, track.needed, "life")}${pips(failures, track.fatal, "death")}</span>`,
    );
  /** @param {py.kosmos.tracker.Count | null} count @param {string} shape */
  const badge = (count, shape) =>
    count ? labelled(count.text, html`<i data-badge=${shape}>${count.value}</i>`) : nothing;
  return html`<span class="gw-person__counts">
    ${
      track
        ? labelled(track.text, struggle(track))
        : labelled(wounds.text, pips(wounds.value, wound_limit, "wound"))
    }
    ${track ? nothing : badge(armour, "armour")}${badge(tokens, "token")}
  </span>`;
}

/** @param {string} text @param {unknown} picture */
const labelled = (text, picture) =>
  html`<span role="img" aria-label=${text} title=${text}>${picture}</span>`;

/** @param {number} filled @param {number} count @param {string} kind */
function pips(filled, count, kind) {
  if (count > MOST_PIPS) return html`<b>${filled}/${count}</b>`;
  return Array.from(
    { length: count },
    (_, n) => html`<i data-pip=${kind} ?data-on=${n < filled}></i>`,
  );
}
