// The form in which a player makes up a skill, an edge, a flaw or a piece of gear.

import { actionButton, field, fields } from "../../controls/actions.js";
import { iconButton } from "../../controls/building.js";
import { button } from "../../controls/buttons.js";
import { html, nothing } from "../../lit.js";

/** @param {import("./index.js").CharacterTool} tool @param {py.controls.Action} begin */
export async function invent(tool, begin) {
  const forget = () => tool.view.invention && tool.send(tool.view.invention.close.command);
  await forget();
  const opened = (await tool.send(begin.command)) && tool.view.invention;
  if (!opened) return;
  let sending = false;
  await tool.dialog(opened.title, ({ close }) => {
    const { name, text, gear, effects, add_effect, keep } = tool.view.invention ?? opened;
    const send = async () => {
      if (sending) return;
      sending = true;
      const latest = () => tool.view.invention?.keep.command;
      if (await tool.send(keep.command, { latest })) close();
      sending = false;
    };
    return html`${field(tool, name)}${field(tool, text, 2)}
      ${gear.map((row) => html`<div class="gw-row">${fields(tool, row)}</div>`)}
      ${effects.map(([row, remove]) => html`<div class="gw-row gw-effect">${fields(tool, row)}${iconButton(tool, remove)}</div>`)}
      ${add_effect ? actionButton(tool, add_effect, { icon: "plus" }) : nothing}
      <p class="gw-hint">${tool.words.invention_hint}</p>
      ${button(keep.caption, send, { look: "primary", name: keep.id })}`;
  });
  await forget();
}
