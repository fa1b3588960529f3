// How a sector, its ship and its voyage find each other.

import { report } from "../../controls/notice.js";
import { agreedPacks } from "../../frame/choosing.js";
import { pageUrl } from "../../runtime/site.js";
import { wholeSave } from "../../storage/exchange.js";
import { listSaves } from "../../storage/library.js";

/** @typedef {Pick<import("../../frame/saved-tool.js").SavedTool, "session" | "packs">} Tool */

/** @param {Tool} tool @param {string} kind */
async function inCampaign({ session }, kind) {
  const cards = (await listSaves(kind, session.held.card.campaign).catch(report)) ?? [];
  return cards.filter((card) => !card.deleted && !card.damaged && !card.rehearsal);
}

/**
 * A record's whole state for a command's slot, as `pickSave` gives it, with no list to choose from.
 * @param {Tool} tool @param {string} id
 */
export async function recordFor(tool, id) {
  const { session } = tool;
  const found = await session.inTurn(() => wholeSave(id, 0));
  if (!found) return undefined;
  const more = (await agreedPacks(tool.packs, [found])) ?? [];
  return session.inTurn(async () => {
    if (more.length) await session.addPacks(more);
    session.carry(found.records);
    return found.save.state;
  });
}

/** @param {Tool} tool @param {string} kind */
export async function newestSave(tool, kind) {
  const [card] = (await tool.session.inTurn(() => inCampaign(tool, kind))) ?? [];
  return card && recordFor(tool, card.id);
}

/** Opens this sector's voyage, or else has its ship's voyage, or a new one, take it up. @param {Tool} tool */
export async function openVoyage(tool) {
  const { id, references } = tool.session.held.card;
  const voyages = await inCampaign(tool, "kosmos-voyage");
  const own = voyages.find((card) => card.references.includes(id));
  const ships = (await inCampaign(tool, "kosmos-ship")).map((card) => card.id);
  const ship = references.find((each) => ships.includes(each)) ?? "";
  const same = voyages.find((card) => card.references.includes(ship));
  const link = document.createElement("a");
  link.href = `${pageUrl("kosmos/tools/voyage/")}#${own ? `open=${own.id}` : `sector=${id},${same?.id ?? ""}`}`;
  // A click on a link keeps Python running, which a new address would start anew.
  document.querySelector("article")?.appendChild(link).click();
}
