/** The page's only door to `rules_core`. */

import { activePacks } from "../storage/active-packs.js";
import { send, WorkerLost } from "./python.js";
import { lang, words } from "./site.js";

export { status } from "./python.js";

const COMMAND_TIMEOUT_MS = 30_000;

/** A command that was not carried out. `message` and `details` are in the reader's language. */
export class Refused extends Error {
  /** @param {{key: string, message: string, details?: string[]}} error */
  constructor({ key, message, details = [] }) {
    super(message);
    this.key = key;
    this.details = details;
  }
}

/** @typedef {{[T in keyof py.Tools]: py.Tools[T] extends {asks: object} ? py.Frame : py.Tools[T]}} Answers */

/** @type {Promise<unknown>} */
let lastInLine = Promise.resolve();

/**
 * Asks a tool of `rules_core/tools/registry.py`. Calls are answered in the order in which they were made.
 * @template {keyof Answers} T
 * @template {keyof Answers[T]} [O=keyof Answers[T]]
 * @param {T} tool
 * @param {{op?: O, [field: string]: unknown}} body
 * @param {{packs?: string[], timeout?: number}} [options] the campaign's packs unless given
 * @returns {Promise<Answers[T][O]>} rejects with `Refused`
 */
export async function call(tool, body, { packs, timeout = COMMAND_TIMEOUT_MS } = {}) {
  // Reading the packs takes a moment, in which a later call must not slip ahead.
  const inLine = lastInLine.then(() => packs ?? activePacks());
  lastInLine = inLine.catch(() => {});
  let answer;
  try {
    const request = JSON.stringify({ tool, lang, body, packs: await inLine });
    answer = JSON.parse(await send(request, timeout));
  } catch (fault) {
    if (!(fault instanceof WorkerLost)) throw fault;
    throw new Refused({ key: `shell.${fault.message}`, message: words[fault.message] });
  }
  if (answer.error) throw new Refused(answer.error);
  return answer.ok;
}
