// Experience, tokens and money for several at once: one transaction, and one entry of the journal.

import { button } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { openDialog } from "../../controls/dialog.js";
import { checkField, numberField } from "../../controls/fields.js";
import { dismissNotice, notify } from "../../controls/notice.js";
import { html } from "../../lit.js";
import { call } from "../../runtime/bridge.js";
import { transact } from "../../storage/library.js";
import { read } from "../../storage/store.js";
import { newEntry, putEntry } from "../journal.js";
import { replaceRecord, takeBack } from "../versions.js";
import { words } from "../words.js";
import { byRules } from "./by-rules.js";

/** @typedef {import("./index.js").Home} Home */
/** @typedef {import("../journal.js").Entry} Entry */
/** @typedef {{card: import("../../storage/library.js").Card, member: py.campaign.home.Member}} Taker */

/** @param {Entry} entry */
const wayBackKey = ({ save, place }) => [save, "past", place];

/** @param {Home} home @param {Taker[]} takers */
export function offerAward(home, takers) {
  const campaign = home.view?.campaign.id ?? "";
  const chosen = new Set(takers.map(({ card }) => card.id));
  /** @type {Record<string, number>} */
  const amounts = {};
  let giving = false;
  return openDialog(words.give_award, ({ close, update }) => {
    const awards = new Map(
      takers
        .filter(({ card }) => chosen.has(card.id))
        .flatMap(({ member }) => member.awards.map(({ id, name }) => [String(id), name])),
    );
    /** @param {Taker} taker */
    const tick = ({ card: { id, title }, member: { calling } }) =>
      checkField(calling ? `${title} · ${calling}` : title, chosen.has(id), (on) => {
        chosen[on ? "add" : "delete"](id);
        update();
      });
    /** @param {[string, string]} award */
    const amount = ([what, name]) => {
      const change = (/** @type {number} */ value) => {
        amounts[what] = value;
        update();
      };
      return numberField(name, amounts[what] ?? 0, change, { name: what });
    };
    const confirm = async () => {
      if (giving) return;
      giving = true;
      await home.work(async () => {
        const entry = await give(campaign, [...chosen], amounts);
        close();
        const run = () => home.work(() => undoAward(entry));
        notify(words.awarded, { action: { label: captions.undo, run } });
      });
      giving = false;
    };
    const whyNot = [...awards.keys()].some((what) => amounts[what]) ? "" : words.nothing_to_give;
    return html`<fieldset class="gw-takers"><legend>${words.to_whom}</legend>${takers.map(tick)}</fieldset>
      <div class="gw-row gw-amounts">${[...awards].map(amount)}</div>
      <p class="gw-hint">${words.award_hint}</p>
      ${button(words.give, confirm, { look: "primary", name: "confirm", whyNot })}`;
  });
}

/** @param {string} campaign @param {string[]} ids @param {Record<string, number>} amounts */
const give = (campaign, ids, amounts) =>
  transact(async (writing) => {
    const [entry, wayBack] = [newEntry(campaign, []), {}];
    for (const { game, packs, records, kept } of await byRules(ids)) {
      const answer = await call("home", { op: "award", game, records, amounts }, { packs });
      entry.events.push(...answer.events);
      for (const each of kept) {
        const after = answer.records[each.card.id];
        const change = { kind: "award", title: words.journal };
        if (after) Object.assign(wayBack, replaceRecord(writing, each, after, change));
      }
    }
    putEntry(writing, entry);
    writing.put("steps", wayBackKey(entry), wayBack);
    return entry;
  });

/** @param {Entry} entry */
export async function undoAward(entry) {
  dismissNotice();
  const undone = await transact(async (writing) => {
    const [wayBack] = await read({ table: "steps", key: wayBackKey(entry) });
    if (!wayBack) return false;
    await takeBack(writing, Object(wayBack));
    writing.remove("steps", wayBackKey(entry));
    putEntry(writing, { ...entry, removed: true, changed: Date.now() });
    return true;
  });
  notify(undone ? words.award_undone : words.award_stays, { alarm: !undone });
}
