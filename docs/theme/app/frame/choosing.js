// The dialogs that list saves: a tool's own, and another tool's to take one from.

import { button, fileButton } from "../controls/buttons.js";
import { captions } from "../controls/captions.js";
import { confirmed, openDialog } from "../controls/dialog.js";
import { report } from "../controls/notice.js";
import { html, nothing } from "../lit.js";
import { askSaves, openStored } from "../storage/exchange.js";
import { upload } from "../storage/files.js";
import { listSaves, writeSave } from "../storage/library.js";
import { store } from "../storage/store.js";
import { cardLabel, saveList } from "./save-list.js";

/** @typedef {import("../storage/library.js").Card} Card */

/** @param {Card} card @param {() => unknown} open @param {boolean} [current] */
const opener = (card, open, current = false) =>
  html`<button class="gw-saves__name" data-action="open" aria-current=${current || nothing}
    @click=${open}>${cardLabel(card)}</button>`;

/** @param {import("./session.js").Session} session */
export async function manageSaves(session) {
  let cards = await listSaves(session.kind);
  let stopWatching = () => {};
  await openDialog(
    captions.saves,
    (dialog) => {
      /** @param {() => Promise<unknown>} open */
      const switchTo = async (open) => {
        if (session.unsaved && !(await confirmed(captions.unsaved_question, captions.discard)))
          return;
        dialog.close();
        session.inTurn(open);
      };
      const blank = () => switchTo(() => session.openBlank());
      return html`<div class="gw-row">
          ${button(captions.new_save, blank, { icon: "plus", look: "primary", name: "new" })}
          ${fileButton(captions.import, ([file]) => switchTo(() => session.openFile(file)), { name: "import" })}
        </div>
        ${saveList(cards, (card) =>
          opener(card, () => switchTo(() => session.open(card.id)), card.id === session.card?.id),
        )}`;
    },
    {
      onOpen(dialog) {
        stopWatching = store.onChange(async () => {
          cards = await listSaves(session.kind);
          dialog.update();
        });
      },
    },
  );
  stopWatching();
}

/**
 * Offers the saves of a kind, or a file of that kind, which then becomes a save too.
 * @param {string} kind
 * @param {string} title
 * @returns {Promise<{card: Card, save: import("../storage/library.js").Save} | undefined>}
 */
export async function chooseSave(kind, title) {
  const cards = (await listSaves(kind)).filter((card) => !card.deleted);
  /** @param {File} file */
  const fromFile = async (file) => {
    const { save, title } = await askSaves("read_file", { ...(await upload(file)), kind });
    return { save, card: await writeSave(save, { title: save.name || title }) };
  };
  return openDialog(title, ({ close }) => {
    /** @param {Promise<Parameters<typeof close>[0] | null>} chosen */
    const finish = (chosen) => chosen.then((found) => close(found ?? undefined), report);
    const rows = cards.map(
      (card) =>
        html`<div role="listitem">${opener(card, () => finish(openStored(card.id, kind)))}</div>`,
    );
    return html`${
      cards.length
        ? html`<div class="gw-saves" role="list">${rows}</div>`
        : html`<p class="gw-hint">${captions.none_to_choose}</p>`
    }${fileButton(captions.import, ([file]) => finish(fromFile(file)), { name: "import" })}`;
  });
}
