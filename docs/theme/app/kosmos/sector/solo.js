// The oracle and the prompts. What they say goes to the log.

import { actionButton, field, filled } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { html, nothing } from "../../lit.js";
import { fold, latest } from "./entries.js";

/** @typedef {import("./index.js").KosmosSector} Tool */

/** @param {Tool} tool @param {py.kosmos.sector.Solo} solo */
export function soloCard(tool, { likelihood, ask, note, longest, prompts, discoveries }) {
  const { words } = tool;
  /** @param {"ask" | "note"} which */
  const sendTyped = async (which) => {
    const input = /** @type {HTMLInputElement} */ (tool.querySelector("[data-field='question']"));
    const typed = input.value;
    tool.newsAt = "solo";
    // A likelihood that was chosen a moment ago has to reach the command first.
    const action = await tool.session.inTurn(async () => tool.view.solo[which]);
    const done = action && (await tool.send(filled(action, typed)));
    if (done && input.value === typed) input.value = "";
  };
  /** @param {string} title @param {py.controls.Action[]} actions */
  const row = (title, actions) =>
    actions.length
      ? html`<div class="gw-sector__group"><h3>${title}</h3>
          <div class="gw-thing__steps">${actions.map((each) => actionButton(tool, each))}</div></div>`
      : nothing;
  const body = html`<label class="gw-field"><span>${words.question}</span>
      <input type="text" data-field="question" maxlength=${longest} autocomplete="off"
        @keydown=${(/** @type {KeyboardEvent} */ { key, repeat }) => key === "Enter" && !repeat && sendTyped("ask")} /></label>
    ${field(tool, likelihood)}
    <div class="gw-thing__steps">
      ${button(`${ask.caption} · ${ask.cost}`, () => sendTyped("ask"), { look: "primary", icon: "die", name: ask.id })}
      ${button(note.caption, () => sendTyped("note"), { icon: "edit", name: note.id })}
    </div>
    ${latest(tool, "solo")}${row(words.prompts, prompts)}${row(words.discoveries, discoveries)}`;
  return html`<section class="gw-card gw-sector__solo">${fold(words.solo, body, "solo")}</section>`;
}
