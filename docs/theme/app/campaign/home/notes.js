// The game master's notes. A new one that is left unfinished waits as a draft.

import { button } from "../../controls/buttons.js";
import { openDialog } from "../../controls/dialog.js";
import { checkField, textField } from "../../controls/fields.js";
import { report } from "../../controls/notice.js";
import { html } from "../../lit.js";
import { store } from "../../storage/store.js";
import { draftKey } from "../drafts.js";
import { newEntry, writeEntry } from "../journal.js";
import { askHome, words } from "../words.js";

const LONGEST_NOTE = 20_000;

/** @param {string} campaign @param {import("../journal.js").Entry} [entry] A new one, unless given. */
export async function editNote(campaign, entry = newEntry(campaign, [])) {
  const isNew = entry.note === undefined;
  const draft = draftKey(campaign, "note-draft:new");
  let text = entry.note ?? String((await store.get(draft)) ?? "");
  let shared = entry.events[0]?.audience === "all";
  return openDialog(
    words.note,
    ({ close, update }) => {
      /** @param {string} typed */
      const type = (typed) => {
        text = typed;
        if (isNew) store.set(draft, text).catch(() => {});
        update();
      };
      /** @param {boolean} on */
      const share = (on) => {
        shared = on;
      };
      const keep = async () => {
        await writeEntry({ ...entry, note: text, events: await askHome("note", { text, shared }) });
        if (isNew) await store.remove(draft);
        close();
      };
      const whyNot = text.trim() ? "" : words.empty_note;
      return html`${textField(words.what_happened, text, type, { name: "note", rows: 7, max: LONGEST_NOTE })}
      ${checkField(words.share_note, shared, share, { name: "shared" })}
      ${button(words.keep_note, () => keep().catch(report), { look: "primary", name: "confirm", whyNot })}`;
    },
    { onOpen: () => document.querySelector("dialog")?.querySelector("textarea")?.focus() },
  );
}
