// A list of saves with everything that can be done to one, for the tools and the campaign page.

import { button } from "../controls/buttons.js";
import { captions } from "../controls/captions.js";
import { askText, confirmed } from "../controls/dialog.js";
import { notify, report } from "../controls/notice.js";
import { html, nothing, repeat } from "../lit.js";
import { lang } from "../runtime/site.js";
import { addCopy, exportStored, readSettled, wholeSave } from "../storage/exchange.js";
import { changeCard, copyOf, eraseSaves, writeSave } from "../storage/library.js";

/** @typedef {import("../storage/library.js").Card} Card */

const DATE = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {Card} card @param {string} [kind] Its kind, in words. */
export function cardLabel({ title, changed, damaged, rehearsal }, kind) {
  const marks = [kind, damaged && captions.damaged_mark, rehearsal && captions.rehearsal];
  return html`<strong>${title}</strong>
    <small>${[...marks, !damaged && DATE.format(changed)].filter(Boolean).join(" · ")}</small>`;
}

/**
 * Draw it again whenever the storage changes.
 * @param {Card[]} cards
 * @param {(card: Card) => unknown} opener Draws the link or button that opens a save.
 */
export function saveList(cards, opener) {
  const kept = cards.filter((card) => !card.deleted);
  const binned = cards.filter((card) => card.deleted);
  const bin = html`<details class="gw-fold" data-bin>
    <summary>${captions.bin} (${binned.length})</summary>${rows(binned, binnedRow)}
    ${binned.length > 1 ? button(captions.empty_bin, () => erase(binned), { look: "quiet", name: "empty-bin" }) : nothing}</details>`;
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
   * @param {(card: Card) => Promise<unknown>} run
   */
  const action = (name, icon, run) => {
    const label = `${captions[name]}: ${card.title}`;
    return button(label, () => run(card).catch(report), { icon, bare: true, name });
  };
  return html`<span class="gw-saves__actions">
    ${card.damaged ? nothing : [action("rename", "edit", rename), action("duplicate", "copy", duplicate)]}
    ${action("export", "download", exportStored)}
    ${action("delete", "bin", moveToBin)}</span>`;
}

/** @param {Card} card */
async function rename({ id, title }) {
  const name = await askText(captions.rename, title);
  if (name !== undefined) await changeCard(id, { name });
}

/** A copy of a person or a ship is another one. A copy of a scene has the same people in it. @param {Card} card */
async function duplicate({ id, record }) {
  const found = await (record ? wholeSave(id) : readSettled(id));
  if (!found) return;
  const { title, campaign, follows, rehearsal, references, ownDice } = found.card;
  const copy = copyOf(found.save, `${title} ${captions.copy_mark}`);
  const about = { title: copy.name, campaign, follows, ownDice };
  if (record) await addCopy(copy, about);
  // The options hold the mark of a players' copy, which must not pass for the scene itself.
  else await writeSave(copy, { ...about, rehearsal, references }, Object(found).options);
}

/** @param {Card} card */
async function moveToBin(card) {
  try {
    await changeCard(card.id, { deleted: true });
  } catch {
    // With the storage this full, only erasing can make room.
    return erase([card]);
  }
  const action = {
    label: captions.bring_back,
    run: () => bringBack(card),
  };
  notify(captions.moved_to_bin, { action });
}

/** @param {Card} card */
const bringBack = ({ id }) => changeCard(id, { deleted: false }).catch(report);

/** @param {Card[]} cards */
async function erase(cards) {
  const question =
    cards.length > 1
      ? captions.empty_bin_question
      : `${cards[0].title}. ${captions.erase_question}`;
  if (!(await confirmed(question, captions.erase))) return;
  const users = await eraseSaves(cards.map(({ id }) => id)).catch(report);
  if (users?.length) notify(captions.still_used, { details: users.map(({ title }) => title) });
}

/** @param {Card} card */
function binnedRow(card) {
  return html`<span class="gw-saves__name">${cardLabel(card)}</span>
    <span class="gw-saves__actions">
      ${button(captions.bring_back, () => bringBack(card), { look: "quiet", name: "bring-back" })}
      ${button(captions.erase, () => erase([card]), { look: "quiet", name: "erase" })}</span>`;
}
