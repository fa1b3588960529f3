// The bar above every builder and tracker, and the banners under it.

import { button } from "../controls/buttons.js";
import { captions } from "../controls/captions.js";
import { icon } from "../controls/icons.js";
import { html, nothing } from "../lit.js";
import { exportSave } from "../storage/exchange.js";
import { manageSaves } from "./choosing.js";
import { share } from "./sharing.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session @param {{plays: boolean, prints: boolean}} abilities */
export function toolbar(session, abilities) {
  const status = session.unsaved ? "not_saved" : session.card ? "saved" : "draft";
  /** @param {"undo" | "redo"} name @param {"past" | "future"} from */
  const travel = (name, from) =>
    button(captions[name], () => session.inTurn(() => session.travel(from)), {
      icon: name,
      bare: true,
      name,
      whyNot: session[from].length ? "" : captions[`nothing_to_${name}`],
    });
  const toggleDice = () => {
    session.typedDice = !session.typedDice;
    session.onChange();
  };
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
              pressed: session.typedDice,
              name: "typed-dice",
            })
          : nothing
      }
      ${button(captions.share, openSharing, { icon: "share", name: "share" })}
    </div>
    ${banners(session)}`;
}

/** @param {Session} session */
function banners(session) {
  /** @param {string} name @param {string} text @param {string} label @param {() => Promise<unknown>} run */
  const banner = (name, text, label, run) =>
    html`<div class="gw-banner" data-banner=${name} role=${name === "unsaved" ? "alert" : "status"}>
      <span>${text}</span>${button(label, () => session.inTurn(run))}</div>`;
  const { unsaved, fromLink, otherPacks } = session;
  return [
    unsaved &&
      banner("unsaved", captions[unsaved.key], captions.export, () =>
        exportSave(session.save, session.title),
      ),
    fromLink && banner("link", captions.from_link, captions.keep, () => session.persist()),
    otherPacks &&
      banner("packs", captions.other_packs, captions.use_campaign, () =>
        session.useCampaignPacks(),
      ),
  ].map((each) => each || nothing);
}
