import { html, nothing } from "../lit.js";
import { icon } from "./icons.js";
import { notify } from "./notice.js";

/**
 * @param {string} label
 * @param {() => unknown} run
 * @param {object} [options]
 * @param {string | null} [options.whyNot] Makes it unavailable; a tap then gives this reason.
 * @param {"primary" | "quiet" | "danger"} [options.look]
 * @param {import("./icons.js").IconName} [options.icon]
 * @param {boolean} [options.bare] Shows the icon alone; the label is its name and its tip.
 * @param {boolean} [options.pressed]
 * @param {string} [options.name] Goes to `data-action`, for tests and styles.
 */
export function button(label, run, { whyNot, look, icon: sign, bare, pressed, name } = {}) {
  const style = look ?? (bare ? "quiet" : "");
  return html`<button
    type="button"
    class="gw-button ${style ? `gw-button--${style}` : ""} ${bare ? "gw-icon-button" : ""}"
    data-action=${name ?? nothing}
    aria-label=${bare ? label : nothing}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${whyNot ? "true" : nothing}
    title=${whyNot || (bare ? label : nothing)}
    @click=${() => (whyNot ? notify(whyNot, { alarm: true }) : run())}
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
