import { html, nothing } from "../../lit.js";

const SIDES = [224, 160, 96];
const QUALITIES = [0.8, 0.6, 0.4];

/**
 * A square cut from the picture, as a `data:` address of at most `longest` characters.
 * @param {File} file
 * @param {number} longest
 * @returns {Promise<string | undefined>} Undefined if the browser cannot read the file.
 */
export async function scaledDown(file, longest) {
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return undefined;
  const cut = Math.min(picture.width, picture.height);
  // In a tall picture the face is usually above the middle.
  const [left, top] = [(picture.width - cut) / 2, (picture.height - cut) / 4];
  for (const side of SIDES) {
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, left, top, cut, cut, 0, 0, side, side);
    // A browser that cannot write WebP answers with a PNG; JPEG is the next best.
    for (const type of ["image/webp", "image/jpeg"]) {
      for (const quality of QUALITIES) {
        const address = canvas.toDataURL(type, quality);
        if (address.length <= longest) return address;
      }
    }
  }
  return undefined;
}

/** The picture that Python found safe to show, or an empty helmet. @param {string} address */
export function portrait(address) {
  const helmet = html`<svg viewBox="0 0 48 48" aria-hidden="true">
    <circle cx="24" cy="21" r="12" /><rect x="16" y="16" width="16" height="10" rx="5" />
    <path d="M7 48c0-9 6-13 11-14m12 0c5 1 11 5 11 14M20 42h8" /></svg>`;
  return html`<span class="gw-avatar">${address ? html`<img src=${address} alt="" />` : helmet}</span>`;
}

/** Who this is, for the top of a card. @param {import("./index.js").CharacterTool} tool */
export function identity({ view, words }) {
  return html`<div class="gw-identity">${portrait(view.portrait)}
    <div><strong>${view.name.value || words.nameless}</strong>
      ${view.class_name ? html`<span>${view.class_name}</span>` : nothing}</div>
  </div>`;
}
