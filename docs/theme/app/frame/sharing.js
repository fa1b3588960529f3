// The ways out of a tool: a link, a file, a post, paper, a TV. See docs/dev/sharing.md.

import { button } from "../controls/buttons.js";
import { captions } from "../controls/captions.js";
import { openDialog } from "../controls/dialog.js";
import { checkField, segmented, selectField } from "../controls/fields.js";
import { askForRollButton } from "../dice/called-roll/asking.js";
import { html, nothing } from "../lit.js";
import { presentButton } from "../presentation/leading.js";
import { askSaves, exportSave } from "../storage/exchange.js";
import { addressOf, linkBox } from "./links.js";
import { lastMarkup, markPosted, markupField, postBox, writePost } from "./posting.js";

/** @typedef {import("./session.js").Session} Session */

const LOG_IN_LINK = 40;

/** @param {Session} session */
export const exportOpen = async (session) =>
  exportSave(await session.whole(), session.title, session.options);

/** @param {import("../storage/library.js").Save} save @param {{seat: string, portraits: boolean}} how */
async function writeLink(save, { seat, portraits }) {
  // Of the players' log, Python keeps what fits once the secrets are out of it.
  const log = save.log.slice(seat === "gm" ? -LOG_IN_LINK : -4 * LOG_IN_LINK);
  return addressOf(
    `save${await askSaves("write_link", { save: { ...save, log }, seat, portraits })}`,
  );
}

/** @param {Session} session @param {{plays: boolean, prints: boolean}} abilities */
export async function share(session, { plays, prints }) {
  const { sharing: words, has_secrets, presents, game } = session.about;
  const forPlayers =
    session.options.audience === "players" || Boolean(session.options.players_copy);
  const save = await session.whole();
  const hasPortrait = JSON.stringify(save.state).includes('"avatar":"data:');
  const chosen = {
    seat: has_secrets ? "players" : "gm",
    portraits: false,
    markup: await lastMarkup(),
    rounds: /** @type {number | null} */ (null),
  };
  const write = () => Promise.all([writeLink(save, chosen), writePost(session, chosen)]);
  let [link, post] = await write();

  /** @param {import("../controls/dialog.js").Dialog} dialog */
  const body = (dialog) => {
    // What is shown and whom it is said to be for change together, or not at all.
    /** @param {Partial<typeof chosen>} change */
    const choose = (change) =>
      session.inTurn(async () => {
        const before = { ...chosen };
        Object.assign(chosen, change);
        [link, post] = await write().catch((fault) => {
          Object.assign(chosen, before);
          throw fault;
        });
        dialog.update();
      });
    const { seat } = chosen;
    const seats = [
      { id: "players", name: words.players },
      { id: "gm", name: words.gm },
    ];
    const spans = [
      { id: null, name: words.since_post },
      { id: 1, name: captions.this_round },
      { id: 0, name: captions.whole_log },
    ];
    const hint = has_secrets
      ? words[seat === "gm" ? "gm_hint" : "players_hint"]
      : `${captions.link_hint} ${plays ? captions.link_log_hint : ""}`;
    const print = () => {
      dialog.close();
      window.print();
    };
    const toFile = () => session.inTurn(() => exportOpen(session));
    // A post for the game master's eyes has told the players nothing.
    const posted = () =>
      (seat === "players" || !has_secrets) &&
      chosen.rounds !== 1 &&
      session.inTurn(() => markPosted(session));
    return html`${has_secrets && !forPlayers ? segmented(words.for_whom, seat, seats, (seat) => choose({ seat }), { name: "seat" }) : nothing}
      <p class="gw-hint">${hint}</p>
      ${linkBox(link, words)}
      ${hasPortrait && seat === "gm" ? checkField(words.portraits, chosen.portraits, (portraits) => choose({ portraits }), { name: "portraits" }) : nothing}
      <div class="gw-row">
        ${presents && !session.options.players_copy ? presentButton(session) : nothing}
        ${forPlayers || !plays ? nothing : askForRollButton(game, save.packs, words)}
        ${forPlayers ? nothing : button(has_secrets ? words.export_whole : captions.export, toFile, { icon: "download", look: "quiet", name: "export" })}
        ${prints ? button(captions.print, print, { icon: "print", look: "quiet", name: "print" }) : nothing}
      </div>
      <div class="gw-row gw-share-choices">
        ${markupField(chosen.markup, (markup) => choose({ markup }))}
        ${plays ? selectField(captions.log, chosen.rounds, spans, (rounds) => choose({ rounds }), { name: "span" }) : nothing}
      </div>
      ${postBox(post, posted)}`;
  };
  openDialog(captions.share, body);
}

/** In the players' view, asks to leave it first. @param {Session} session */
export async function mayShowSecrets(session) {
  const { options, about } = session;
  if (options.audience !== "players" || options.players_copy) return true;
  const agreed = await openDialog(
    captions.saves,
    ({ close }) => html`<p>${about.sharing.saves_are_secret}</p>
      ${button(about.sharing.to_gm_view, () => close(true), { name: "to-gm-view" })}`,
  );
  return Boolean(agreed && (await session.inTurn(() => session.pick({ audience: "gm" }))));
}

/** For a link that a chat has broken, or a code. @param {Session} session @returns {Promise<string | undefined>} */
export function askForLink({ about: { sharing: words } }) {
  return openDialog(words.paste_link, ({ close }) => {
    /** @param {SubmitEvent & {target: HTMLFormElement}} event */
    const submit = (event) => {
      event.preventDefault();
      close(String(new FormData(event.target).get("link")));
    };
    return html`<form class="gw-stack" @submit=${submit}>
      <label class="gw-field"><span>${words.paste_hint}</span>
        <textarea class="gw-post" name="link" rows="5" required autofocus></textarea></label>
      <button class="gw-button gw-button--primary" data-action="open-link">${words.open}</button>
    </form>`;
  });
}
