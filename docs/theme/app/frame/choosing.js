// The dialogs that list saves: a tool's own, and another tool's to take one from.

import { button, fileButton } from "../controls/buttons.js";
import { captions } from "../controls/captions.js";
import { openDialog } from "../controls/dialog.js";
import { report } from "../controls/notice.js";
import { html, nothing } from "../lit.js";
import { askSaves, wholeSave } from "../storage/exchange.js";
import { upload } from "../storage/files.js";
import { listSaves } from "../storage/library.js";
import { followPacks, joinPacks, packName } from "../storage/pack-choice.js";
import { store } from "../storage/store.js";
import { cardLabel, saveList } from "./save-list.js";
import { askForLink, mayShowSecrets } from "./sharing.js";

/** @typedef {import("../storage/library.js").Card} Card */

/** @param {Card} card @param {() => unknown} open @param {boolean} [current] */
const opener = (card, open, current = false) =>
  html`<button class="gw-saves__name" data-action="open" aria-current=${current || nothing}
    @click=${open}>${cardLabel(card)}</button>`;

/** @param {import("./session.js").Session} session */
export async function manageSaves(session) {
  if (!(await mayShowSecrets(session))) return;
  const list = async () => (await listSaves(session.kind).catch(report)) ?? [];
  let cards = await list();
  let stopWatching = () => {};
  await openDialog(
    captions.saves,
    (dialog) => {
      /** @param {() => Promise<unknown>} open */
      const switchTo = (open) => {
        dialog.close();
        session.inTurn(open);
      };
      const blank = () => switchTo(() => session.openBlank());
      const rehearse = () => switchTo(() => session.opening.rehearse());
      const paste = async () => {
        const text = await askForLink(session);
        if (text) switchTo(() => session.opening.openLink(text));
      };
      const real = session.plays && session.card && !session.card.rehearsal;
      return html`<div class="gw-row">
          ${button(captions.new_save, blank, { icon: "plus", look: "primary", name: "new" })}
          ${fileButton(captions.import, ([file]) => switchTo(() => session.opening.openFile(file)), { name: "import" })}
          ${button(session.about.sharing.paste_link, paste, { icon: "link", name: "paste-link" })}
          ${real ? button(captions.rehearse, rehearse, { icon: "copy", name: "rehearse" }) : nothing}
        </div>
        ${saveList(cards, (card) =>
          opener(
            card,
            () => switchTo(() => session.opening.open(card.id)),
            card.id === session.card?.id,
          ),
        )}`;
    },
    {
      onOpen(dialog) {
        stopWatching = store.onChange(async () => {
          cards = await list();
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
 * @param {{campaign: string, rehearsals: boolean}} among
 * @returns {Promise<NonNullable<Awaited<ReturnType<typeof wholeSave>>> | undefined>}
 */
export async function chooseSave(kind, title, { campaign, rehearsals }) {
  const all = (await listSaves(kind, campaign).catch(report)) ?? [];
  const cards = all.filter((card) => !card.deleted && (rehearsals || !card.rehearsal));
  /** @param {File} file */
  const fromFile = async (file) => {
    const taken = await askSaves("read_file", { ...(await upload(file)), kind });
    const { arrive } = await import("../campaign/arrivals/index.js");
    const id = await arrive({ ...taken, from: "slot", scene: false, campaign });
    return id ? wholeSave(id, 0) : null;
  };
  return openDialog(title, ({ close }) => {
    /** @param {Promise<Parameters<typeof close>[0] | null>} chosen */
    const finish = (chosen) => chosen.then((found) => close(found ?? undefined), report);
    const rows = cards.map(
      (card) =>
        html`<div role="listitem">${opener(card, () => finish(wholeSave(card.id, 0)))}</div>`,
    );
    return html`${
      cards.length
        ? html`<div class="gw-saves" role="list">${rows}</div>`
        : html`<p class="gw-hint">${captions.none_to_choose}</p>`
    }${fileButton(captions.import, ([file]) => finish(fromFile(file)), { name: "import" })}`;
  });
}

/**
 * Asks before other saves' packs change the rules of this one.
 * @param {string[]} ours
 * @param {{save: import("../storage/library.js").Save}[]} others Whole ones.
 * @returns {Promise<string[] | undefined>} The packs to add; nothing if the reader called it off.
 */
export async function agreedPacks(ours, others) {
  const theirs = others.map(({ save }) =>
    followPacks(ours, save.packs, [save.state]).catch(() => save.packs),
  );
  const more = (await Promise.all(theirs)).reduce(joinPacks, ours).slice(ours.length);
  if (!more.length) return [];
  return openDialog(
    captions.brings_packs,
    ({ close }) => html`<p>${captions.brings_packs_hint}</p>
      <ul>${more.map((pack) => html`<li>${packName(pack)}</li>`)}</ul>
      <div class="gw-row">
        ${button(captions.add_packs, () => close(more), { look: "primary", name: "add-packs" })}
        ${button(captions.without_packs, () => close([]), { name: "without-packs" })}
      </div>`,
  );
}
