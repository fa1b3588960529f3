// A backup of format 2, and the limits of its file. See docs/dev/campaign.md.

/** @typedef {import("../../storage/library.js").Card} Card */
/** @typedef {Omit<import("../journal.js").Entry, "save">} Logged */

/**
 * @typedef {object} BackedSave
 * @property {Omit<Card, "revision">} card Its `campaign` is one of the backup's.
 * @property {unknown} body
 * @property {number[]} packs Places in the backup's list.
 * @property {Logged[]} log
 */

/**
 * @typedef {object} BackedCampaign
 * @property {string} id The same in every browser.
 * @property {string} name
 * @property {import("../../storage/active-packs.js").StoredPack[]} packs House rules are one of them.
 * @property {Record<string, string>} drafts
 * @property {Logged[]} journal
 */

/**
 * @typedef {object} Backup
 * @property {"backup"} kind
 * @property {number} format
 * @property {Record<string, string>} settings What belongs to no campaign, such as the dice log.
 * @property {BackedCampaign[]} campaigns
 * @property {unknown[]} packs Each pack that a save plays by, once.
 * @property {BackedSave[]} saves
 */

export const FORMAT = 2;
export const LAST_BACKUP = "last-backup";
export const LIMITS = { bytes: 200 * 1024 * 1024, values: 25_000_000, depth: 60 };

const [QUOTE, ESCAPE, COMMA, OPEN, CLOSE] = [...'"\\,{}'].map((mark) => mark.charCodeAt(0));
/** A square bracket differs from its brace by this bit. */
const BRACE = 0x20;

/** Counts the values of a JSON text without parsing it. @param {string} text */
export function measure(text) {
  let [values, depth, level] = [0, 0, 0];
  for (let place = 0; place < text.length; place++) {
    const code = text.charCodeAt(place);
    if (code === QUOTE) {
      for (place++; place < text.length && text.charCodeAt(place) !== QUOTE; place++) {
        if (text.charCodeAt(place) === ESCAPE) place++;
      }
    } else if (code === COMMA) values++;
    else if ((code | BRACE) === CLOSE) level--;
    else if ((code | BRACE) === OPEN) {
      values++;
      depth = Math.max(depth, ++level);
    }
  }
  return { values, depth };
}

const LOG = [{ place: "number" }];
const CARD = { id: "string", kind: "string", campaign: "string", title: "string" };
/** What a restore relies on. The rest is stored as it is, and checked when it is opened. */
export const SHAPE = {
  settings: { "*": "string" },
  campaigns: [
    { id: "string", name: "string", packs: [{}], drafts: { "*": "string" }, journal: LOG },
  ],
  packs: [],
  saves: [{ card: { ...CARD, changed: "number", references: [] }, packs: ["number"], log: LOG }],
};

/**
 * @param {unknown} value
 * @param {unknown} shape A type's name, a list of one shape, or a table of shapes.
 * @returns {string[]} The way to each part that does not fit.
 */
export function misfits(value, shape, path = "") {
  if (shape === undefined) return [];
  if (typeof shape === "string") return typeof value === shape ? [] : [path];
  if (Array.isArray(shape)) {
    if (!Array.isArray(value)) return [path];
    return value.flatMap((each, n) => misfits(each, shape[0], `${path}[${n + 1}]`));
  }
  if (!value || typeof value !== "object" || Array.isArray(value)) return [path];
  const { "*": every, ...named } = Object(shape);
  return Object.keys(every ? value : named).flatMap((key) =>
    misfits(Object(value)[key], every ?? named[key], path ? `${path}.${key}` : key),
  );
}

/** Whether `whole` has all of `part`, in any order of keys. @param {unknown} whole @param {unknown} part @returns {boolean} */
export function holds(whole, part) {
  if (!part || typeof part !== "object") return whole === part;
  if (!whole || (Array.isArray(part) && part.length !== Object(whole).length)) return false;
  return Object.entries(part).every(([key, value]) => holds(Object(whole)[key], value));
}
