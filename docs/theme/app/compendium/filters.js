// The controls over a compendium's list.

import { grouped } from "../grouped.js";
import { html, live, nothing, repeat } from "../lit.js";
import { figuresAmong, NO_FILTERS } from "./sifting.js";

/** @typedef {import("../cards/library.js").Card} Card */
/** @typedef {import("./index.js").Compendium} Compendium */

const ORIGINS = /** @type {const} */ (["source", "ruling", "added", "homebrew"]);

/** @param {Event} event */
const entered = ({ target }) => /** @type {HTMLInputElement} */ (target).value;

/**
 * @param {"kind" | "table"} key
 * @param {Card[]} all What gives the choices.
 * @param {Card[]} passing What is counted.
 * @param {string} everything The name of no choice.
 */
function choicesOf(key, all, passing, everything) {
  const counts = grouped(passing, (card) => card[key]);
  const names = new Map(all.map((card) => [card[key], card[`${key}_name`]]));
  const choices = [...names].map(([id, name]) => ({
    id,
    name,
    count: counts.get(id)?.length ?? 0,
  }));
  return [{ id: "", name: everything, count: passing.length }, ...choices];
}

/** @param {string} label @param {ReturnType<typeof choicesOf>} choices @param {string} chosen @param {(id: string) => void} choose */
const chips = (label, choices, chosen, choose) =>
  html`<div class="gw-sift-chips" role="group" aria-label=${label}>
    ${choices.map(
      ({ id, name, count }) =>
        html`<button type="button" data-choice=${id} aria-pressed=${id === chosen} ?data-empty=${!count}
          @click=${() => choose(id)}>${name} <small>${count}</small></button>`,
    )}
  </div>`;

/** @param {string} name @param {string} label @param {{id: string, name: string}[]} choices @param {string} chosen @param {(id: string) => void} choose */
const select = (name, label, choices, chosen, choose) =>
  html`<label class="gw-field gw-sift-${name}">${label}
    <select data-filter=${name} @change=${(/** @type {Event} */ event) => choose(entered(event))}>
      ${choices.map(({ id, name }) => html`<option value=${id} .selected=${live(id === chosen)}>${name}</option>`)}
    </select></label>`;

/** @param {Compendium} compendium @param {string} id @param {string} name */
function range({ wishes, words, wish }, id, name) {
  const { [id]: ends, ...others } = wishes.ranges;
  /** @param {0 | 1} side */
  const end = (side) => {
    const caption = side ? words.to : words.from;
    /** @param {Event} event */
    const set = (event) => {
      const changed = /** @type {[string, string]} */ (ends.with(side, entered(event)));
      wish({ ranges: { ...wishes.ranges, [id]: changed } });
    };
    return html`<label class="gw-field"><input type="number" step="any" aria-label="${name}: ${caption}"
      placeholder=${caption} value=${ends[side]} @input=${set}></label>`;
  };
  return html`<div class="gw-sift-range" data-range=${id}><b>${name}</b>${end(0)}–${end(1)}
    <button type="button" class="gw-drawer-close" aria-label="${words.remove}: ${name}"
      @click=${() => wish({ ranges: others })}>×</button></div>`;
}

/** @param {Compendium} compendium @param {Card[]} all @param {Card[]} passing All but the kind's filter. */
export function filters(compendium, all, passing) {
  const { wishes, words, wish } = compendium;
  const ofKind = (/** @type {Card} */ card) => !wishes.kind || card.kind === wishes.kind;
  const kinds = choicesOf("kind", all, passing, words.all);
  const tables = choicesOf("table", all.filter(ofKind), passing.filter(ofKind), words.all);
  const origins = ORIGINS.filter(
    (id) => id === wishes.origin || all.some((card) => card.origin === id),
  );
  const figures = figuresAmong(all.filter(ofKind)).filter(({ id }) => !(id in wishes.ranges));
  const names = new Map(figuresAmong(all).map(({ id, name }) => [id, name]));

  /** A range that the new kind has no figure for would hide all of it. @param {string} kind */
  const chooseKind = (kind) => {
    const has = figuresAmong(all.filter((card) => !kind || card.kind === kind)).map(({ id }) => id);
    const ranges = Object.entries(wishes.ranges).filter(([id]) => has.includes(id));
    const sort = ["name", ...has].includes(wishes.sort.replace(/^-/, "")) ? wishes.sort : "";
    wish({ kind, table: "", sort, ranges: Object.fromEntries(ranges) });
  };
  const counted = kinds.map(({ id, name, count }) => ({ id, name: `${name} (${count})` }));
  const filtered = wishes.find || wishes.origin || Object.keys(wishes.ranges).length;
  return html`<div class="gw-sift">
      <label class="gw-field gw-sift-find">${words.filter}
        <input type="search" data-filter="find" maxlength="200" .value=${live(wishes.find)}
          @input=${(/** @type {Event} */ event) => wish({ find: entered(event) })}></label>
      ${select("kind", words.kind, counted, wishes.kind, chooseKind)}
      ${select(
        "origin",
        words.origin,
        [
          { id: "", name: words.any_origin },
          ...origins.map((id) => ({ id, name: words[`origin_${id}`] })),
        ],
        wishes.origin,
        (origin) => wish({ origin }),
      )}
      ${select("number", words.by_number, [{ id: "", name: words.choose }, ...figures], "", (id) =>
        wish({ ranges: { ...wishes.ranges, [id]: ["", ""] } }),
      )}
    </div>
    <div class="gw-sift-kinds">${chips(words.kind, kinds, wishes.kind, chooseKind)}</div>
    ${wishes.kind && tables.length > 2 ? chips(kinds.find(({ id }) => id === wishes.kind)?.name ?? "", tables, wishes.table, (table) => wish({ table })) : nothing}
    <div class="gw-row">
      ${repeat(Object.keys(wishes.ranges), String, (id) => range(compendium, id, names.get(id) ?? id))}
      ${filtered ? html`<button type="button" class="gw-button gw-button--quiet" data-action="reset" @click=${() => wish(NO_FILTERS)}>${words.reset}</button>` : nothing}
    </div>`;
}
