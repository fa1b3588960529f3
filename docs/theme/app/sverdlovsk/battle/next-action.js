// The phase bar, and the actions of the ship whose turn it is.

import { button } from "../../controls/buttons.js";
import { segmented, selectField } from "../../controls/fields.js";
import { icon } from "../../controls/icons.js";
import { notify } from "../../controls/notice.js";
import { html, keyed, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { portrait } from "../silhouettes.js";
import { swatch } from "./layers.js";

/** @typedef {import("./index.js").SverdlovskBattle} Tool */

/** @param {Tool} tool */
export function phaseBar(tool) {
  const { bar, chart } = tool.view;
  const acting = chart.ships[chart.acting - 1];
  return html`<div class="gw-phase-bar" data-team=${bar.team ?? nothing}>
    ${acting ? portrait(acting.outline) : nothing}
    <div class="gw-phase-bar__words" role="status"><h2>${bar.headline}</h2>
      <p>${bar.phase ? html`<strong>${bar.phase}.</strong>` : nothing} ${bar.prompt}</p></div>
    <div class="gw-phase-bar__buttons">${barButtons(tool)}</div>
  </div>`;
}

/** @param {Tool} tool */
function barButtons(tool) {
  const { words, view, autoplay } = tool;
  const { bar } = view;
  /** @param {string} label @param {() => unknown} run @param {string} name @param {string} [whyNot] */
  const primary = (label, run, name, whyNot) =>
    button(label, run, { look: "primary", name, whyNot });
  if (view.stage === "setup")
    return [primary(words.start, () => tool.start(), "start", bar.why_not)];
  if (view.stage === "over")
    return [primary(words.new_battle, () => tool.startAnew(), "new-battle")];
  if (bar.automatic) {
    const toggle = () => {
      if (autoplay.running) autoplay.stop();
      else autoplay.goOn();
      tool.update();
    };
    // Keyed, so that a key held down on "next" does not land on "pause".
    return keyed("automatic", [
      button(words.skip, () => autoplay.play("person"), { name: "skip" }),
      autoplay.running
        ? button(words.pause, toggle, { name: "pause" })
        : primary(words.resume, toggle, "resume"),
    ]);
  }
  if (!view.desk) return nothing;
  return [
    bar.last_phase
      ? nothing
      : button(words.end_turn, () => tool.act({ do: "end_turn" }), { name: "end-turn" }),
    button(bar.next, () => tool.act({ do: "next" }), {
      look: view.chart.can_fire ? undefined : "primary",
      name: "next",
    }),
  ];
}

/** @param {Tool} tool */
export function hint({ view, words }) {
  if (!view.hint) return nothing;
  return html`<aside class="gw-battle__hint" aria-label=${words.hint}>
    <span aria-live="polite">${view.hint.text}</span> <a href=${pageUrl(view.hint.link)}>${words.rule}</a>
  </aside>`;
}

/** @param {Tool} tool */
function tabs(tool) {
  const { words, view } = tool;
  const phases = [...view.bar.phases, ...(view.desk ? [{ id: "crew", name: words.tab_crew }] : [])];
  return html`<div class="gw-phases" role="group" aria-label=${words.phases}>
    ${phases.map(
      ({
        id,
        name,
        past,
        now,
      }) => html`<button type="button" data-action="tab-${id}" ?data-past=${past}
        aria-current=${now ? "step" : nothing} aria-pressed=${id === view.desk?.tab} ?disabled=${!view.desk}
        @click=${() => tool.plan({ tab: id })}><i>${past ? icon("check") : nothing}</i>${name}</button>`,
    )}</div>`;
}

/** @param {Tool} tool */
export function desk(tool) {
  const { words, view } = tool;
  return html`<section class="gw-card gw-desk" aria-label=${words.actions}>
    ${tabs(tool)}
    <div class="gw-desk__body gw-stack">${view.desk ? actions(tool) : waiting(tool)}</div>
  </section>`;
}

/** @param {Tool} tool */
function waiting(tool) {
  const { words, view, autoplay } = tool;
  if (!view.bar.automatic) return html`<p>${view.bar.prompt}</p>`;
  const paces = ["calm", "brisk"].map((id) => ({ id, name: words[`pace_${id}`] }));
  /** @param {string} pace */
  const setPace = (pace) => {
    autoplay.pace = pace;
    tool.update();
  };
  return html`<p>${autoplay.running ? view.bar.prompt : words.paused}</p>
    ${segmented(words.pace, autoplay.pace, paces, setPace, { name: "pace" })}`;
}

/** @param {Tool} tool */
function actions(tool) {
  const { words } = tool;
  const { tab, fields, groups, member } = tool.view.desk;
  /** @param {any} field */
  const choose = ({ key, label, value, choices }) =>
    selectField(label, value, choices, (id) => tool.plan({ [key]: id }), { name: key });
  /** @param {any[]} all */
  const row = (all) =>
    all.length ? html`<div class="gw-desk__fields">${all.map(choose)}</div>` : nothing;
  /** @param {any} group */
  const section = ({ id, title, link, offers, fields: own }) =>
    html`<div class="gw-desk__group" data-group=${id}>
      <h3><a href=${pageUrl(link)} title=${words.rule}>${title}</a></h3>
      ${id === "fire" ? nothing : row(own)}
      <div class="gw-desk__offers">${offers.map((/** @type {any} */ each) => offer(tool, each))}</div>
      ${id === "fire" ? row(own) : nothing}
      ${id === "helm" ? html`<p class="gw-hint">${words.helm_note}</p>` : nothing}
    </div>`;
  /** @param {string} until @param {string} label */
  const auto = (until, label) =>
    button(label, () => tool.send({ do: "auto", until }), { look: "quiet", name: `auto-${until}` });
  return html`${row(tab === "crew" ? [member, ...fields] : fields)}${groups.map(section)}
    ${tab === "crew" || groups[0]?.id === "helm" ? nothing : row([member])}
    <div class="gw-desk__auto">${auto("command", words.auto_step)}${auto("turn", words.auto_turn)}</div>`;
}

/** @param {Tool} tool @param {any} offer */
function offer(tool, { command, name, note, why_not, who, roll, chance, damage, working }) {
  const gun = tool.view.chart.arcs?.guns.find(
    (/** @type {any} */ each) => each.gun === command.weapon,
  );
  const run = () => (why_not ? notify(why_not, { alarm: true }) : tool.act(command));
  const point = (/** @type {number | null} */ alone) => () => gun && tool.showArc(alone);
  /** @param {string} text */
  const line = (text) => (text ? html`<span>${text}</span>` : nothing);
  return html`<button type="button" class="gw-offer" data-action=${command.do}
    aria-disabled=${why_not ? "true" : nothing} @click=${run}
    @pointerenter=${point(command.weapon)} @pointerleave=${point(null)}
    @focus=${point(command.weapon)} @blur=${point(null)}>
    <span class="gw-offer__head"><strong>${swatch(gun?.side)}${name}</strong>${chance ? html`<b>${chance}</b>` : nothing}</span>
    ${damage ? html`<em>${damage}</em>` : nothing}${line(note)}
    ${why_not ? html`<span class="gw-offer__why">${why_not}</span>` : line([who, roll].filter(Boolean).join(" · "))}
    ${damage ? working.map(line) : nothing}
  </button>`;
}
