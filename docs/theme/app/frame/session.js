// One open save: its commands, undo and autosave. It draws nothing.

import { captions } from "../controls/captions.js";
import { dismissAlarm, notify, report } from "../controls/notice.js";
import { call, Refused } from "../runtime/bridge.js";
import { askSaves, openStored } from "../storage/exchange.js";
import { upload } from "../storage/files.js";
import { LOG_PAGE, listSaves, readCard, writeSave } from "../storage/library.js";
import { campaignPacks, joinPacks, samePacks } from "../storage/pack-choice.js";
import { StorageFault } from "../storage/store.js";
import { WordedLog } from "./log.js";
import { lastOpened, rememberOpened } from "./tab-memory.js";
import { askForDice } from "./typed-dice.js";

/** @typedef {import("../storage/library.js").Save} Save */
/** @typedef {import("../storage/library.js").Card} Card */

const UNDO_STEPS = 200;

/**
 * A JSON merge patch: tables are merged, null removes, anything else replaces.
 * @param {unknown} before
 * @param {unknown} patch
 * @returns {Record<string, unknown>}
 */
function patched(before, patch) {
  const after = { ...Object(before) };
  for (const [key, value] of Object.entries(Object(patch))) {
    if (value === null) delete after[key];
    else after[key] = value.constructor === Object ? patched(after[key], value) : value;
  }
  return after;
}

export class Session {
  save = /** @type {Save} */ (/** @type {unknown} */ (null));
  shown = /** @type {py.frame.Shown} */ (/** @type {unknown} */ (null));
  /** Null for a draft: a blank or a link that nobody has changed yet. @type {Card | null} */
  card = null;
  /** @type {Save[]} */ past = [];
  /** @type {Save[]} */ future = [];
  /** @type {Record<string, unknown>} */ options = {};
  /** @type {Record<string, string>} */ words = {};
  /** Why the last change is not in the storage. @type {StorageFault | null} */ unsaved = null;
  wordedLog = new WordedLog((log) => call(this.kind, { op: "log", log }, { packs: [] }));
  typedDice = false;
  fromLink = false;
  otherPacks = false;
  /** Counts the saves opened, so that the page can drop what it kept of the last. */
  openings = 0;
  waiting = 0;
  onChange = () => {};
  onBusy = () => {};

  #follows = true;
  #game = "";
  #longestLog = 0;
  #merging = "";
  /** @type {Promise<unknown>} */ #queue = Promise.resolve();

  /** @param {import("./saved-tool.js").Kind} kind */
  constructor(kind) {
    this.kind = kind;
  }

  get title() {
    return this.save.name || this.shown.title;
  }

  /**
   * Runs after everything asked for before it, and tells the reader if it is refused.
   * @template T
   * @param {() => Promise<T>} task
   * @returns {Promise<T | undefined>}
   */
  inTurn(task) {
    this.waiting++;
    this.onBusy();
    const done = this.#queue
      .then(task)
      .catch(report)
      .finally(() => {
        this.waiting--;
        this.onChange();
      });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @template {keyof py.Frame} O @param {O} op @param {object} [body] @param {Save} [save] */
  request(op, body = {}, save = this.save) {
    const { state, dice, packs } = save;
    return call(this.kind, { op, state, dice, options: this.options, ...body }, { packs });
  }

  /** Opens what the address asks for, else what this tab had open, else the newest, else a blank. */
  async start(hash = "") {
    if (!this.#game) {
      const { frame, own, game, longest_log } = await call(
        this.kind,
        { op: "words" },
        { packs: [] },
      );
      Object.assign(captions, frame);
      [this.words, this.#game, this.#longestLog] = [own, game, longest_log];
    }
    const [, asked, value] = /^#(save|open)=(.*)/s.exec(hash) ?? [];
    if (asked === "save") await this.#openLink(value).catch(report);
    else if (asked) await this.open(value).catch(report);
    if (this.save) return this.sync();
    const kept = (await listSaves(this.kind)).filter((card) => !card.deleted);
    const card = kept.find(({ id }) => id === lastOpened(this.kind)) ?? kept[0];
    if (card) await this.open(card.id).catch(report);
    if (!this.save) await this.openBlank();
  }

  /** @param {string} id */
  async open(id) {
    const stored = await openStored(id, this.kind);
    if (!stored) return notify(captions.not_found, { alarm: true });
    await this.#adopt(stored.save, stored.card, stored.card.follows);
  }

  async openBlank() {
    const blankWith = async (/** @type {string[]} */ packs) => {
      await this.#adopt(
        { ...(await call(this.kind, { op: "new" }, { packs })), packs },
        null,
        true,
      );
    };
    // Packs that do not load must not lock the tool.
    await blankWith(await campaignPacks(this.#game)).catch(async (fault) => {
      await blankWith([]);
      report(fault);
    });
  }

  /** Always as a new save. @param {File} file */
  async openFile(file) {
    const { save } = await askSaves("read_file", { ...(await upload(file)), kind: this.kind });
    await this.#adopt(save, null, false);
    await this.persist();
  }

  /** @param {string} fragment */
  async #openLink(fragment) {
    const { save } = await askSaves("read_link", { fragment, kind: this.kind });
    await this.#adopt(save, null, false);
    this.fromLink = true;
  }

