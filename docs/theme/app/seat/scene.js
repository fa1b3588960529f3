// The scene as a seat sees it. See `tools/seat/scene.py`.

import { html, nothing } from "../lit.js";

/** @param {py.seat.SceneView} scene @param {boolean} hasMap */
export const sceneView = ({ groups }, hasMap) =>
  groups
    .filter(({ picture }) => !(hasMap && picture.length))
    .map(
      ({ title, lines, picture }) => html`<div class="gw-seat__group">
      ${title ? html`<h3>${title}</h3>` : nothing}
      ${picture.length ? html`<pre tabindex="0">${picture.join("\n")}</pre>` : nothing}
      ${lines.map(line)}
    </div>`,
    );

/** @param {py.seat.SceneLine} line */
const line = ({ name, facts, leads }) =>
  html`<div class="gw-seat__line" ?data-named=${name} ?data-leads=${leads}>
    ${name ? html`<strong>${name}</strong>` : nothing}<span>${facts.join(" ")}</span></div>`;

/** @param {py.Words["seats"]} words @param {py.common.Event[]} log */
export function logFold(words, log) {
  if (!log.length) return nothing;
  return html`<details class="gw-fold" data-fold="log"><summary>${words.what_happened}</summary>
    ${log.map(({ text, mark }) => html`<div class="gw-seat__event" data-mark=${mark}>${text}</div>`)}
  </details>`;
}
