// A list of saves with everything that can be done to one, for the tools and the campaign page.

import { button } from "../controls/buttons.js";
import { captions } from "../controls/captions.js";
import { askText, confirmed } from "../controls/dialog.js";
import { notify, report } from "../controls/notice.js";
import { html, nothing, repeat } from "../lit.js";
import { lang } from "../runtime/site.js";
import { exportSave } from "../storage/exchange.js";
import { copyOf, eraseSave, readSave, setDeleted, writeSave } from "../storage/library.js";

/** @typedef {import("../storage/library.js").Card} Card */
/** @typedef {import("../storage/library.js").Save} Save */

const DATE = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {Card} card @param {string} [kind] Its kind, in words. */
export const cardLabel = (card, kind) =>
  html`<strong>${card.title}</strong>
    <small>${kind ? `${kind} · ` : ""}${DATE.format(card.changed)}</small>`;

/**
 * Draw it again whenever the storage changes.
 * @param {Card[]} cards
 * @param {(card: Card) => unknown} opener Draws the link or button that opens a save.
 */
export function saveList(cards, opener) {
  const kept = cards.filter((card) => !card.deleted);
  const binned = cards.filter((card) => card.deleted);
  const bin = html`<details class="gw-fold" data-bin>
    <summary>${captions.bin} (${binned.length})</summary>${rows(binned, binnedRow)}</details>`;
  return html`${
    kept.length
      ? rows(kept, (card) => html`${opener(card)}${actions(card)}`)
      : html`<p class="gw-hint">${captions.no_saves}</p>`
  }${binned.length ? bin : nothing}`;
}

/** @param {Card[]} cards @param {(card: Card) => unknown} row */
const rows = (cards, row) =>
  html`<div class="gw-saves" role="list">${repeat(
    cards,
    (card) => card.id,
    (card) => html`<div role="listitem" data-save=${card.id}>${row(card)}</div>`,
  )}</div>`;

/** @param {Card} card */
function actions(card) {
  /**
   * @param {"rename" | "duplicate" | "export" | "delete"} name
   * @param {import("../controls/icons.js").IconName} icon
   * @param {(card: Card, save: Save) => Promise<unknown>} run
   */
  const action = (name, icon, run) => {
    const withSave = async () => {
      const stored = await readSave(card.id);
      if (stored) await run(stored.card, stored.save);
    };
    const label = `${captions[name]}: ${card.title}`;
    return button(label, () => withSave().catch(report), { icon, bare: true, name });
  };
  return html`<span class="gw-saves__actions">
    ${action("rename", "edit", rename)}${action("duplicate", "copy", duplicate)}
    ${action("export", "download", (_, save) => exportSave(save, card.title))}
    ${action("delete", "bin", moveToBin)}</span>`;
}

/** @param {Card} card */
async function rename({ id, title }) {
  const name = await askText(captions.rename, title);
  // Read after the question: another tab may have played on meanwhile.
  const stored = name === undefined ? null : await readSave(id);
  if (stored)
    await writeSave({ ...stored.save, name: name ?? "" }, { ...stored.card, title: name || title });
}

/** @param {Card} card @param {Save} save */
function duplicate(card, save) {
  const copy = copyOf(save, `${card.title} ${captions.copy_mark}`);
  return writeSave(copy, { title: copy.name, follows: card.follows });
}

/** @param {Card} card */
async function moveToBin(card) {
  try {
    await setDeleted(card.id, true);
  } catch {
    // With the storage this full, only erasing can make room.
    return erase(card);
  }
  const action = {
    label: captions.bring_back,
    run: () => setDeleted(card.id, false).catch(report),
  };
  notify(captions.moved_to_bin, { action });
}

/** @param {Card} card */
async function erase(card) {
  if (await confirmed(`${card.title}. ${captions.erase_question}`, captions.erase)) {
    await eraseSave(card.id);
  }
}

/** @param {Card} card */
function binnedRow(card) {
  const restore = () => setDeleted(card.id, false).catch(report);
  return html`<span class="gw-saves__name">${cardLabel(card)}</span>
    <span class="gw-saves__actions">
      ${button(captions.bring_back, restore, { look: "quiet", name: "bring-back" })}
      ${button(captions.erase, () => erase(card), { look: "quiet", name: "erase" })}</span>`;
}
