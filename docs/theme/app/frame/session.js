// One open save: its commands, undo and autosave. It draws nothing. See docs/dev/saves.md.

import { captions } from "../controls/captions.js";
import { dismissAlarm, notify, refusal, report } from "../controls/notice.js";
import { call, Refused } from "../runtime/bridge.js";
import { askTool } from "../storage/exchange.js";
import { keepInOrder, readSave } from "../storage/library.js";
import { campaignPacks, followPacks, joinPacks, samePacks } from "../storage/pack-choice.js";
import { commit, exclusively, StorageFault } from "../storage/store.js";
import { Writing } from "../storage/writing.js";
import { keepView } from "./last-view.js";
import { WordedLog } from "./log.js";
import { draft, OpenSave } from "./open-save.js";
import { Opening } from "./opening.js";
import { rememberOpened } from "./tab-memory.js";
import { askForDice } from "./typed-dice.js";

/** @typedef {import("../storage/library.js").Save} Save */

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

/** @param {unknown} fault */
function unlessRefused(fault) {
  if (!(fault instanceof Refused)) throw fault;
}

export class Session {
  held = /** @type {OpenSave} */ (/** @type {unknown} */ (null));
  shown = /** @type {py.frame.Shown} */ (/** @type {unknown} */ (null));
  /** @type {Record<string, unknown>} */ options = {};
  /** Why the last change is not in the storage. @type {StorageFault | null} */ unsaved = null;
  wordedLog = new WordedLog((log) => call(this.kind, { op: "log", log }, { packs: [] }));
  fromLink = false;
  otherPacks = false;
  /** What is shown is the stored last view, and Python has yet to answer. */
  waking = false;
  /** Counts the saves opened, so that the page can drop what it kept of the last. */
  openings = 0;
  opening = new Opening(this);
  onChange = () => {};
  onBusy = () => {};
  /** What Python says of the tool. */
  about = /** @type {py.frame.Captions} */ (/** @type {unknown} */ (null));

  #tasks = 0;
  #syncing = false;
  /** @type {object | undefined} */ #committing;
  /** @type {Promise<unknown>} */ #queue = Promise.resolve();

  /** @param {import("./saved-tool.js").Kind} kind @param {boolean} plays Its saves are scenes. */
  constructor(kind, plays) {
    this.kind = kind;
    this.plays = plays;
  }

  /** Its state is bare, unless it is a rehearsal: see `whole`. */
  get save() {
    return this.held?.save;
  }

  /** Null for a draft: a blank or a link that nobody has changed yet. */
  get card() {
    return this.held?.card.revision ? this.held.card : null;
  }

  get title() {
    return this.save.name || this.shown.title;
  }

  get words() {
    return this.about.own;
  }

  /** How many things asked for are not done yet. Waking is none: a tap may wait behind it. */
  get waiting() {
    return this.#tasks - Number(this.waking);
  }

