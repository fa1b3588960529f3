// A post for a forum or a chat: where it goes, how much of the log it tells, and copying it.

import { button } from "../controls/buttons.js";
import { captions } from "../controls/captions.js";
import { copyText } from "../controls/clipboard.js";
import { selectField } from "../controls/fields.js";
import { notify } from "../controls/notice.js";
import { html, nothing } from "../lit.js";
import { eventsOf } from "../storage/library.js";
import { store } from "../storage/store.js";

/** @typedef {import("./session.js").Session} Session */
/** A chat gets a list of messages. @typedef {string | string[]} Post */

const MARKUPS = /** @type {const} */ ([
  "bbcode",
  "phpbb",
  "discord",
  "telegram",
  "markdown",
  "text",
]);
const MARKUP_KEY = "post-markup";

/** @returns {Promise<string>} */
export const lastMarkup = async () => (await store.get(MARKUP_KEY)) ?? "bbcode";

/** Asked once: the answer holds for every post. @param {string} markup @param {(markup: string) => unknown} change */
export function markupField(markup, change) {
  const places = MARKUPS.map((id) => ({ id: String(id), name: captions[`for_${id}`] }));
  /** @param {string} chosen */
  const choose = (chosen) => {
    store.set(MARKUP_KEY, chosen).catch(() => {});
    return change(chosen);
  };
  return selectField(captions.where_to_post, markup, places, choose, { name: "markup" });
}

/** @param {string | Promise<string>} text */
export async function copy(text) {
  const copied = await copyText(text);
  notify(copied ? captions.copied : captions.not_copied, { alarm: !copied });
  return copied;
}

/**
 * Copies one message, and offers the next. Call it in the click.
 * @param {Post | Promise<Post>} post
 * @param {number} [place]
 */
export async function copyMessage(post, place = 0) {
  const written = Promise.resolve(post).then((known) => [known].flat());
  if (!(await copy(written.then((messages) => messages[place] ?? "")))) return false;
  const messages = await written;
  if (messages.length < 2) return true;
  const next = {
    label: `${captions.copy_part} ${place + 2}`,
    run: () => copyMessage(messages, place + 1),
  };
  const told = `${captions.part_copied} ${place + 1}/${messages.length}`;
  notify(told, place + 1 < messages.length ? { action: next } : {});
  return true;
}

/** @param {Post} post @param {() => unknown} [onCopied] */
export function postBox(post, onCopied) {
  const messages = [post].flat();
  const several = messages.length > 1;
  /** @param {string} text @param {number} place */
  const message = (text, place) => {
    const label = several
      ? `${captions.copy_part} ${place + 1}/${messages.length}`
      : captions.copy_post;
    const run = async () => (await copy(text)) && onCopied?.();
    return html`<textarea class="gw-post" readonly rows=${several ? 3 : 7} data-field="post"
        aria-label=${captions.post} .value=${text}></textarea>
      ${button(label, run, { icon: "copy", name: "copy-post" })}`;
  };
  return html`${several ? html`<p class="gw-hint">${captions.several_messages}</p>` : nothing}${messages.map(message)}`;
}

/**
 * When the log that is yet to be posted begins and ends. By time, since undo gives places away
 * again. With nothing new, it is the last post once more.
 * @param {Session} session
 * @returns {[number, number]}
 */
function unposted({ held }) {
  const [from, to] = held.card.posted ?? [0, 0];
  const latest = held.entries.at(-1)?.time ?? 0;
  return latest > to ? [to, latest] : [from, to];
}

/** All that has been logged since the last post. @param {Session} session */
export function unpostedLog(session) {
  const [from] = unposted(session);
  const { entries, save } = session.held;
  return from ? eventsOf(entries.filter(({ time }) => time > from)) : save.log;
}

/** Call it in turn, once a post of `unpostedLog` has been copied. @param {Session} session */
export async function markPosted(session, posted = unposted(session)) {
  const { card } = session;
  if (!card || !session.plays || session.unsaved || String(posted) === String(card.posted)) return;
  await session.write((open) => open.write({ posted }));
}

/**
 * @param {Session} session
 * @param {{markup: string, rounds?: number | null, seat?: string}} how Without `rounds`, it tells all since the last post.
 */
export function writePost(session, { markup, rounds = null, seat = "players" }) {
  const log = rounds === null ? unpostedLog(session) : session.save.log;
  const options = session.about.has_secrets
    ? { ...session.options, audience: seat }
    : session.options;
  return session.request("post", { log, markup, rounds: rounds ?? 0, options });
}

/** One click: what the players have yet to hear, and everyone's state. @param {Session} session */
export function copyPost(session) {
  /** @type {[number, number] | undefined} */
  let span;
  const post = session.inTurn(async () => {
    span = unposted(session);
    return writePost(session, { markup: await lastMarkup() });
  });
  // A post that could not be written has been reported by then.
  const copied = copyMessage(post.then((text) => text ?? Promise.reject())).catch(() => false);
  return session.inTurn(async () => (await copied) && markPosted(session, span));
}
