// A link as it is handed out. A copy opened by double-click has no address to give, only a code.

import { button } from "../controls/buttons.js";
import { captions } from "../controls/captions.js";
import { html, nothing } from "../lit.js";
import { copy } from "./posting.js";

const LONGEST_IN_DISCORD = 2000;

export const hasAddress = location.protocol !== "file:";

/** @param {string} fragment Letters and digits. @param {string} [page] This one, unless given. */
export const addressOf = (fragment, page = location.href) =>
  `${hasAddress ? page.replace(/[?#].*/, "") : ""}#${fragment}`;

/** @param {string} link @param {py.Words["sharing"]} words */
export function linkBox(link, words) {
  const [name, label] = hasAddress
    ? [captions.link, captions.copy_link]
    : [words.code, words.copy_code];
  return html`<div class="gw-row gw-share-link">
      <input readonly data-field="link" aria-label=${name} .value=${link} />
      ${button(label, () => copy(link), { icon: "link", look: "primary", name: "copy-link" })}
    </div>
    ${hasAddress ? nothing : html`<p class="gw-hint">${words.code_hint}</p>`}
    ${link.length > LONGEST_IN_DISCORD ? html`<p class="gw-hint">${words.too_long}</p>` : nothing}`;
}
