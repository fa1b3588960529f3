// The journal on the page: evenings, each with its scenes, notes and awards.

import { button } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { notify } from "../../controls/notice.js";
import { html, nothing, repeat } from "../../lit.js";
import { lang } from "../../runtime/site.js";
import { JOURNAL, readEvenings, writeEntry } from "../journal.js";
import { addressOf, askHome, kinds, words } from "../words.js";
import { undoAward } from "./awards.js";
import { editNote } from "./notes.js";
import { showRecap } from "./recap.js";

/** @typedef {import("../../storage/library.js").Card} Card */
/** @typedef {import("../journal.js").Entry} Entry */

/**
 * @typedef {object} Chapter All that a scene logged in an evening, or one note or award.
 * @property {string} key
 * @property {Entry} entry Its first.
 * @property {Card} [scene]
 * @property {Entry["events"]} events
 * @property {py.common.Event[]} told Those that are shown.
 */

const EVENINGS_AT_FIRST = 2;
const EVENINGS_MORE = 4;
const LAST_LINES = 3;
const DAY = new Intl.DateTimeFormat(lang, { dateStyle: "full" });
const HOUR = new Intl.DateTimeFormat(lang, { timeStyle: "short" });

export class Journal {
  /** @type {{start: number, chapters: Chapter[]}[]} */ evenings = [];
  #campaign = { id: "", name: "" };
  #count = EVENINGS_AT_FIRST;
  #more = false;
  /** The chapters that are shown whole. @type {Set<string>} */ #unfolded = new Set();

  /** @param {import("./index.js").Home} home */
  constructor(home) {
    this.home = home;
  }

  /** @param {{id: string, name: string}} campaign @param {Card[]} cards */
  async read(campaign, cards) {
    const played = cards.filter(
      (card) =>
        card.campaign === campaign.id &&
        !card.rehearsal &&
        !card.deleted &&
        !kinds.get(card.kind)?.record,
    );
    const scenes = new Map(played.map((card) => [card.id, card]));
    const logs = new Set([JOURNAL + campaign.id, ...scenes.keys()]);
    const { evenings, more } = await readEvenings(logs, this.#count);
    const gathered = evenings.map((each) => ({ ...each, chapters: chaptersOf(each, scenes) }));
    const chapters = gathered.flatMap((each) => each.chapters);
    /** @param {Chapter} chapter */
    const shown = ({ key, scene, events }) =>
      scene && !this.#unfolded.has(key)
        ? events.filter((e) => e?.mark !== "round" && e?.audience !== "players").slice(-LAST_LINES)
        : events;
    const told = chapters.length ? await askHome("tell", { logs: chapters.map(shown) }) : [];
    for (const [place, chapter] of chapters.entries()) chapter.told = told[place];
    [this.evenings, this.#more, this.#campaign] = [gathered, more, campaign];
  }

  draw() {
    const earlier = () => {
      this.#count += EVENINGS_MORE;
      this.home.refresh();
    };
    return html`<section class="gw-stack" data-part="journal">
      <div class="gw-home__head"><h2>${words.journal}</h2>
        ${button(words.write_note, () => editNote(this.#campaign.id), { icon: "edit", name: "note" })}
      </div>
      ${this.evenings.length ? nothing : html`<p class="gw-home__empty">${words.no_journal}</p>`}
      ${this.evenings.map((evening) => this.#evening(evening))}
      ${this.#more ? button(words.earlier_evenings, earlier, { look: "quiet", name: "earlier" }) : nothing}
    </section>`;
  }

  /** @param {Journal["evenings"][0]} evening */
  #evening({ start, chapters }) {
    const heading = [this.#campaign.name, DAY.format(start)].filter(Boolean).join(" · ");
    const recap = () => this.home.work(() => showRecap(heading, chapters));
    return html`<section class="gw-card gw-evening">
      <div class="gw-home__head"><h3>${DAY.format(start)}</h3>
        ${button(words.recap, recap, { icon: "share", look: "quiet", name: "recap" })}</div>
      ${repeat(
        chapters,
        ({ key }) => key,
        (chapter) => this.#chapter(chapter),
      )}
    </section>`;
  }

  /** @param {Chapter} chapter */
  #chapter(chapter) {
    const { key, entry, scene, told } = chapter;
    const sort = scene ? "scene" : entry.note === undefined ? "award" : "note";
    const secret = sort === "note" && told[0]?.audience === "gm";
    return html`<div class="gw-chapter" data-chapter=${sort} data-game=${kinds.get(scene?.kind ?? "")?.game ?? nothing}>
      <div class="gw-chapter__head">
        <span>${scene ? html`<a href=${addressOf(scene)}>${scene.title}</a>` : html`<strong>${sort === "note" ? words.note : words.award}</strong>`}
        <small>${HOUR.format(entry.time)}${secret ? ` · ${words.secret}` : ""}</small></span>
        ${this.#actions(chapter)}
      </div>
      <div class="gw-chapter__lines" tabindex=${this.#unfolded.has(key) ? 0 : nothing}>
        ${told.map(({ text, mark }) => html`<div data-mark=${mark}>${text}</div>`)}
      </div>
    </div>`;
  }

  /** @param {Chapter} chapter */
  #actions({ key, entry, scene, events }) {
    const { home } = this;
    if (scene) {
      const pressed = this.#unfolded.has(key);
      const unfold = () => {
        this.#unfolded[pressed ? "delete" : "add"](key);
        home.refresh();
      };
      const look = /** @type {const} */ ({ look: "quiet", pressed, name: "unfold" });
      return events.length > LAST_LINES ? button(captions.whole_log, unfold, look) : nothing;
    }
    if (entry.note === undefined) {
      const undo = () => home.work(() => undoAward(entry));
      return button(words.undo_award, undo, { icon: "undo", bare: true, name: "undo-award" });
    }
    const remove = async () => {
      await writeEntry({ ...entry, removed: true });
      const action = { label: captions.bring_back, run: () => home.work(() => writeEntry(entry)) };
      notify(words.note_deleted, { action });
    };
    const edit = () => editNote(this.#campaign.id, entry);
    return [
      button(words.edit_note, edit, { icon: "edit", bare: true, name: "edit-note" }),
      button(captions.delete, () => home.work(remove), {
        icon: "bin",
        bare: true,
        name: "delete-note",
      }),
    ];
  }
}

/** @param {import("../journal.js").Evening} evening @param {Map<string, Card>} scenes */
function chaptersOf({ start, entries }, scenes) {
  /** @type {Map<string, Chapter>} */
  const chapters = new Map();
  for (const entry of entries) {
    const scene = scenes.get(entry.save);
    const key = scene ? `${start} ${scene.id}` : String(entry.place);
    if (!chapters.has(key)) chapters.set(key, { key, entry, scene, events: [], told: [] });
    chapters.get(key)?.events.push(...entry.events);
  }
  return [...chapters.values()];
}
