// Taking a ship of the campaign from one tool to another: `#ship=<id>` in the address.

import { filled } from "../controls/actions.js";
import { captions } from "../controls/captions.js";
import { notify } from "../controls/notice.js";
import { html } from "../lit.js";
import { pageUrl } from "../runtime/site.js";
import { wholeSave } from "../storage/exchange.js";

/** @param {"port" | "battle"} to @param {string} ship @param {string} caption @param {boolean} [primary] */
export const shipLink = (to, ship, caption, primary = false) =>
  html`<a class="gw-button ${primary ? "gw-button--primary" : ""}" data-action="to-${to}"
    href="${pageUrl(`sverdlovsk/tools/${to}/`)}#ship=${encodeURIComponent(ship)}">${caption}</a>`;

/**
 * Call it once the tool is connected. If the address names a ship, hands `receive` a function that
 * carries out an action with that ship in its slot.
 * @param {import("../frame/session.js").Session} session
 * @param {(id: string, bring: (action: py.controls.Action) => Promise<boolean>) => Promise<unknown>} receive
 */
export function onArrivingShip(session, receive) {
  const id = new URLSearchParams(location.hash.slice(1)).get("ship");
  if (!id) return;
  scrollTo(0, 0);
  session.inTurn(async () => {
    // A reload must not bring it a second time.
    history.replaceState(history.state, "", location.href.split("#")[0]);
    const ship = await wholeSave(id, 0);
    if (ship?.card.kind !== "sverdlovsk-ship" || !ship.card.record) {
      notify(captions.not_found, { alarm: true });
      return;
    }
    await receive(id, (action) => {
      session.carry(ship.records);
      return session.perform(filled(action, ship.save.state));
    });
  });
}