  /** @param {Save} save @param {Card | null} card @param {boolean} follows */
  async #adopt(save, card, follows) {
    // Choices made for the last save may point at things that this one lacks.
    const options =
      card && card.id === this.card?.id
        ? this.options
        : { audience: this.options.audience ?? "gm" };
    const shown = await this.request("view", { options }, save);
    await this.wordedLog.word(save.log);
    Object.assign(this, { save, shown, card, options, past: [], future: [] });
    Object.assign(this, { unsaved: null, fromLink: false, openings: this.openings + 1 });
    this.#follows = follows;
    if (card) rememberOpened(this.kind, card.id);
    await this.#meetCampaign();
  }

  /** Catches up with what another tab, or another tool, did to this save or to the packs. */
  async sync() {
    const stored = this.card && (await readCard(this.card.id));
    if (!this.card || this.unsaved) return this.#meetCampaign();
    if (stored?.deleted && !this.card.deleted) return this.openBlank();
    if (stored && stored.revision !== this.card.revision) return this.open(stored.id);
    // Erased or cleared: what is on screen is now the only copy, and the next change stores it.
    this.card = stored;
    return this.#meetCampaign();
  }

  /** A save made here takes up the campaign's packs, and keeps those that the campaign dropped. */
  async #meetCampaign() {
    const campaign = await campaignPacks(this.#game);
    const packs = this.#follows ? joinPacks(campaign, this.save.packs) : this.save.packs;
    if (!samePacks(packs, this.save.packs)) {
      try {
        await this.#show({ ...this.save, packs });
        if (this.card) await this.persist();
      } catch (fault) {
        if (!(fault instanceof Refused)) throw fault;
      }
    }
    this.otherPacks = !samePacks(campaign, this.save.packs);
  }

  async useCampaignPacks() {
    await this.#step({ ...this.save, packs: await campaignPacks(this.#game) });
    this.#follows = true;
    this.otherPacks = false;
    await this.persist();
  }

  /** Takes in the packs that something brought from another save needs. @param {string[]} more */
  async addPacks(more) {
    const packs = joinPacks(this.save.packs, more);
    if (packs.length > this.save.packs.length) await this.#show({ ...this.save, packs });
  }

  /**
   * @param {py.Command} command
   * @param {string} [merge] Commands in a row with the same key are undone together.
   * @returns {Promise<boolean>} Whether it was carried out.
   */
  async perform(command, merge = "") {
    if (command.do === "pick" && "options" in command) {
      const options = patched(this.options, command.options);
      this.shown = await this.request("view", { options });
      this.options = options;
      return true;
    }
    /** @param {string} faces @param {boolean} typedOnly */
    const attempt = (faces, typedOnly) =>
      this.request("do", { command, faces, typed_only: typedOnly });
    const first = await attempt("", this.typedDice);
    const answer = "needs" in first ? await askForDice(first.needs, attempt) : first;
    if (!answer) return false;
    const { state, dice, events, told, ...shown } = answer;
    const log = [...this.save.log, ...events];
    while (log.length > this.#longestLog) log.splice(0, LOG_PAGE);
    this.wordedLog.learn(events, told);
    this.#remember(this.save, merge);
    this.save = { ...this.save, state, dice, log };
    this.shown = shown;
    dismissAlarm();
    await this.persist();
    return true;
  }

  /** @param {Save} before @param {string} [merge] */
  #remember(before, merge = "") {
    if (!merge || merge !== this.#merging) this.past = [...this.past.slice(1 - UNDO_STEPS), before];
    this.future = [];
    this.#merging = merge;
  }

  /** @param {Save} save */
  async #step(save) {
    const before = this.save;
    await this.#show(save);
    this.#remember(before);
  }

  /** @param {Save} save */
  async #show(save) {
    this.shown = await this.request("view", {}, save);
    await this.wordedLog.word(save.log);
    this.save = save;
  }

  /** @param {"past" | "future"} from */
  async travel(from) {
    const target = this[from].at(-1);
    if (!target) return;
    const before = this.save;
    await this.#show(target);
    this[from].pop();
    this[from === "past" ? "future" : "past"].push(before);
    this.#merging = "";
    this.otherPacks = !samePacks(await campaignPacks(this.#game), target.packs);
    await this.persist();
  }

  /** If another tab wrote first, both versions are kept: this one becomes a save of its own. */
  async persist() {
    const stored = this.card && (await readCard(this.card.id));
    const overtaken = Boolean(stored && stored.revision !== this.card?.revision);
    const name = overtaken ? `${this.title.slice(0, 180)} ${captions.copy_mark}` : this.save.name;
    const id = overtaken ? undefined : this.card?.id;
    try {
      const about = { id, title: name || this.title, follows: this.#follows };
      this.card = await writeSave({ ...this.save, name }, about);
    } catch (fault) {
      if (!(fault instanceof StorageFault)) throw fault;
      this.unsaved = fault;
      return;
    }
    Object.assign(this, { save: { ...this.save, name }, unsaved: null, fromLink: false });
    rememberOpened(this.kind, this.card.id);
    if (overtaken) notify(captions.two_tabs, { alarm: true });
  }
}
