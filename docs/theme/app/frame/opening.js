// How a session comes to have a save open: stored, blank, from a file or a link, or to rehearse.

import { captions } from "../controls/captions.js";
import { confirmed } from "../controls/dialog.js";
import { refusal, report } from "../controls/notice.js";
import { call } from "../runtime/bridge.js";
import { currentCampaign } from "../storage/campaigns.js";
import { askSaves, optionsOf, readSettled } from "../storage/exchange.js";
import { upload } from "../storage/files.js";
import { keepInOrder, listSaves, readSave } from "../storage/library.js";
import { campaignPacks } from "../storage/pack-choice.js";
import { StorageFault } from "../storage/store.js";
import { freshDice } from "../storage/writing.js";
import { lastView } from "./last-view.js";
import { draft, OpenSave } from "./open-save.js";
import { lastOpened } from "./tab-memory.js";

/** @typedef {import("../storage/library.js").Save} Save */
/** @typedef {import("../storage/library.js").Card} Card */

export class Opening {
  #session;
  /** The current campaign, when the tool was last started. */
  #campaign = "";

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Opens what the address asks for, else what this tab had open, else the newest, else a blank. */
  async start(hash = "") {
    const session = this.#session;
    const [, asked, value] = /^#(save|open|new)(?:=|%(?:25)*3D|(?=\d)|$)(.*)/is.exec(hash) ?? [];
    const campaign = await currentCampaign();
    const goesOn = session.held && (campaign === this.#campaign || session.unsaved);
    this.#campaign = campaign;
    const cards = goesOn ? [] : ((await listSaves(session.kind, campaign).catch(report)) ?? []);
    const kept = cards.filter((card) => !card.deleted && !card.damaged);
    const usual = (kept.find(({ id }) => id === lastOpened(session.kind)) ?? kept[0])?.id;
    const likely = asked ? asked === "open" && value : usual;
    if (likely && session.plays && !session.held) await this.#showLastView(likely).catch(() => {});
    const shownBefore = session.held;
    try {
      if (!shownBefore || session.waking) {
        this.#learn(await call(session.kind, { op: "words" }, { packs: [] }));
      }
      if (asked === "save") await this.openLink(value).catch(report);
      else if (asked === "new")
        await (session.unsaved ? report(session.unsaved) : this.openBlank());
      else if (asked) await this.open(value).catch(report);
      if (goesOn) return await session.sync();
      if (session.held === shownBefore && usual) await this.open(usual).catch(report);
      if (session.held === shownBefore) await this.openBlank();
    } finally {
      session.waking = false;
    }
  }

  /** @param {py.frame.Captions} about */
  #learn(about) {
    const session = this.#session;
    session.about = about;
    Object.assign(captions, about.frame);
  }

