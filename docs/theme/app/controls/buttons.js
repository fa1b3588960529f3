import { html, nothing } from "../lit.js";
import { icon } from "./icons.js";
import { notify } from "./notice.js";
import "./taps.js";

/**
 * @typedef {object} Look
 * @property {"primary" | "quiet" | "danger"} [look]
 * @property {import("./icons.js").IconName} [icon]
 * @property {boolean} [bare] Shows the icon alone; the label is its name and its tip.
 * @property {boolean} [pressed]
 */

/**
 * @typedef {object} Behaviour
 * @property {string | null} [whyNot] Makes it unavailable; a tap then gives this reason.
 * @property {boolean} [repeats] Every tap counts, however quick, as for a bare plus or minus.
 * @property {string} [name] Goes to `data-action`, for tests and styles.
 * @property {py.Command} [command] Kept on the element, as `offered`, for `actionButton`.
 */

/**
 * @param {string} label
 * @param {(tapped: HTMLElement) => unknown} run
 * @param {Look & Behaviour} [options]
 */
export function button(
  label,
  run,
  { whyNot, look, icon: sign, bare, pressed, name, repeats, command } = {},
) {
  /** @param {Event & {currentTarget: HTMLElement}} event */
  const tapped = (event) => (whyNot ? notify(whyNot, { alarm: true }) : run(event.currentTarget));
  const style = look ?? (bare ? "quiet" : "");
  return html`<button
    type="button"
    class="gw-button ${style ? `gw-button--${style}` : ""} ${bare ? "gw-icon-button" : ""}"
    data-action=${name ?? nothing}
    ?data-repeats=${repeats || (bare && (sign === "plus" || sign === "minus"))}
    aria-label=${bare ? label : nothing}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${whyNot ? "true" : nothing}
    title=${whyNot || (bare ? label : nothing)}
    .offered=${command}
    @click=${tapped}
  >${sign ? icon(sign) : nothing}${bare ? nothing : html`<span>${label}</span>`}</button>`;
}

/**
 * @param {string} label
 * @param {(files: File[]) => unknown} take
 * @param {{accept?: string, multiple?: boolean, name?: string}} [options]
 */
export function fileButton(label, take, { accept, multiple = false, name } = {}) {
  /** @param {Event} event */
  const chosen = (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) take(files);
  };
  return html`<label class="gw-button gw-file-button">${icon("upload")}<span>${label}</span>
    <input type="file" class="gw-visually-hidden" data-action=${name ?? nothing}
      accept=${accept ?? nothing} ?multiple=${multiple} @change=${chosen} /></label>`;
}
