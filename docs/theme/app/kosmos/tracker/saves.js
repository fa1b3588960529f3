// Takes the campaign's people and ships into play.

import { actionButton, filled } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { html, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";

/** @typedef {import("./page.js").Tracker} Tracker */

/**
 * @param {Tracker} tool @param {py.kosmos.tracker.FromSave} offer
 * @param {(state: unknown) => unknown} [wrap] For a slot that takes a list.
 */
export async function takeSave(tool, { take, kind }, wrap = (state) => state) {
  const save = await tool.pickSave(kind, take.caption);
  return save && tool.send(filled(take, wrap(save.state)));
}

/** @param {py.kosmos.tracker.FromSave} offer @param {() => unknown} run */
export const saveButton = ({ take }, run) =>
  button(take.caption, run, { icon: "folder", name: take.id, whyNot: take.why_not });

/**
 * The way to someone's own sheet or, if they have none, to keep them in the campaign.
 * @param {Tracker} tool @param {"character" | "ship"} builder
 * @param {{record: string, keep: py.controls.Action | null}} someone
 */
export function recordRow(tool, builder, { record, keep }) {
  if (tool.session.held.card.rehearsal) return nothing;
  const address = `${pageUrl(`kosmos/tools/${builder}/`)}#open=${record}`;
  const sheet = html`<a class="gw-button" data-action="open-sheet" href=${address}>${tool.words.open_sheet}</a>`;
  return keep ? actionButton(tool, keep, { icon: "plus" }) : record ? sheet : nothing;
}
