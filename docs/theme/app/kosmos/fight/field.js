// The two sides, a tile for each combatant, and the ready fights that an empty field offers.

import { button } from "../../controls/buttons.js";
import { icon } from "../../controls/icons.js";
import { notify } from "../../controls/notice.js";
import { html, nothing, repeat } from "../../lit.js";
import { recruit } from "./recruiting.js";

/** @typedef {import("./controls.js").Tool} Tool */

const MOST_PIPS = 6;

/** @param {Tool} tool */
export function invitation(tool) {
  const { view, words } = tool;
  if (!view.encounters.length) return nothing;
  const hasCrew = view.sides[0].tiles.length > 0;
  /** @param {any} each */
  const card = (each) =>
    html`<button type="button" class="gw-choice-card" data-action="encounter-${each.id}"
      @click=${() => tool.send({ do: "add_encounter", encounter: each.id })}>
      <strong>${each.name}</strong><span>${each.text}</span>
      <span class="gw-choice-card__sides">
        ${hasCrew ? nothing : html`<span data-side="crew">${each.crew}</span>`}
        <span data-side="foes">${each.foes}</span>
      </span>
    </button>`;
  return html`<section class="gw-stack">
    <div><h2>${words.invitation}</h2>
      <div class="gw-hint">${hasCrew ? words.invitation_foes : words.invitation_text}</div></div>
    <div class="gw-choice-cards">${view.encounters.map(card)}</div>
  </section>`;
}

/** @param {Tool} tool */
export function field(tool) {
  return html`<div class="gw-fight__field">
    ${tool.view.sides.map((/** @type {any} */ side) => column(tool, side))}
  </div>`;
}

/** @param {Tool} tool @param {any} side */
function column(tool, side) {
  const add = button(tool.words[`add_${side.id}`], () => recruit(tool, side.id), {
    icon: "plus",
    bare: side.tiles.length > 0,
    look: "quiet",
    name: `add-${side.id}`,
    whyNot: tool.view.why_not_now,
  });
  return html`<div class="gw-fight__side" role="group" aria-label=${side.name} data-side=${side.id}
    ?data-turn=${side.has_turn}>
    <div class="gw-fight__side-name"><h3>${side.name}</h3>${side.tiles.length ? add : nothing}</div>
    ${repeat(
      side.tiles,
      (/** @type {any} */ each) => each.id,
      (each) => tile(tool, each, side.id),
    )}
    ${side.tiles.length ? nothing : html`<div class="gw-fight__vacancy">${add}</div>`}
  </div>`;
}

/** @param {Tool} tool @param {any} one @param {string} side */
export function tile(tool, one, side) {
  const { words } = tool;
  const edit = () => tool.edit(one.id, one.name);
  const tapped = () => {
    if (one.why_not) notify(one.why_not, { alarm: true });
    else if (one.tap === "actor") tool.setOptions({ actor: one.id });
    else if (one.tap === "target") tool.plan({ target: one.id }, { [`${side}_target`]: one.id });
    else edit();
  };
  return html`<div class="gw-person" data-who=${one.id} data-state=${one.state}
    data-role=${one.role || nothing} ?data-done=${one.done}>
    <button type="button" class="gw-person__pick" @click=${tapped}
      aria-pressed=${one.tap === "edit" ? nothing : Boolean(one.role)}>
      <strong>${one.done ? labelled(words.done, icon("check")) : nothing}${one.name}</strong>
      ${
        one.state === "up"
          ? html`<span class="gw-person__arms"><b>${one.combat}</b> ${one.weapon}</span>`
          : nothing
      }
      ${one.state === "dead" ? nothing : counts(one)}
      ${
        one.tags.length
          ? html`<span class="gw-tracker__tags">${one.tags.map(
              (/** @type {any} */ { text, tone }) => html`<span data-tone=${tone}>${text}</span>`,
            )}</span>`
          : nothing
      }
      ${one.role ? html`<span class="gw-person__role">${words[`role_${one.role}`]}</span>` : nothing}
    </button>
    ${button(one.edit, edit, { icon: "edit", bare: true, name: "edit" })}
  </div>`;
}

/** @param {any} one */
function counts({ wounds, armour, tokens, track }) {
  /** @param {number[]} count */
  const struggle = ([successes, failures]) =>
    html`<span>${pips(successes, track.needed, "life")}${pips(failures, track.fatal, "death")}</span>`;
  /** @param {any} count @param {string} shape */
  const badge = (count, shape) =>
    count?.text ? labelled(count.text, html`<i data-badge=${shape}>${count.value}</i>`) : nothing;
  return html`<span class="gw-person__counts">
    ${
      track
        ? labelled(track.text, track.counts.map(struggle))
        : labelled(wounds.text, pips(wounds.value, wounds.limit, "wound"))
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
