// Edits one pack. A change that does not load yet waits in a draft, apart from the packs in force.

import { button } from "../../controls/buttons.js";
import { confirmed } from "../../controls/dialog.js";
import { numberField, selectField, textField } from "../../controls/fields.js";
import { dismissNotice, notify } from "../../controls/notice.js";
import { html, keyed, nothing, repeat } from "../../lit.js";
import { storedPacks } from "../../storage/active-packs.js";
import { currentCampaign } from "../../storage/campaigns.js";
import { store } from "../../storage/store.js";
import { draftKey } from "../drafts.js";
import { askWithPacks, takeBack } from "../pack-list.js";
import { fillIn } from "./entry-form.js";
import { faultBox } from "./faults.js";
import { words } from "./words.js";

export class Editor {
  #view = /** @type {py.campaign.packs.EditorView} */ ({});
  /** @type {string | null} */
  #draft = null;
  #place = { kind: "", search: "", pages: 1 };

  /**
   * @param {string} game
   * @param {string} id
   * @param {(task: () => Promise<unknown>) => Promise<void>} work
   * @param {() => void} close
   */
  constructor(game, id, work, close) {
    this.game = game;
    this.id = id;
    this.work = work;
    this.close = close;
    this.draftKey = "";
  }

  async #storedText() {
    const packs = await storedPacks();
    return packs.find(({ game, id }) => game === this.game && id === this.id)?.text ?? "";
  }

  /** A draft left from an earlier visit counts only if the pack is as it was then. */
  async open() {
    this.draftKey = draftKey(await currentCampaign(), `pack-draft:${this.game}:${this.id}`);
    const left = await store.get(this.draftKey);
    this.#draft = left?.of === (await this.#storedText()) ? left.draft : null;
    await this.ask();
  }

  /** @param {object} [step] */
  async ask(step = {}) {
    const { game, id } = this;
    const answer = await askWithPacks("packs", () => ({
      op: "edit",
      game,
      id,
      draft: this.#draft,
      step: { ...this.#place, ...step },
    }));
    if ("control" in answer) return answer;
    this.#view = answer;
    if (answer.draft !== this.#draft) await this.#keepDraft(answer.draft);
    return answer;
  }

  /** @param {string | null} draft */
  async #keepDraft(draft) {
    this.#draft = draft;
    if (draft) await store.set(this.draftKey, { of: await this.#storedText(), draft });
    else await store.remove(this.draftKey);
  }

  /** @param {object} step */
  #send(step) {
    dismissNotice();
    return this.work(() => this.ask(step));
  }

  /** For a step that throws the reader's own writing away. @param {object} step */
  #sendWithUndo(step) {
    return this.work(async () => {
      const draft = this.#draft;
      const answer = await this.ask(step);
      const undo = async () => {
        await this.#keepDraft(draft);
        if ("stored" in answer && answer.stored) await takeBack(answer);
        await this.ask();
      };
      notify(words.pack_changed, {
        action: { label: words.undo, run: () => this.work(undo) },
      });
    });
  }

  /** @param {object} place */
  #go(place) {
    Object.assign(this.#place, { pages: 1 }, place);
    return this.work(() => this.ask());
  }

  /** @param {string} title @param {{do: string, key?: string, new?: boolean}} step */
  #openForm(title, step) {
    dismissNotice();
    return this.work(async () => {
      const form = await this.ask(step);
      if (!("control" in form)) return;
      const saving = { ...step, do: step.do === "about" ? "describe" : "put" };
      fillIn(this.game, title, form, Boolean(step.new), async (key, values) => {
        await this.ask({ ...saving, key, values });
        await this.work(async () => {});
      });
    });
  }

  async #dropDraft() {
    if (!(await confirmed(words.drop_draft_question, words.drop_draft))) return;
    await this.work(() => this.#keepDraft(null).then(() => this.ask()));
  }

  draw() {
    const { name, sections, kind, faults, constants } = this.#view;
    const about = () => this.#openForm(words.about, { do: "about" });
    const add = () => this.#openForm(words.add_entry, { do: "form", new: true });
    const drop = button(words.drop_draft, () => this.#dropDraft(), { name: "drop-draft" });
    return html`<section class="gw-card gw-stack gw-pack-editor" data-game=${this.game}>
      <div class="gw-pack-editor__head">
        <h3 tabindex="-1">${name}</h3>
        ${button(words.about, about, { icon: "edit", bare: true, name: "about" })}
        ${button(words.done, this.close, { icon: "check", name: "done" })}
      </div>
      ${faults.length ? faultBox(words.not_in_force, faults, drop) : html`<p class="gw-hint">${words.kept}</p>`}
      <div class="gw-row gw-pack-editor__bar">
        ${selectField(words.section, kind, sections, (to) => this.#go({ kind: to, search: "" }), { name: "kind" })}
        ${textField(words.search, this.#place.search, (search) => this.#go({ search }), { name: "search" })}
        ${constants ? nothing : button(words.add_entry, add, { icon: "plus", look: "primary", name: "add" })}
      </div>
      ${(constants ?? this.#view.entries).length ? nothing : html`<p class="gw-hint">${words.nothing_found}</p>`}
      ${keyed(kind, constants ? this.#constants(constants) : this.#entries(this.#view))}
    </section>`;
  }

  /** @param {py.campaign.packs.ConstantRow[]} constants */
  #constants(constants) {
    /** @param {py.campaign.packs.ConstantRow} constant */
    const row = ({ id, label, heading, value, usual, revert, bounds }) => {
      /** @param {number} to */
      const set = (to) => this.#send({ do: "constant", key: id, value: to });
      return html`${heading ? html`<h4>${heading}</h4>` : nothing}
        <div class="gw-constant" ?data-changed=${value !== usual}>
          ${numberField(label, value, set, { name: id, min: bounds?.low, max: bounds?.high })}
          ${value === usual ? nothing : button(revert, () => set(usual), { look: "quiet", name: "revert" })}
        </div>`;
    };
    return html`<div class="gw-grid gw-constants">${repeat(constants, (c) => c.id, row)}</div>`;
  }

  /** @param {py.campaign.packs.EditorView} view */
  #entries({ entries, more, clearable }) {
    const clear = async () => {
      if (await confirmed(words.clear_question, words.clear)) this.#sendWithUndo({ do: "clear" });
    };
    const showMore = () => this.#go({ pages: this.#place.pages + 1 });
    return html`<div class="gw-pack-entries">
        ${repeat(
          entries,
          (entry) => entry.id,
          (entry) => this.#entry(entry),
        )}
      </div>
      <div class="gw-row gw-pack-editor__foot">
        ${more ? button(words.show_more, showMore, { name: "more" }) : nothing}
        ${clearable && !this.#place.search ? button(words.clear, clear, { look: "quiet", name: "clear" }) : nothing}
      </div>`;
  }

  /** @param {py.campaign.packs.EntryRow} entry */
  #entry({ id: key, name, state, results }) {
    const edit = () => this.#openForm(name, { do: "form", key });
    const copy = () => this.#openForm(words.add_entry, { do: "form", key, new: true });
    const revert = () => this.#sendWithUndo({ do: "revert", key });
    const remove = () => this.#sendWithUndo({ do: "remove", key });
    const present = html`${button(words.edit, edit, { icon: "edit", bare: true, name: "edit" })}
      ${button(words.copy_entry, copy, { icon: "copy", bare: true, name: "copy" })}
      ${button(words.remove, remove, { icon: "bin", bare: true, name: "remove" })}`;
    return html`<div class="gw-pack" data-entry=${key} data-state=${state} role="group" aria-label=${name}>
      ${results ? html`<span class="gw-pack__results">${[...new Set(results)].join("–")}</span>` : nothing}
      <div class="gw-pack__name"><span>${name}</span>
        ${state ? html`<span class="gw-chip">${words[`state_${state}`]}</span>` : nothing}</div>
      <div class="gw-pack__actions">
        ${state && state !== "added" ? button(words.revert, revert, { icon: "undo", bare: true, name: "revert" }) : nothing}
        ${state === "removed" ? nothing : present}
      </div>
    </div>`;
  }
}
