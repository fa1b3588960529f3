/** The rolls made in this browser, newest first. Only records are stored; Python words them. */

import { call, status } from "../../runtime/bridge.js";
import { onEveryPage, words } from "../../runtime/site.js";
import { openAhead, StorageFault, store } from "../../storage/store.js";
import { LOG_KEY } from "../text-dice.js";

const FORMAT = 1;
const MOST_ROLLS = 100;
/** A few rolls of a thousand dice must not crowd saved characters out of the storage. */
const MOST_CHARACTERS = 200_000;

/**
 * @typedef {(change: number) => boolean | void | Promise<boolean | void>} TokenListener
 *
 * @typedef {object} Entry
 * @property {string} id
 * @property {unknown} record
 * @property {string} [line] shared by the rolls that were typed in one line
 * @property {py.dice.tray.RollView} [view]
 * @property {string} [unreadable] why Python gave no view
 * @property {string[]} [packs] if not the campaign's
 * @property {TokenListener} [onToken] while the sheet that made the roll is open
 *
 * @typedef {Entry & {view: py.dice.tray.RollView}} Worded
 */

export const log = {
  /** @type {Entry[]} */
  entries: [],
  labels: /** @type {py.Words["tray"]} */ ({}),
  /** Why the log is not being kept, if it is not. */
  warning: "",
};

/** @type {Set<() => void>} */
const listeners = new Set();
const changed = () => {
  for (const listener of listeners) listener();
};

/** @param {() => void} listener @returns {() => void} stops listening */
export function onLogChange(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

let writtenByNewerSite = false;

async function load() {
  const stored = await store.get(LOG_KEY);
  writtenByNewerSite = stored?.format > FORMAT;
  if (writtenByNewerSite) return;
  /** @type {Entry[]} */
  const rolls = Array.isArray(stored?.rolls) ? stored.rolls.slice(0, MOST_ROLLS) : [];
  log.entries = rolls
    .filter((roll) => typeof roll?.id === "string" && roll.record)
    .map(({ id, record, line }) => {
      const known = log.entries.find((entry) => entry.id === id) ?? { id, record, line };
      const same = JSON.stringify(known.record) === JSON.stringify(record);
      return Object.assign(
        known,
        { record },
        same ? {} : { view: undefined, unreadable: undefined },
      );
    });
  changed();
}

async function save() {
  let room = MOST_CHARACTERS;
  const rolls = log.entries
    .map(({ id, record, line }) => ({ id, record, line }))
    .filter((roll) => {
      room -= JSON.stringify(roll).length;
      return room >= 0;
    });
  try {
    if (!writtenByNewerSite) await store.set(LOG_KEY, { format: FORMAT, rolls });
    log.warning = writtenByNewerSite ? words.log_newer : "";
  } catch (fault) {
    if (!(fault instanceof StorageFault)) throw fault;
    log.warning = words[`log_${fault.key}`];
  }
  changed();
}

const loaded = load();

store.onChange((key, elsewhere) => {
  if (elsewhere && (key === LOG_KEY || key === "")) load();
});

onEveryPage(() => {
  for (const entry of log.entries) entry.onToken = undefined;
  changed();
});

/**
 * @template {keyof py.Tools["tray"]} O
 * @param {{do: O, [field: string]: unknown}} command
 * @param {string[]} [packs]
 */
export async function ask(command, packs) {
  const answer = await call("tray", { command }, { packs });
  log.labels = answer.labels;
  return /** @type {py.Tools["tray"][O]} */ (answer);
}

/** @param {Entry} entry */
export const isWorded = (entry) => Boolean(entry.view || entry.unreadable);

/** Words the entries that were read from the storage. */
export async function wordEntries() {
  await loaded;
  const bare = log.entries.filter((entry) => !isWorded(entry));
  if (!bare.length) return;
  const { views } = await ask({ do: "show", records: bare.map((entry) => entry.record) });
  for (const [place, view] of views.entries()) {
    if ("unreadable" in view) bare[place].unreadable = view.unreadable;
    else bare[place].view ??= view;
  }
  changed();
}

/**
 * @param {object} request the fields of the command `roll`
 * @param {Pick<Entry, "packs" | "onToken">} [origin]
 * @returns {Promise<Worded[]>} in the order typed
 */
export async function addRolls(request, { packs, onToken } = {}) {
  if (status.value.state !== "ready") openAhead();
  const [first] = await Promise.all([ask({ do: "roll", ...request }, packs), loaded]);
  const line = first.further.length ? newId() : undefined;
  const entries = [first, ...first.further].map(({ record, view }) => {
    return { id: newId(), line, record, view, packs, onToken };
  });
  log.entries = [...[...entries].reverse(), ...log.entries].slice(0, MOST_ROLLS);
  await save();
  return entries;
}

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** What the log has of the line that `entry` was rolled in, in the order typed. @param {Entry} entry */
export const lineOf = ({ id, line }) =>
  log.entries.filter((each) => (line ? each.line === line : each.id === id)).reverse();

/** For a screen reader. @param {Worded[]} entries */
export const spoken = (entries) => entries.map(({ view }) => view.spoken).join(". ");

/** @typedef {{do: "reroll" | "adjust" | "take_token", [field: string]: unknown}} Change */

/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();

/**
 * Changes a roll. Quick clicks wait their turn, so that each builds on the one before.
 * @param {Entry} entry
 * @param {Change} command
 * @returns {Promise<boolean>} false if the sheet refused the token that this takes
 */
export function changeRoll(entry, command) {
  const change = lastChange.then(async () => {
    const { record, view, tokens } = await ask({ ...command, record: entry.record }, entry.packs);
    // Asked last, so that a command that fails costs no token.
    if (tokens && (await entry.onToken?.(tokens)) === false) return false;
    Object.assign(entry, { record, view });
    await save();
    return true;
  });
  lastChange = change.catch(() => {});
  return change;
}

/** @param {Entry[]} entries none clears the log */
export function replaceLog(entries) {
  log.entries = entries;
  return save();
}
