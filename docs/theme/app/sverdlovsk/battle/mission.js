// What a battle is about: its objectives, the key to its terrain, and the scenario's editor.

import { actionButton, fields } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { html, nothing } from "../../lit.js";
import { download } from "../../storage/files.js";
import { terrainSample } from "./terrain.js";

/** @typedef {import("./index.js").SverdlovskBattle} Tool */

/** @param {Tool} tool */
export function goals({ view, words }) {
  if (!view.goals.length) return nothing;
  /** @param {py.sverdlovsk.battle.Goal} goal */
  const row = ({ number, team, side, text, result, progress, needed, standing }) =>
    html`<div role="listitem" data-team=${team} data-result=${result}><i>${number}</i>
      <span><span class="gw-visually-hidden">${side}:</span> ${text}</span>
      <b style="--done: ${(100 * progress) / needed}%">${standing}</b></div>`;
  return html`<div class="gw-goals" role="list" aria-label=${words.bench_objectives}>${view.goals.map(row)}</div>`;
}

/** @param {Tool} tool */
export function terrainKey({ view }) {
  const { terrain } = view.chart;
  if (!terrain.length) return nothing;
  return html`<div class="gw-terrain-key">${terrain.map(
    ({ look, name, rule }) =>
      html`<div>${terrainSample(look)}<span><strong>${name}.</strong> ${rule}</span></div>`,
  )}</div>`;
}

/** @param {Tool} tool @param {py.sverdlovsk.battle.Workbench} bench */
export function workbench(tool, bench) {
  /** @param {py.sverdlovsk.battle.Brush} brush */
  const brush = ({ id, caption, command, look, rule, chosen }) =>
    html`<button type="button" class="gw-offer gw-brush" data-action=${id} aria-pressed=${chosen} @click=${() => tool.send(command)}>
      ${terrainSample(look)}<span><strong>${caption}</strong>${chosen ? rule : nothing}</span></button>`;
  const savePack = async () => {
    const pack = await tool.ask("pack");
    if (pack) download(pack.file, pack.text, "application/toml");
  };
  const story = bench.part === "story";
  return html`${bench.note ? html`<p class="gw-hint">${bench.note}</p>` : nothing}
    ${bench.brushes.length ? html`<div class="gw-next-action__offers">${bench.brushes.map(brush)}</div>` : nothing}
    <div class=${story ? "gw-stack" : "gw-controls"}>${fields(tool, bench.fields)}</div>
    <div class="gw-row">${bench.actions.map((each) => actionButton(tool, each))}
      ${story ? button(tool.words.save_pack, savePack, { icon: "download", name: "save-pack", whyNot: bench.why_no_pack }) : nothing}
    </div>`;
}
