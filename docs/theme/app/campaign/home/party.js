// The party and its ships as they are now.

import { button } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { openDialog } from "../../controls/dialog.js";
import { html, nothing, repeat } from "../../lit.js";
import { call, Refused } from "../../runtime/bridge.js";
import { pageUrl } from "../../runtime/site.js";
import { readSettled } from "../../storage/exchange.js";
import { addressOf, games, kinds, words } from "../words.js";
import { offerAward } from "./awards.js";
import { byRules } from "./by-rules.js";

/** @typedef {import("../../storage/library.js").Card} Card */
/** @typedef {py.campaign.home.Member} Member */

const SHOWN_AT_FIRST = 16;
const SHOWN_MORE = 48;
/** Each on a square of 48. @type {Record<string, string>} */
const EMBLEMS = {
  character:
    "M24 9a11 11 0 1 0 .01 0M20 16h8a4 4 0 0 1 0 8h-8a4 4 0 0 1 0-8M9 46c0-8 4-12 9-14m12 0c5 2 9 6 9 14",
  crew: "M18 12a6 6 0 1 0 .01 0M7 38c0-13 22-13 22 0M31 14a5 5 0 1 1 0 10m2 5c5 0 8 4 8 9",
  ship: "M24 7c5 5 7 13 6 26H18c-1-13 1-21 6-26M18 24l-7 9v5l7-5m12-9 7 9v5l-7-5M24 37v5m0-24v.1",
};

export class Party {
  /** @type {Card[]} */ #all = [];
  #shown = SHOWN_AT_FIRST;
  /** Null for one that cannot be read. @type {Map<string, {of: string, member: Member | null}>} */
  #told = new Map();

  /** @param {import("./index.js").Home} home */
  constructor(home) {
    this.home = home;
  }

  /** @param {Card[]} cards */
  list(cards) {
    this.#all = cards.filter(
      (card) => card.record && !card.damaged && kinds.get(card.kind)?.record,
    );
  }

  /** The latest, in an order that play does not disturb. */
  get #cards() {
    const order = [...kinds.keys()];
    return this.#all
      .slice(0, this.#shown)
      .sort(
        (a, b) => order.indexOf(a.kind) - order.indexOf(b.kind) || a.title.localeCompare(b.title),
      );
  }

  /** Asks Python about those who have changed. */
  async read() {
    for (const { id } of this.#cards.filter((card) => card.released)) {
      await readSettled(id, 0).catch(unlessRefused);
    }
    for (const { game, packs, cards, records } of await byRules(this.#cards.map(({ id }) => id))) {
      const of = (/** @type {Card} */ card) => [card.edition, ...packs].join();
      const stale = cards.filter((card) => this.#told.get(card.id)?.of !== of(card));
      if (!stale.length) continue;
      const body = { game, records: Object.fromEntries(stale.map(({ id }) => [id, records[id]])) };
      const members = await call("home", { op: "party", ...body }, { packs }).catch(unlessRefused);
      for (const card of stale) {
        const member = members?.find(({ id }) => id === card.id) ?? null;
        this.#told.set(card.id, { of: of(card), member });
      }
    }
  }

  draw() {
    const everyone = this.#cards.map((card) => ({ card, member: this.#told.get(card.id)?.member }));
    const party = everyone.filter(({ member }) => member?.in_party !== false);
    const others = everyone.filter((each) => !party.includes(each));
    const takers = party.flatMap(({ card, member }) =>
      member?.awards.length ? { card, member } : [],
    );
    const more = () => {
      this.#shown += SHOWN_MORE;
      this.home.refresh();
    };
    /** @param {typeof everyone} some */
    const grid = (some) =>
      html`<div class="gw-grid gw-party">${repeat(some, ({ card }) => card.id, memberCard)}</div>`;
    return html`<section class="gw-stack" data-part="party">
      <div class="gw-home__head"><h2>${words.party}</h2>
        ${takers.length ? button(words.give_award, () => offerAward(this.home, takers), { name: "award" }) : nothing}
        ${button(words.add, chooseTool, { icon: "plus", name: "add" })}
      </div>
      ${party.length ? grid(party) : html`<p class="gw-home__empty">${words.no_party}</p>`}
      ${
        others.length
          ? html`<details class="gw-fold"><summary>${words.others} (${others.length})</summary>${grid(others)}</details>`
          : nothing
      }
      ${this.#all.length > this.#shown ? button(words.show_more, more, { look: "quiet", name: "more" }) : nothing}
    </section>`;
  }
}

/** @param {unknown} fault */
function unlessRefused(fault) {
  if (!(fault instanceof Refused)) throw fault;
  return undefined;
}

/** @param {{card: Card, member?: Member | null}} shown */
function memberCard({ card, member }) {
  const { game, name } = kinds.get(card.kind) ?? {};
  const emblem = html`<svg viewBox="0 0 48 48" aria-hidden="true"><path d=${EMBLEMS[card.kind.split("-")[1]]} /></svg>`;
  const troubles = member === null ? [captions.damaged_mark] : (member?.troubles ?? []);
  return html`<a class="gw-card gw-member" href=${addressOf(card)} data-game=${game} data-member=${card.id}>
    <span class="gw-member__face">${member?.picture ? html`<img src=${member.picture} alt="" />` : emblem}</span>
    <span class="gw-member__name"><strong>${card.title}</strong><small>${member?.calling || name}</small></span>
    <span class="gw-member__state">
      ${member?.counts.map((count) => html`<span class="gw-chip">${count}</span>`)}
      ${troubles.map((trouble) => html`<span class="gw-chip gw-member__trouble">${trouble}</span>`)}
    </span>
  </a>`;
}

function chooseTool() {
  /** @param {py.campaign.SaveKind} kind */
  const link = ({ page, name }) =>
    html`<a class="gw-button" href=${`${pageUrl(page)}#new`}>${name}</a>`;
  return openDialog(words.add_title, () =>
    games.map(
      ({
        id,
        name,
      }) => html`<section class="gw-card gw-stack gw-first-step" data-game=${id}><h3>${name}</h3>
        <div class="gw-row">${[...kinds.values()].filter(({ game }) => game === id).map(link)}</div>
      </section>`,
    ),
  );
}
