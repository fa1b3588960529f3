// Draws a control for any shape of value that Python describes, and edits the value in place.

import { button } from "../../controls/buttons.js";
import { html, live, nothing } from "../../lit.js";
import { lang } from "../../runtime/site.js";
import { words } from "./words.js";

/**
 * @typedef {py.campaign.packs.Control} Control
 *
 * @typedef {object} Slot A place for one value.
 * @property {string} label
 * @property {string} path
 * @property {any} value Of the shape that its `Control` describes.
 * @property {(value: unknown) => void} set
 * @property {boolean} required
 * @property {boolean} [unlabelled] The group round it already shows the label.
 */

const LANGUAGES = /** @type {const} */ ([lang, lang === "ru" ? "en" : "ru"]);

/** @param {Event} event */
const input = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @param {Slot} slot @param {unknown} control */
const labelled = ({ label, unlabelled }, control) =>
  html`<label class="gw-field"><span class=${unlabelled ? "gw-visually-hidden" : ""}>${label}</span>${control}</label>`;

export class Controls {
  /** @param {py.campaign.packs.EntryForm["entries"]} entries @param {() => void} redraw */
  constructor(entries, redraw) {
    this.entries = entries;
    this.redraw = redraw;
  }

  /** @param {Control} control @param {Record<string, unknown>} values @param {string} path @param {unknown} [alsoFolded] */
  record({ fields }, values, path, alsoFolded) {
    /** @param {py.campaign.packs.FormField} field */
    const draw = ({ name, label, required, control }) =>
      this.#control(control, {
        label,
        required,
        path: path ? `${path}.${name}` : name,
        value: values[name],
        set: (value) => {
          values[name] = value;
        },
      });
    const rare = fields.filter((field) => field.rare);
    return html`<div class="gw-form">
      ${fields.filter((field) => !field.rare).map(draw)}
      ${
        rare.length || alsoFolded
          ? html`<details class="gw-fold gw-form__wide"><summary>${words.rare}</summary>
              <div class="gw-form">${rare.map(draw)}${alsoFolded ?? nothing}</div></details>`
          : nothing
      }
    </div>`;
  }

  /** @param {Control} control @param {Slot} slot @returns {unknown} */
  #control(control, slot) {
    const { sort, optional } = control;
    if (sort === "choice" || sort === "reference") return this.#select(control, slot);
    if (sort === "mapping") return this.#mapping(control, slot);
    if (sort === "list") return this.#list(control, slot);
    if (sort === "text") return this.#text(slot);
    if (sort === "flag") return this.#flag(slot);
    if (sort === "record") return this.#part(control, slot);
    if (sort === "integer") {
      /** @param {Event} event */
      const typed = (event) => slot.set(input(event).value ? input(event).valueAsNumber : null);
      return labelled(
        slot,
        html`<input type="number" data-path=${slot.path} ?required=${!optional} min=${control.low ?? nothing}
          max=${control.high ?? nothing} .value=${live(String(slot.value ?? ""))} @input=${typed} />`,
      );
    }
    return labelled(
      slot,
      html`<input type="text" data-path=${slot.path} ?required=${slot.required} .value=${live(slot.value)}
        @input=${(/** @type {Event} */ event) => slot.set(input(event).value)} />`,
    );
  }

  /** @param {Slot} slot */
  #flag({ label, path, value, set }) {
    return html`<label class="gw-field gw-form__flag"><input type="checkbox" data-path=${path} .checked=${live(value)}
      @change=${(/** @type {Event} */ event) => set(input(event).checked)} /><span>${label}</span></label>`;
  }

  /** @param {Slot} slot */
  #text({ label, path, value }) {
    /** @param {typeof lang} language */
    const field = (language) => {
      /** @param {Event} event */
      const typed = (event) => {
        value[language] = input(event).value;
      };
      const [name, text] = [`${path}.${language}`, live(value[language])];
      const hint = language === lang ? nothing : words.one_language;
      return html`<label class="gw-field"><span>${label}, ${words[`in_${language}`]}</span>${
        path.endsWith("text")
          ? html`<textarea rows="2" lang=${language} data-path=${name} .value=${text} @input=${typed}></textarea>`
          : html`<input type="text" lang=${language} data-path=${name} placeholder=${hint} autocomplete="off" .value=${text} @input=${typed} />`
      }</label>`;
    };
    return html`<div class="gw-form__pair gw-form__wide">${LANGUAGES.map(field)}</div>`;
  }

  /** @param {Control} control @returns {{id: unknown, name: string}[]} */
  #choices({ choices, kinds }) {
    return [...choices, ...kinds.flatMap((kind) => this.entries[kind])];
  }

  /** @param {Control} control @param {Slot} slot @param {unknown[]} [taken] Ids not to offer. */
  #select(control, slot, taken = []) {
    const choices = this.#choices(control).filter(({ id }) => !taken.includes(id));
    const needed = slot.required && control.sort === "reference";
    // An id that no longer names anything is shown as it is, not swapped for another.
    if (slot.value && !choices.some(({ id }) => id === slot.value)) {
      choices.unshift({ id: slot.value, name: slot.value });
    }
    if (control.optional || control.sort === "reference") {
      const name = needed ? words.choose : words.nothing;
      choices.unshift({ id: control.optional ? null : "", name });
    }
    /** @param {Event} event */
    const chosen = (event) =>
      slot.set(choices[/** @type {HTMLSelectElement} */ (event.target).selectedIndex].id);
    return labelled(
      slot,
      html`<select data-path=${slot.path} ?required=${needed} @change=${chosen}>
        ${choices.map(({ id, name }) => html`<option value=${id ?? ""} .selected=${live(id === slot.value)} .text=${name}></option>`)}
      </select>`,
    );
  }

  /** @param {Control} control @param {Slot} slot */
  #part(control, slot) {
    /** @param {unknown} present */
    const set = (present) => {
      slot.set(present ? structuredClone(control.blank) : null);
      this.redraw();
    };
    const legend = control.optional
      ? this.#flag({ ...slot, value: Boolean(slot.value), set })
      : slot.label;
    return html`<fieldset class="gw-form__group gw-form__wide"><legend>${legend}</legend>
      ${slot.value ? this.record(control, slot.value, slot.path) : nothing}</fieldset>`;
  }

  /**
   * @param {Slot} slot
   * @param {{content: unknown, remove: () => void}[]} rows
   * @param {(() => void) | null} add
   */
  #rows({ label, path }, rows, add) {
    /** @param {() => void} change */
    const then = (change) => () => {
      change();
      this.redraw();
    };
    return html`<fieldset class="gw-form__group gw-form__wide" data-path=${path}><legend>${label}</legend>
      ${rows.map(
        ({ content, remove }) => html`<div class="gw-form__row">${content}
          ${button(words.remove, then(remove), { icon: "close", bare: true, name: `remove-${path}` })}</div>`,
      )}
      ${add ? button(words.add, then(add), { icon: "plus", look: "quiet", name: `add-${path}` }) : nothing}
    </fieldset>`;
  }

  /** @param {Control} control @param {Slot} slot */
  #list({ item, high }, slot) {
    if (!item) return nothing;
    /** @type {Record<string, unknown>[]} */
    const values = slot.value;
    const rows = values.map((value, place) => {
      const path = `${slot.path}.${place + 1}`;
      /** @param {unknown} to */
      const set = (to) => slot.value.splice(place, 1, to);
      const label = `${slot.label} ${place + 1}`;
      const content =
        item.sort === "record"
          ? html`<span class="gw-form__number">${place + 1}</span>${this.record(item, value, path)}`
          : this.#control(item, { label, path, value, set, required: true, unlabelled: true });
      return { content, remove: () => values.splice(place, 1) };
    });
    const add = () => slot.value.push(structuredClone(item.blank));
    return this.#rows(slot, rows, values.length >= (high ?? Infinity) ? null : add);
  }

  /** @param {Control} control @param {Slot} slot */
  #mapping({ key, item, optional }, slot) {
    if (!key || !item) return nothing;
    /** @type {[unknown, unknown][]} */
    const pairs = Object.entries(slot.value ?? {});
    const write = () => slot.set(pairs.length || !optional ? Object.fromEntries(pairs) : null);
    const ids = pairs.map(([id]) => id);
    const rows = pairs.map((pair, place) => {
      /** @param {0 | 1} side @param {string} label @returns {Slot} */
      const half = (side, label) => ({
        label,
        path: `${slot.path}.${place + 1}.${side ? "value" : "key"}`,
        value: pair[side],
        required: true,
        unlabelled: true,
        set: (to) => {
          pair[side] = to;
          write();
          if (!side) this.redraw();
        },
      });
      const label = `${slot.label} ${place + 1}`;
      const others = ids.filter((id) => id !== pair[0]);
      const content = html`${this.#select(key, half(0, label), others)}${this.#control(item, half(1, label))}`;
      const remove = () => {
        pairs.splice(place, 1);
        write();
      };
      return { content, remove };
    });
    const free = this.#choices(key).find(({ id }) => !ids.includes(id));
    const add = () => {
      pairs.push([free?.id, item.blank]);
      write();
    };
    return this.#rows(slot, rows, free ? add : null);
  }
}
