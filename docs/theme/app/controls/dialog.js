import { html, render } from "../lit.js";
import { button } from "./buttons.js";
import { captions } from "./captions.js";
import { isSecondTap } from "./taps.js";

/**
 * @template [T=unknown]
 * @typedef {object} Dialog
 * @property {(value?: T) => void} close
 * @property {() => void} update Draws the body again.
 */

const TYPED_INTO = "textarea, input:not([type=search], [type=checkbox], [type=radio], [type=file])";

let opened = 0;

/**
 * A modal dialog; a sheet from the bottom on a phone.
 * @template [T=unknown]
 * @param {string} title
 * @param {(dialog: Dialog<T>) => unknown} body
 * @param {{wide?: boolean, onOpen?: (dialog: Dialog<T>) => unknown}} [options]
 * @returns {Promise<T | undefined>} What was passed to `close`; undefined if it was dismissed.
 */
export function openDialog(title, body, { wide = false, onOpen } = {}) {
  const element = document.createElement("dialog");
  const heading = `gw-dialog-${++opened}`;
  element.className = `gw-dialog gw-tool-look${wide ? " gw-dialog--wide" : ""}`;
  element.setAttribute("aria-labelledby", heading);
  return new Promise((resolve) => {
    /** @type {Dialog<T>} */
    const dialog = {
      close(value) {
        element.close();
        element.remove();
        resolve(value);
      },
      update() {
        const close = button(captions.close, () => dialog.close(), { icon: "close", bare: true });
        render(
          html`<div class="gw-dialog__head"><h2 id=${heading}>${title}</h2>${close}</div>
            <div class="gw-dialog__body gw-stack">${body(dialog)}</div>`,
          element,
        );
      },
    };
    element.onclose = () => dialog.close();
    /** @type {Set<HTMLInputElement>} */
    const typed = new Set();
    element.oninput = ({ target }) => typed.add(/** @type {HTMLInputElement} */ (target));
    element.onpointerdown = (event) => {
      if (event.target !== element || isSecondTap(event)) return;
      const unsent = [...typed].find(
        (each) => each.isConnected && each.matches(TYPED_INTO) && each.value,
      );
      if (!unsent) return dialog.close();
      event.preventDefault();
      unsent.focus();
    };
    (document.querySelector(".md-content .md-typeset") ?? document.body).append(element);
    dialog.update();
    element.showModal();
    onOpen?.(dialog);
  });
}

/** @param {string} question @param {string} yes @returns {Promise<boolean>} */
export async function confirmed(question, yes) {
  const answer = await openDialog(
    captions.are_you_sure,
    ({ close }) => html`<p>${question}</p>
      <div class="gw-row">
        ${button(yes, () => close(true), { look: "danger" })}${button(captions.cancel, () => close())}
      </div>`,
  );
  return answer === true;
}

/** @param {string} title @param {string} value @returns {Promise<string | undefined>} */
export function askText(title, value) {
  return openDialog(title, ({ close }) => {
    /** @param {SubmitEvent} event */
    const submit = (event) => {
      event.preventDefault();
      close(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("text")).trim());
    };
    return html`<form class="gw-stack" @submit=${submit}>
      <input name="text" aria-label=${title} maxlength="200" autofocus .value=${value} />
      <button class="gw-button gw-button--primary">${captions.ok}</button>
    </form>`;
  });
}
