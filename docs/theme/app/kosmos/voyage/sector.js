// A voyage through a sector: its routes, what happens on the way, and how the two are joined.

import { actionButton, filled } from "../../controls/actions.js";
import { html, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { recordFor } from "../sector/links.js";
import { buttonRow, fold, formView } from "../tracker/forms.js";

/** @typedef {import("./index.js").KosmosVoyage} Tool */

/** @param {Tool} tool */
export async function chooseSector(tool) {
  const save = await tool.pickSave("kosmos-sector", tool.view.choose_sector.caption);
  if (save) await tool.send(filled(tool.view.choose_sector, save.state));
}

/** The map leads here with `#sector=<its id>,<its ship's voyage, if any>`. @param {Tool} tool */
export async function followAddress(tool) {
  const [, sector, voyage] = /^#sector=([\w-]+),([\w-]*)$/.exec(location.hash) ?? [];
  if (!sector) return;
  history.replaceState(history.state, "", location.href.split("#")[0]);
  const { session } = tool;
  const opened = await session.inTurn(async () => {
    await (voyage ? session.opening.open(voyage) : session.openBlank());
    return true;
  });
  const saved = opened && (await recordFor(tool, sector));
  if (saved) await tool.send(filled(tool.view.choose_sector, saved));
}

/** @param {Tool} tool @param {py.kosmos.voyage.Routes} shown @param {py.kosmos.tracker.ShownForm} days */
export function routes(tool, { sector, ways, leave }, days) {
  const { words, session } = tool;
  const map = html`<a class="gw-button" data-action="map"
    href="${pageUrl("kosmos/tools/sector/")}#open=${sector}">${words.open_map}</a>`;
  /** @param {py.kosmos.voyage.Way} way */
  const row = ({ note, jump }) =>
    html`<div class="gw-voyage__way">${actionButton(tool, jump)}<span class="gw-hint">${note}</span></div>`;
  const more = [formView(tool, days), actionButton(tool, leave, { look: "quiet" })];
  return html`${ways.map(row)}${session.held.card.rehearsal ? nothing : map}${fold(words.pass_time, more, "days")}`;
}

/** @param {Tool} tool @param {py.kosmos.voyage.EventTab} tab */
export function event(tool, { event: { name, text, check, outcomes }, form }) {
  const byHand = buttonRow(...outcomes.map((each) => actionButton(tool, each)));
  return html`<div role="alert"><h3>${name}</h3>${text}<br /><b>${check}</b></div>
    ${form ? [formView(tool, form), fold(tool.words.without_a_roll, byHand, "outcomes")] : byHand}`;
}
