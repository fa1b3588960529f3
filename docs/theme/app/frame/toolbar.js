// The bar above every builder and tracker, and the banners under it.

import { button } from "../controls/buttons.js";
import { captions } from "../controls/captions.js";
import { icon } from "../controls/icons.js";
import { html, nothing } from "../lit.js";
import { manageSaves } from "./choosing.js";
import { exportOpen, share } from "./sharing.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session @param {{plays: boolean, prints: boolean}} abilities */
export function toolbar(session, abilities) {
  const status = statusOf(session);
  const { card, history } = session.held;
  /** @param {"undo" | "redo"} name @param {"past" | "future"} from */
  const travel = (name, from) =>
    button(captions[name], () => session.inTurn(() => session.travel(from)), {
      icon: name,
      bare: true,
      name,
      repeats: true,
      whyNot: history[from].length ? "" : captions[`nothing_to_${name}`],
    });
  const toggleDice = () => session.inTurn(() => session.setOwnDice(!card.ownDice));
  const openSharing = () => session.inTurn(() => share(session, abilities));
  return html`<div class="gw-toolbar">
      <button class="gw-toolbar__title" data-action="saves" title=${captions.saves}
        @click=${() => manageSaves(session)}>
        ${icon("folder")}
        <span><strong>${session.title}</strong><small data-status=${status}>${captions[status]}</small></span>
      </button>
      ${travel("undo", "past")}${travel("redo", "future")}
      ${
        abilities.plays
          ? button(captions.own_dice, toggleDice, {
              icon: "die",
              pressed: Boolean(card.ownDice),
              name: "typed-dice",
            })
          : nothing
      }
      ${button(captions.share, openSharing, { icon: "share", name: "share" })}
    </div>
    ${banners(session)}`;
}

/** @param {Session} session */
function statusOf({ unsaved, waking, card }) {
  if (unsaved) return "not_saved";
  if (waking) return "waking";
  if (!card) return "draft";
  return card.rehearsal ? "rehearsal" : "saved";
}

/** @param {Session} session */
function banners(session) {
  /** @param {string} name @param {string} text @param {unknown[]} buttons */
  const banner = (name, text, ...buttons) =>
    html`<div class="gw-banner" data-banner=${name} role=${name === "unsaved" ? "alert" : "status"}>
      <span>${text}</span>${buttons}</div>`;
  /** @param {string} name @param {string} label @param {() => Promise<unknown>} run */
  const offer = (name, label, run) => button(label, () => session.inTurn(run), { name });
  const toFile = offer("to-file", captions.export, () => exportOpen(session));
  const retry = offer("try-again", captions.try_again, () => session.retry());
  const keep = offer("keep-link", captions.keep, () => session.opening.keep());
  const join = offer("join-campaign", captions.join, () => session.opening.join());
  const usePacks = offer("use-packs", captions.use_campaign, () => session.useCampaignPacks());
  const { unsaved, fromLink, otherPacks, card } = session;
  const copy = Boolean(session.options.players_copy);
  return [
    unsaved && banner("unsaved", captions[unsaved.key], toFile, retry),
    fromLink && banner("link", captions.from_link, keep),
    copy && !fromLink && banner("players-copy", session.about.sharing.players_copy),
    !unsaved && !copy && card?.rehearsal && banner("rehearsal", captions.rehearsal_hint, join),
    otherPacks && !copy && banner("packs", captions.other_packs, usePacks),
  ].map((each) => each || nothing);
}
