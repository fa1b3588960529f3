// The ways out of a tool: a link, a file, a forum post, paper.

import { button } from "../controls/buttons.js";
import { captions } from "../controls/captions.js";
import { copyText } from "../controls/clipboard.js";
import { openDialog } from "../controls/dialog.js";
import { segmented } from "../controls/fields.js";
import { notify, report } from "../controls/notice.js";
import { html, nothing } from "../lit.js";
import { askSaves, exportSave } from "../storage/exchange.js";
import { store } from "../storage/store.js";

/** @typedef {import("./session.js").Session} Session */

const LOG_IN_LINK = 40;
export const MARKUPS = /** @type {const} */ (["bbcode", "markdown", "text"]);
export const MARKUP_KEY = "post-markup";

/** @param {Session} session @param {string} markup @param {number | null} rounds */
const writePost = (session, markup, rounds) =>
  session.request("post", { log: session.save.log, markup, rounds });

export const lastMarkup = async () => (await store.get(MARKUP_KEY)) ?? "bbcode";

/** @param {string | Promise<string>} text */
export async function copy(text) {
  const copied = await copyText(text);
  notify(copied ? captions.copied : captions.not_copied, { alarm: !copied });
}

/** One click: the round and everyone's state, in the markup used last. @param {Session} session */
export function copyPost(session) {
  const post = session.inTurn(async () => writePost(session, await lastMarkup(), null));
  // A post that could not be written has been reported by then.
  const copied = copy(post.then((text) => text ?? Promise.reject())).catch(() => {});
  return session.inTurn(() => copied);
}

/** @param {Session} session */
export const exportOpen = async (session) => exportSave(await session.whole(), session.title);

/** @param {Session} session */
async function writeLink(session) {
  const save = await session.whole();
  const fragment = await askSaves("write_link", {
    save: { ...save, log: save.log.slice(-LOG_IN_LINK) },
  });
  return `${location.href.replace(/[?#].*/, "")}#save${fragment}`;
}

/** @param {Session} session @param {{plays: boolean, prints: boolean}} abilities */
export async function share(session, { plays, prints }) {
  // A file or a link holds the whole state, and would give away what the players' view hides.
  const secret = session.options.audience === "players";
  const chosen = { markup: await lastMarkup(), rounds: /** @type {number | null} */ (null) };
  let [link, post] = await Promise.all([
    secret ? "" : writeLink(session),
    writePost(session, chosen.markup, null),
  ]);

  const body = (/** @type {import("../controls/dialog.js").Dialog} */ dialog) => {
    /** @param {Partial<typeof chosen>} change */
    const choose = async (change) => {
      Object.assign(chosen, change);
      store.set(MARKUP_KEY, chosen.markup).catch(() => {});
      post = (await writePost(session, chosen.markup, chosen.rounds).catch(report)) ?? "";
      dialog.update();
    };
    const markups = MARKUPS.map((id) => ({ id, name: captions[id] }));
    const spans = [
      { id: null, name: captions.this_round },
      { id: 2, name: captions.two_rounds },
      { id: 0, name: captions.whole_log },
    ];
    const print = () => {
      dialog.close();
      window.print();
    };
    const toFile = () => session.inTurn(() => exportOpen(session));
    const whole = html`<div class="gw-row gw-share-link">
        <input readonly data-field="link" aria-label=${captions.link} .value=${link} />
        ${button(captions.copy_link, () => copy(link), { icon: "link", look: "primary", name: "copy-link" })}
      </div>
      <p class="gw-hint">${captions.link_hint} ${plays ? captions.link_log_hint : ""}</p>
      <div class="gw-row">
        ${button(captions.export, toFile, { icon: "download", name: "export" })}
        ${prints ? button(captions.print, print, { icon: "print", name: "print" }) : nothing}
      </div>`;
    return html`${secret ? html`<p class="gw-hint">${captions.secret_hint}</p>` : whole}
      <h3>${captions.post}</h3>
      <div class="gw-row">
        ${segmented(captions.post, chosen.markup, markups, (markup) => choose({ markup }), { name: "markup" })}
        ${plays ? segmented(captions.log, chosen.rounds, spans, (rounds) => choose({ rounds })) : nothing}
      </div>
      <textarea class="gw-post" readonly rows="8" data-field="post" aria-label=${captions.post} .value=${post}></textarea>
      ${button(captions.copy_post, () => copy(post), { icon: "copy", name: "copy-post" })}`;
  };
  openDialog(captions.share, body);
}
