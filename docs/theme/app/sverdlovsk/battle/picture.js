// The map as a PNG, with a line for each ship under it.

import { download } from "../../storage/files.js";
import { TEAM_MARKS } from "./layers.js";

// An SVG that is drawn as an image sees no style sheet, so each element takes these along.
const STYLES = `fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap
  stroke-linejoin opacity transform font-size font-weight font-family text-anchor paint-order
  vector-effect stop-color stop-opacity filter`.split(/\s+/);
const SHARPNESS = 2;
const LINE = 20;

/** @param {SVGSVGElement} map @param {number} width @param {number} height */
async function asImage(map, width, height) {
  const copy = /** @type {SVGSVGElement} */ (map.cloneNode(true));
  const copies = copy.querySelectorAll("*");
  for (const [place, element] of [...map.querySelectorAll("*")].entries()) {
    const style = getComputedStyle(element);
    const own = STYLES.map((name) => [name, style.getPropertyValue(name)])
      .filter(([, value]) => !value.startsWith("url("))
      .filter(([name]) => name !== "transform" || !element.hasAttribute(name));
    copies[place].setAttribute("style", own.map((pair) => pair.join(":")).join(";"));
  }
  for (const passing of copy.querySelectorAll(".gw-flash, .gw-ring, .gw-ghost, title"))
    passing.remove();
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  const image = new Image();
  const text = new XMLSerializer().serializeToString(copy).toWellFormed();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  return image;
}

/** @param {SVGSVGElement} map @param {string} headline @param {py.sverdlovsk.battle.Token[]} ships */
export async function savePicture(map, headline, ships) {
  const { width, height } = map.getBoundingClientRect();
  const image = await asImage(map, width, height);
  const canvas = document.createElement("canvas");
  canvas.width = width * SHARPNESS;
  canvas.height = (height + (ships.length + 2) * LINE) * SHARPNESS;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const style = getComputedStyle(map);
  pen.fillStyle = style.getPropertyValue("--gw-night-raised");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.scale(SHARPNESS, SHARPNESS);
  pen.drawImage(image, 0, 0, width, height);
  pen.fillStyle = style.color;
  const lines = ships.map(
    ({ team, number, name, about, condition }) =>
      `${TEAM_MARKS[team]} ${number}. ${name} (${about}): ${condition}`,
  );
  for (const [row, line] of [headline, ...lines].entries()) {
    pen.font = `${row ? "13px" : "bold 15px"} ${style.fontFamily}`;
    pen.fillText(line, 12, height + (row + 1.2) * LINE, width - 24);
  }
  const name = headline
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .slice(0, 80);
  canvas.toBlob((blob) => blob && download(`${name}.png`, blob, "image/png"));
}