  /** @param {string} id */
  async #showLastView(id) {
    const session = this.#session;
    const stored = await readSave(id);
    const held = stored?.card.kind === session.kind && (await OpenSave.load(stored));
    const view = held && (await lastView(held, session.options.audience));
    if (!held || !view) return;
    this.#learn(view.words);
    session.wordedLog.learn(
      held.save.log.slice(held.save.log.length - view.told.length),
      view.told,
    );
    Object.assign(session, { held, shown: view.shown, options: view.options, waking: true });
    session.onChange();
  }

  /** Asks before leaving work that could not be stored. */
  async mayLeave() {
    const session = this.#session;
    return !session.unsaved || confirmed(captions.unsaved_question, captions.discard);
  }

  /** @param {string} id */
  async open(id) {
    if (await this.mayLeave()) await this.#open(id);
  }

  /** @param {string} id @param {boolean} [same] It is what is on screen, which need not be drawn anew. */
  async #open(id, same = id === this.#session.held?.card.id) {
    const session = this.#session;
    const stored = await readSettled(id);
    if (stored?.card.kind !== session.kind) throw refusal("not_found");
    if (stored.card.damaged) throw refusal("damaged");
    const earlier = id === session.held?.card.id ? session.held : undefined;
    await session.adopt(await OpenSave.load(stored, earlier), same);
    await session.meetCampaign();
  }

  async openBlank() {
    const session = this.#session;
    if (!(await this.mayLeave())) return;
    await session.adopt(await this.blank());
    await session.meetCampaign();
  }

  async blank() {
    const session = this.#session;
    const campaign = await currentCampaign();
    /** @param {string[]} packs */
    const blankWith = async (packs) => {
      const save = await call(session.kind, { op: "new", records: {} }, { packs });
      const { id } = Object(save.state);
      const about = { kind: session.kind, title: "", campaign, follows: true };
      return draft({ ...save, packs }, id ? { ...about, id, record: true } : about);
    };
    // Packs that do not load must not lock the tool.
    return blankWith(await campaignPacks(session.about.game, campaign)).catch((fault) => {
      report(fault);
      return blankWith([]);
    });
  }

  /** @param {File} file */
  async openFile(file) {
    const session = this.#session;
    if (!(await this.mayLeave())) return;
    const { save, title, seat } = await askSaves("read_file", {
      ...(await upload(file)),
      kind: session.kind,
    });
    try {
      await this.#arrive(save, title, "file", seat);
    } catch (fault) {
      if (!(fault instanceof StorageFault)) throw fault;
      await this.#rehearse(save, title, {}, optionsOf(seat));
      await session.write((open) => open.write());
    }
  }

  /** @param {string} fragment Or any text that holds a link. */
  async openLink(fragment) {
    const session = this.#session;
    if (!(await this.mayLeave())) return;
    const { save, title, seat } = await askSaves("read_link", { fragment, kind: session.kind });
    await this.#rehearse(save, title, {}, optionsOf(seat));
    session.fromLink = true;
  }

  /** Stores what a link brought. @returns {Promise<boolean>} False if the reader called it off. */
  async keep() {
    const session = this.#session;
    try {
      // A copy without its secrets must never be taken for the records that it came from.
      if (!session.options.players_copy) {
        return await this.#arrive(session.save, session.title, "link");
      }
    } catch (fault) {
      if (!(fault instanceof StorageFault)) throw fault;
    }
    await session.write((open) => open.write());
    return true;
  }

  /** Takes the open rehearsal into the campaign. */
  async join() {
    const session = this.#session;
    await this.#arrive(await session.whole(), session.title, "rehearsal");
  }

  /** @param {Save} save @param {string} title @param {import("../campaign/arrivals/index.js").Arrival["from"]} from @param {string} [seat] */
  async #arrive(save, title, from, seat) {
    const session = this.#session;
    const rehearsal = (from === "rehearsal" && session.card) || undefined;
    const campaign = rehearsal?.campaign ?? (await currentCampaign());
    const { arrive } = await import("../campaign/arrivals/index.js");
    const id = await arrive({ save, title, from, seat, scene: session.plays, campaign, rehearsal });
    if (!id) return false;
    await this.#open(id, from === "link");
    keepInOrder(true).catch(() => {});
    return true;
  }

  /** Goes on from here on private copies of everyone, as a save of its own. */
  async rehearse() {
    const session = this.#session;
    const { campaign, follows, ownDice } = session.held.card;
    if (!(await this.mayLeave())) return;
    // With the scene's own dice, a rehearsal would foretell its rolls.
    const save = { ...(await session.whole()), dice: freshDice() };
    await this.#rehearse(save, session.title, { campaign, follows, ownDice });
    await session.write((open) => open.write());
  }

  /** @param {Save} save A whole one. @param {string} title @param {Partial<Card>} [about] @param {Record<string, unknown>} [options] */
  async #rehearse(save, title, about, options = {}) {
    const session = this.#session;
    const campaign = await currentCampaign();
    const open = draft(save, { kind: session.kind, title, campaign, ...about, rehearsal: true });
    await session.adopt(Object.assign(open, { options }));
    await session.meetCampaign();
  }
}
