// Choosing one entry from a list that Python searches and pages: see `tools/controls/picker.py`.

import { html, nothing } from "../lit.js";
import { button } from "./buttons.js";
import { captions } from "./captions.js";
import { changeList } from "./comparison.js";
import { openDialog } from "./dialog.js";
import { segmented, textField } from "./fields.js";
import { icon } from "./icons.js";
import { notify } from "./notice.js";

/** The name, chips, description and mechanics of a `Part`. @param {py.controls.Part} part @param {string} [card] what its name opens */
export function partSummary(part, card) {
  /** @param {string} tag */
  const chip = (tag) => html` <span class="gw-chip">${tag}</span>`;
  return html`<span class="gw-part__name"><strong data-card=${card || nothing} tabindex=${card ? 0 : nothing}>${part.name}</strong>${part.tags.map(chip)}</span>
    ${part.facts.length ? html`<span class="gw-part__facts">${part.facts.join(" · ")}</span>` : nothing}
    ${part.text ? html`<span class="gw-part__text">${part.text}</span>` : nothing}`;
}

/** A part that is in the build. @param {py.controls.Part} part @param {unknown} [actions] @param {unknown} [below] */
export function partRow(part, actions = nothing, below = nothing) {
  return html`<div class="gw-part" data-part=${part.id}>
    <div class="gw-part__summary">${partSummary(part, part.card)}</div>
    <div class="gw-part__actions">${actions}</div>
    ${below === nothing ? nothing : html`<div class="gw-part__more gw-row">${below}</div>`}
  </div>`;
}

/** A part on offer, with what it would change. @param {py.controls.Part} part @param {() => unknown} pick @param {boolean} [chosen] */
export function partButton(part, pick, chosen) {
  const cautions = part.why_not ? [part.why_not] : part.warnings;
  /** @param {string} text */
  const caution = (text) => html`<span class="gw-part__warning">${icon("warning")}${text}</span>`;
  return html`<button type="button" class="gw-part-offer" data-part=${part.id}
    aria-disabled=${part.why_not ? "true" : nothing} aria-pressed=${chosen ?? nothing}
    @click=${() => (part.why_not ? notify(part.why_not, { alarm: true }) : pick())}
  >${partSummary(part)}${changeList(part.changes)}${cautions.map(caution)}</button>`;
}

/** @typedef {import("./actions.js").Sender & {ask(question: "parts", args: object): Promise<py.controls.PageOfParts | undefined>}} Builder */

/**
 * What a tap does to open one of a builder's lists.
 * @param {Builder} tool @param {string} title @param {{list: string, member?: number, compartment?: number}} what
 * @param {Parameters<typeof pickPart>[3] & {after?: () => unknown}} [options]
 */
export const picking = (tool, title, what, options) => async () => {
  const find = (/** @type {object} */ query) => tool.ask("parts", { ...what, ...query });
  if (await pickPart(tool, title, find, options)) options?.after?.();
};

/**
 * Lets the reader pick a part, and sends its command.
 * @param {import("./actions.js").Sender} tool
 * @param {string} title
 * @param {(query: {search: string, group: string, page: number}) => Promise<py.controls.PageOfParts | undefined>} find
 *   Asks the tool for `page_of_parts`.
 * @param {{group?: string, other?: {label: string, run: () => unknown}}} [options]
 *   `other` is a way out for those who want something that is not listed.
 * @returns {Promise<boolean | undefined>} Truthy if a part was picked and its command carried out.
 */
export async function pickPart(tool, title, find, { group = "", other } = {}) {
  const query = { search: "", group, page: 0 };
  const first = await find({ ...query });
  if (!first) return undefined;
  let [found, asking] = [first, false];

  /** @param {import("./dialog.js").Dialog<py.controls.Part>} dialog */
  const body = (dialog) => {
    // Keys pressed while Python is searching are answered together, by one more search.
    /** @param {Partial<typeof query>} change */
    const refine = async (change) => {
      Object.assign(query, { page: 0 }, change);
      if (asking) return;
      asking = true;
      for (let asked = ""; asked !== JSON.stringify(query); ) {
        asked = JSON.stringify(query);
        found = (await find({ ...query })) ?? found;
      }
      asking = false;
      dialog.update();
      document.querySelector(".gw-picker")?.closest("dialog")?.scrollTo(0, 0);
    };
    const { parts, groups, page, last_page, count, note } = found;
    /** @param {"previous" | "next"} name @param {number} to */
    const turn = (name, to) =>
      html`<button type="button" class="gw-button" data-action=${name} ?hidden=${!last_page}
        aria-disabled=${to < 0 || to > last_page ? "true" : nothing}
        @click=${() => to >= 0 && to <= last_page && refine({ page: to })}>${captions[name]}</button>`;
    const leave = () => {
      dialog.close();
      other?.run();
    };
    return html`<div class="gw-picker gw-row">
        ${textField(captions.search, query.search, (search) => refine({ search }), { name: "search" })}
        ${other ? button(other.label, leave, { icon: "edit", name: "other" }) : nothing}
      </div>
      ${groups.length ? segmented(title, query.group, groups, (id) => refine({ group: String(id) })) : nothing}
      ${note ? html`<p class="gw-note">${note}</p>` : nothing}
      <div class="gw-offers">
        ${parts.map((part) => partButton(part, () => dialog.close(part)))}
      </div>
      <div class="gw-picker__pages">
        ${turn("previous", page - 1)}<span role="status">${count}</span>${turn("next", page + 1)}
      </div>`;
  };
  // On a phone the keyboard would cover the list.
  const focusSearch = () =>
    matchMedia("(pointer: fine)").matches &&
    /** @type {HTMLElement | null} */ (document.querySelector(".gw-picker input"))?.focus();
  const picked = await openDialog(title, body, { wide: true, onOpen: focusSearch });
  return picked?.command ? tool.send(picked.command) : undefined;
}
