// The phase bar, and the actions of the ship whose turn it is.

import { actionButton, fields } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { segmented } from "../../controls/fields.js";
import { icon } from "../../controls/icons.js";
import { notify } from "../../controls/notice.js";
import { html, keyed, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { portrait } from "../silhouettes.js";
import { afterBattle } from "./career.js";
import { swatch } from "./layers.js";
import { ending } from "./story.js";

/** @typedef {import("./index.js").SverdlovskBattle} Tool */

const PACES = /** @type {const} */ (["calm", "brisk"]);

/** @param {Tool} tool */
export function phaseBar(tool) {
  const { bar, chart } = tool.view;
  const acting = chart.ships[chart.acting - 1];
  return html`<div class="gw-phase-bar" data-team=${bar.team ?? nothing}>
    ${acting ? portrait(acting.outline) : nothing}
    <div class="gw-phase-bar__words" role="status"><h2 title=${bar.headline}>${bar.headline}</h2>
      <p><b>${bar.brief}</b><span>${bar.phase ? html`<strong>${bar.phase}.</strong>` : nothing} ${bar.prompt}</span></p></div>
    <div class="gw-phase-bar__buttons">${barButtons(tool)}</div>
  </div>`;
}

/** @param {Tool} tool */
function barButtons(tool) {
  const { words, view, autoplay } = tool;
  const { bar } = view;
  if (bar.start)
    return actionButton(tool, bar.start, { look: "primary", after: () => tool.bringIntoView() });
  if (view.stage === "over")
    return afterBattle(
      tool,
      button(words.new_battle, () => tool.startAnew(), { look: "primary", name: "new-battle" }),
    );
  if (bar.automatic) {
    const toggle = () => {
      if (autoplay.running) autoplay.stop();
      else autoplay.goOn();
      tool.update();
    };
    // Keyed, so that a key held down on "next" does not land on "pause".
    return keyed("automatic", [
      button(words.skip, () => autoplay.play("skip"), { name: "skip" }),
      autoplay.running
        ? button(words.pause, toggle, { name: "pause" })
        : button(bar.automatic.caption, toggle, {
            look: autoplay.elsewhere ? "quiet" : "primary",
            name: "resume",
          }),
    ]);
  }
  const look = view.chart.ships.some((ship) => ship.chance) ? undefined : "primary";
  return [
    bar.end_turn && actionButton(tool.crew, bar.end_turn, { icon: "check" }),
    bar.next && actionButton(tool.crew, bar.next, { look }),
  ];
}

/** @param {Tool} tool */
export function hint({ view, words }) {
  if (!view.hint) return nothing;
  return html`<aside class="gw-battle__hint" aria-label=${words.hint}>
    <span aria-live="polite">${view.hint.text}</span> <a href=${pageUrl(view.hint.link)}>${words.rule}</a>
  </aside>`;
}

/** One stop for the Tab key; the arrows go along it.
 * @param {Tool} tool @param {py.sverdlovsk.battle.Tab[]} tabs @param {string | null} open @param {string} label */
export function tabRow(tool, tabs, open, label) {
  /** @param {KeyboardEvent & {currentTarget: HTMLElement}} event */
  const step = ({
    key,
    currentTarget: { previousElementSibling: ArrowLeft, nextElementSibling: ArrowRight },
  }) => {
    const next = { ArrowLeft, ArrowRight }[key];
    if (next instanceof HTMLElement) next.focus();
  };
  /** @param {py.sverdlovsk.battle.Tab} tab */
  const tab = ({ id, caption, command, past, now }) =>
    html`<button type="button" data-action=${id} ?data-past=${past} tabindex=${id === open ? 0 : -1}
      aria-current=${now ? "step" : nothing} aria-pressed=${id === open} ?disabled=${!open}
      @keydown=${step} @click=${() => tool.send(command)}><i>${past ? icon("check") : nothing}</i>${caption}</button>`;
  return html`<div class="gw-phases" role="toolbar" aria-label=${label}>${tabs.map(tab)}</div>`;
}

/** @param {Tool} tool */
export function nextAction(tool) {
  const { words, view } = tool;
  const next = view.next_action;
  // Keyed, so that another phase's actions start from their top.
  const body = html`<div class="gw-next-action__body gw-stack">${hint(tool)}${next ? actions(tool, next) : waiting(tool)}</div>`;
  return html`<section class="gw-card gw-next-action" aria-label=${words.actions}>
    ${view.bar.tabs.length ? tabRow(tool, view.bar.tabs, next && `tab-${next.tab}`, words.phases) : nothing}
    ${keyed(`${view.turn} ${next?.tab}`, body)}
  </section>`;
}

/** @param {Tool} tool */
function waiting(tool) {
  const { words, view, autoplay } = tool;
  if (!view.bar.automatic) return ending(tool) ?? html`<p>${view.bar.prompt}</p>`;
  const paces = PACES.map((id) => ({ id, name: words[`pace_${id}`] }));
  /** @param {string} pace */
  const setPace = (pace) => {
    autoplay.pace = pace;
    tool.update();
  };
  return html`<p>${autoplay.running || autoplay.elsewhere ? view.bar.prompt : words.paused}</p>
    ${segmented(words.pace, autoplay.pace, paces, setPace, { name: "pace" })}`;
}

/** @param {Tool} tool @param {py.sverdlovsk.battle.NextAction} next */
function actions(tool, { tab, target, member, groups, hand_over }) {
  const { words } = tool;
  /** @param {py.controls.Field[]} all */
  const row = (all) =>
    all.length ? html`<div class="gw-next-action__fields">${fields(tool, all)}</div>` : nothing;
  /** @param {py.sverdlovsk.battle.Group} group */
  const section = ({ id, title, link, actions: offers, fields: own }) =>
    html`<div class="gw-next-action__group" data-group=${id}>
      <h3><a href=${pageUrl(link)} title=${words.rule}>${title}</a></h3>
      ${id === "fire" ? nothing : row(own)}
      <div class="gw-next-action__offers">${offers.map((each) => offer(tool, each))}</div>
      ${id === "fire" ? row(own) : nothing}
      ${id === "helm" ? html`<p class="gw-hint">${words.helm_note}</p>` : nothing}
    </div>`;
  const picks = [target, tab === "crew" || groups[0]?.id === "helm" ? null : member].filter(
    (each) => each !== null,
  );
  return html`${tab === "crew" ? row([member]) : nothing}${groups.map(section)}${row(picks)}
    <div class="gw-next-action__auto">${hand_over.map((each) => actionButton(tool, each, { look: "quiet" }))}</div>`;
}

/** @param {Tool} tool @param {py.sverdlovsk.battle.CrewAction} action */
function offer(tool, action) {
  const { id, command, caption, note, why_not, who, roll, odds, damage, working } = action;
  const gun = tool.view.chart.arcs.find((each) => each.gun === action.gun);
  const run = () => (why_not ? notify(why_not, { alarm: true }) : tool.crew.send(command));
  const point = (/** @type {number | null} */ alone) => () => gun && tool.showArc(alone);
  /** @param {string} text */
  const line = (text) => (text ? html`<span>${text}</span>` : nothing);
  return html`<button type="button" class="gw-offer" data-action=${id}
    aria-disabled=${why_not ? "true" : nothing} @click=${run}
    @pointerenter=${point(action.gun)} @pointerleave=${point(null)}
    @focus=${point(action.gun)} @blur=${point(null)}>
    <span class="gw-offer__head"><strong>${swatch(gun?.side)}${caption}</strong>${odds.map(({ text }) => html`<b>${text}</b>`)}</span>
    ${damage ? html`<em>${damage}</em>` : nothing}${line(note)}
    ${why_not ? html`<span class="gw-offer__why">${why_not}</span>` : line([who, roll].filter(Boolean).join(" · "))}
    <small>${working.map(line)}</small>
  </button>`;
}
