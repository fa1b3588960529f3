// Controls that more than one part of the fight uses.

import { button } from "../../controls/buttons.js";
import { checkField, selectField } from "../../controls/fields.js";
import { html } from "../../lit.js";

/** @typedef {import("./index.js").KosmosFight} Tool */

/**
 * @param {{send: (command: object) => unknown}} tool
 * @param {{id: string, label: string, command: object, why_not: string | null}} offered
 * @param {"primary" | "quiet" | "danger"} [look]
 */
export function commandButton(tool, { id, label, command, why_not }, look) {
  const send = () => tool.send(command);
  return button(label, send, { look, whyNot: why_not, name: id });
}

/** @param {Tool} tool @param {any} wielding */
export function wieldFields(tool, { who, weapon, weapons, holds_back, only_stuns }) {
  const { words } = tool;
  /** @param {object} changes */
  const wield = (changes) => tool.send({ do: "wield", who, weapon, holds_back, ...changes });
  const choose = (/** @type {string} */ id) => wield({ weapon: id, holds_back: false });
  return html`${selectField(words.weapon, weapon, weapons, choose, { name: "weapon" })}
    ${
      only_stuns
        ? html`<p class="gw-hint">${words.only_stuns}</p>`
        : checkField(words.holds_back, holds_back, (on) => wield({ holds_back: on }), {
            name: "holds-back",
          })
    }`;
}

/** @param {string} title @param {unknown} content @param {string} name */
export const fold = (title, content, name) =>
  html`<details class="gw-fold" data-fold=${name}><summary>${title}</summary>
    <div class="gw-stack">${content}</div></details>`;