  /**
   * Runs after everything asked for before it, and tells the reader if it is refused.
   * @template T
   * @param {() => Promise<T>} task
   * @returns {Promise<T | undefined>}
   */
  inTurn(task) {
    this.#tasks++;
    this.onBusy();
    const done = this.#queue
      .then(task)
      .catch(report)
      .finally(() => {
        this.#tasks--;
        this.onChange();
      });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @template {keyof py.Frame} O @param {O} op @param {object} [body] @param {OpenSave} [open] */
  request(op, body = {}, open = this.held) {
    return askTool(open.save, op, { records: open.given, options: this.options, ...body });
  }

  /** The save with its people and ships inside, as a file holds it. @returns {Promise<Save>} */
  async whole() {
    const { save } = this;
    return { ...save, state: await this.request("whole"), format: this.about.format };
  }

  openBlank() {
    return this.opening.openBlank();
  }

  /** Stores what is shown, for the next reload. */
  keepView() {
    if (!this.plays || !this.card || this.unsaved || this.#tasks) return;
    const { shown, options } = this;
    keepView(this.held, {
      words: this.about,
      shown,
      options,
      told: this.wordedLog.ending(this.save.log),
    });
  }

  /** Makes it the open save. @param {OpenSave} open @param {boolean} [same] */
  async adopt(open, same = false) {
    const options = this.#optionsFor(open, same);
    const shown = await this.request("view", { options }, open);
    // A line of the log that cannot be read must not lock the save.
    await this.wordedLog.word(open.save.log).catch(unlessRefused);
    open.card.title ||= shown.title;
    Object.assign(this, { held: open, shown, options, unsaved: null, fromLink: false });
    if (!same) this.openings++;
    if (this.card) rememberOpened(this.kind, this.card.id);
  }

  /** Choices made for the last save may point at things that this one lacks. @param {OpenSave} open @param {boolean} same */
  #optionsFor(open, same) {
    const passing = Object.entries(this.options).filter(
      ([key]) => !this.about.lasting.includes(key),
    );
    return {
      audience: this.options.audience ?? "gm",
      ...(same && Object.fromEntries(passing)),
      ...open.options,
    };
  }

  /**
   * Call it when the storage has changed under one of the keys that `store.onChange` gives.
   * @param {object} [changes] The write itself, if this window made it.
   */
  follow(changes) {
    if (this.#syncing || (changes && changes === this.#committing)) return;
    this.#syncing = true;
    this.inTurn(async () => {
      this.#syncing = false;
      if (this.held) await this.sync();
    });
  }

  /** Catches up with what another window, or another tool, did to this save or to the packs. */
  async sync() {
    const { deleted } = this.held.card;
    await this.#catchUp();
    if (this.held.card.deleted && !deleted) await this.openBlank();
    else await this.meetCampaign();
  }

  async #isStale() {
    return !this.unsaved && this.held.isStale().catch(() => false);
  }

  /** @returns {Promise<boolean>} Whether there was anything to catch up with. */
  async #catchUp() {
    if (!(await this.#isStale())) return false;
    const stored = this.card ? await readSave(this.card.id) : this.held;
    if (stored) await this.adopt(await OpenSave.load(stored, this.held), true);
    else await this.#setApart();
    return true;
  }

  /** What is on screen is the only copy, and can go on only as a save of its own. */
  async #setApart() {
    const { id, revision, ...about } = this.held.card;
    const save = await this.whole();
    const apart = { ...about, references: [], record: false, rehearsal: true };
    await this.adopt(draft(save, apart), true);
  }

  /**
   * Changes the open save, and writes all of the change in one transaction. If another window
   * comes between, the change is made again on what that one wrote.
   * @param {(open: OpenSave) => unknown} change Gets a copy. Returns false to call it off.
   * @param {OpenSave} [blank] A draft to change instead, which then becomes the open save.
   */
  write(change, blank) {
    const attempt = () => {
      const open = (blank ?? this.held).copy();
      const changing = (async () => change(open))();
      return { open, changing, ended: changing.catch(() => {}) };
    };
    // Python works while the lock is awaited and the storage is read.
    const early = attempt();
    return exclusively(async () => {
      for (let first = true; ; first = false) {
        const { open, changing, ended } = first ? early : attempt();
        // Not even a refusal counts if the save was stale.
        const [stale] = await Promise.all([first && this.#isStale(), ended]);
        if (stale && (await this.#catchUp())) continue;
        if ((await changing) === false) return;
        if (await this.#commit(open)) return;
        if (this.unsaved) {
          await this.#setApart();
          notify(captions.two_tabs, { alarm: true });
        } else if (!(await this.#catchUp())) throw refusal("changed_meanwhile");
      }
    });
  }

  /** @param {OpenSave} open @returns {Promise<boolean>} False if another window came between. */
  async #commit(open) {
    const isNew = open.card.id !== this.card?.id;
    try {
      this.#committing = open.writing;
      if (open.writing.rows.length && !(await commit(open.writing))) return false;
      open.writing = new Writing();
      this.unsaved = null;
    } catch (fault) {
      if (!(fault instanceof StorageFault)) throw fault;
      this.unsaved = fault;
    }
    this.held = open;
    if (!this.card) return true;
    this.fromLink = false;
    rememberOpened(this.kind, this.card.id);
    if (!this.unsaved) keepInOrder(isNew).catch(() => {});
    return true;
  }

  /** As `write`, for a change that Python has yet to draw, and may refuse. @param {(open: OpenSave) => unknown} change */
  async #writeAndShow(change) {
    let { shown } = this;
    await this.write(async (open) => {
      await change(open);
      shown = await this.request("view", {}, open);
      await this.wordedLog.word(open.save.log).catch(unlessRefused);
    });
    this.shown = shown;
  }

  /** Tries again to write what the storage did not take. */
  retry() {
    return this.write((open) => open.card.revision || open.write());
  }

  /** A save made here takes up its campaign's packs, and keeps what the campaign dropped. */
  async meetCampaign() {
    const campaign = await campaignPacks(this.about.game, this.held.card.campaign);
    if (
      this.held.card.follows &&
      !samePacks(joinPacks(campaign, this.save.packs), this.save.packs)
    ) {
      await this.#writeAndShow(async (open) => {
        const states = [open.save.state, open.given];
        open.setPacks(await followPacks(campaign, open.save.packs, states));
      }).catch(unlessRefused);
    }
    this.otherPacks = !samePacks(campaign, this.save.packs);
  }

  /** Undo leaves packs alone, so the way back is offered at once. */
  async useCampaignPacks() {
    const { save, card } = this.held;
    /** @param {string[]} packs @param {boolean} follows */
    const use = async (packs, follows) => {
      if (this.held.card.id !== card.id) return;
      await this.#writeAndShow((open) => open.setPacks(packs, { follows }));
      await this.meetCampaign();
    };
    await use(await campaignPacks(this.about.game, card.campaign), true);
    const run = () => this.inTurn(() => use(save.packs, card.follows));
    notify(captions.packs_replaced, { action: { label: captions.bring_back, run } });
  }

  /** Takes in packs that the reader has agreed to. @param {string[]} more */
  async addPacks(more) {
    await this.#writeAndShow((open) => open.setPacks(joinPacks(open.save.packs, more)));
    await this.meetCampaign();
  }

  /** Lets the next commands refer to these records. @param {Map<string, import("../storage/library.js").Kept>} records */
  carry(records) {
    const open = this.held.copy();
    const needed = open.needed.map(({ card }) => card.id);
    for (const [id, kept] of records) if (!needed.includes(id)) open.records.set(id, kept);
    open.picked = [...new Set([...open.picked, ...records.keys()])];
    this.held = open;
  }

  /** @param {boolean} ownDice */
  async setOwnDice(ownDice) {
    if (!this.fromLink || (await this.opening.keep()))
      await this.write((open) => open.write({ ownDice }));
  }

  /**
   * @param {py.Command} command
   * @param {string} [merge] Commands in a row with the same key are undone together.
   * @returns {Promise<boolean>} Whether it was carried out.
   */
  async perform(command, merge = "") {
    if (command.do === "pick" && "options" in command) return this.pick(command.options);
    const anew = this.about.anew.includes(command.do);
    if (anew && !(await this.opening.mayLeave())) return false;
    const blank = anew && (this.card || this.fromLink) ? await this.opening.blank() : undefined;
    if (!blank && this.fromLink && !(await this.opening.keep())) return false;
    /** @param {string} faces @param {boolean} typedOnly */
    const attempt = (faces, typedOnly) =>
      this.#play({ command, faces, typed_only: typedOnly }, merge, blank);
    const first = await attempt("", Boolean((blank ?? this.held).card.ownDice));
    return Boolean("needs" in first ? await askForDice(first.needs, attempt) : first);
  }

  /** @param {object} body @param {string} merge @param {OpenSave} [blank] */
  async #play(body, merge, blank) {
    /** @type {py.Frame["do"][]} */
    const answers = [];
    const { card } = this;
    dismissAlarm();
    await this.write(async (open) => {
      const options = blank ? this.#optionsFor(blank, false) : this.options;
      const answer = await this.request("do", { ...body, options }, open);
      answers.unshift(answer);
      if ("needs" in answer) return false;
      return open.play(answer, this.about.format, merge);
    }, blank);
    const [answer] = answers;
    if ("needs" in answer) return answer;
    const { state, dice, parted, events, told, ...shown } = { parted: null, ...answer };
    this.wordedLog.learn(events, told);
    this.shown = shown;
    if (blank) {
      this.options = this.#optionsFor(blank, false);
      this.openings++;
      await this.meetCampaign();
      if (card)
        notify(captions.started_anew, {
          action: { label: card.title, run: () => this.inTurn(() => this.opening.open(card.id)) },
        });
    }
    return answer;
  }

  /** @param {unknown} patch */
  async pick(patch) {
    const options = patched(this.options, patch);
    this.shown = await this.request("view", { options });
    this.options = options;
    const { lasting } = this.about;
    if (!this.fromLink && lasting.some((key) => key in Object(patch))) {
      const kept = Object.fromEntries(
        Object.entries(options).filter(([key]) => lasting.includes(key)),
      );
      await this.#writeAndShow((open) => {
        open.options = kept;
        open.write();
      });
    }
    return true;
  }

  /** Undo, or redo. @param {import("./open-save.js").Side} from */
  travel(from) {
    return this.#writeAndShow(async (open) => {
      const obstacle = await open.travel(from);
      if (obstacle === "missing") throw refusal("step_needs_erased");
      if (!obstacle) return;
      const { kind = obstacle.kind, title = obstacle.title, event } = obstacle.change ?? {};
      const args = { record: obstacle.title, kind, title, redo: from === "future" };
      const [message, ...details] = await askTool(open.save, "overtaken", {
        args,
        log: event ? [event] : [],
      });
      throw new Refused({ key: "frame.overtaken", message, details });
    });
  }
}
