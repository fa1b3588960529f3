// The cells that each gun reaches, as Python lists them.

import { card } from "../../controls/building.js";
import { checkButton } from "../../dice/check-button.js";
import { html, nothing, svg } from "../../lit.js";
import { silhouette } from "../silhouettes.js";

/** @param {import("./index.js").ShipTool} tool @param {number | null} [only] */
export function arcsPicture({ view, words }, only = null) {
  const { edge, guns } = view;
  const [corner, size] = [-edge - 0.5, 2 * edge + 1];
  const lines = Array.from({ length: size + 1 }, (_, step) => corner + step)
    .map((at) => `M${corner} ${at}h${size}M${at} ${corner}v${size}`)
    .join("");
  /** @param {py.sverdlovsk.ship.Gun} gun */
  const arc = ({ compartment, cells }) =>
    svg`<path class="gw-arcs__reach" data-shown=${only === null ? "all" : only === compartment}
      d=${cells.map(([x, y]) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`).join("")} />`;
  const marks = Array.from({ length: edge }, (_, step) => step + 1).map(
    (cells) => svg`<text x=${cells} y=${-cells}>${cells}</text>`,
  );
  return html`<svg class="gw-arcs" viewBox="${corner} ${corner} ${size} ${size}" role="img" aria-label=${words.arcs_picture}>
    ${guns.map(arc)}<path class="gw-arcs__grid" d=${lines} />${marks}
    <g transform="scale(.035)">${silhouette(view.ship_class.id)}</g>
  </svg>`;
}

/** @param {import("./index.js").ShipTool} tool */
export function arcsCard(tool) {
  const { view, words } = tool;
  /** @param {number | null} gun */
  const point = (gun) => () => {
    tool.pointedGun = gun;
    tool.update();
  };
  /** @param {py.sverdlovsk.ship.Gun} gun */
  const row = ({ compartment, check, about }) =>
    html`<div class="gw-fitting__gun" @pointerenter=${point(compartment)} @focusin=${point(compartment)}
      @pointerleave=${point(null)} @focusout=${point(null)}>${checkButton(tool, "sverdlovsk", check, about)}</div>`;
  const body = html`<div class="gw-fitting__arcs">${arcsPicture(tool, tool.pointedGun)}
    <div class="gw-stack">${view.guns.map(row)}
      <p class="gw-hint">${view.guns.length ? words.arcs_hint : words.no_guns}</p></div></div>`;
  return card(words.arcs, body, nothing, "arcs");
}
