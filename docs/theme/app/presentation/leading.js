// The game master's side of the presentation: it opens the window, and says which scene is on.

import { button } from "../controls/buttons.js";
import { notify, report } from "../controls/notice.js";
import { store } from "../storage/store.js";

/** @typedef {import("../frame/session.js").Session} Session */

export const PRESENTATION = "#present";
/** The id of the scene that is shown. Absent until a presentation is first opened. */
export const PRESENTED = "presented";

let led = { id: "", revision: "" };

/** Call it whenever a tool is drawn. @param {Session} session */
export async function leadPresentation({ about, card }) {
  if (!about.presents || !card) return;
  // Of two windows, the one that is played in leads.
  const leads = card.id !== led.id || (card.revision !== led.revision && document.hasFocus());
  led = card;
  const shown = leads && (await store.get(PRESENTED));
  if (shown && shown !== card.id) store.set(PRESENTED, card.id).catch(() => {});
}

/** @param {Session} session */
export function presentButton({ about: { sharing: words }, card }) {
  const open = () => {
    store.set(PRESENTED, card?.id).catch(report);
    const address = location.href.replace(/#.*/, "") + PRESENTATION;
    const opened = window.open(address, "greywing-presentation", "popup,width=1280,height=720");
    if (!opened) notify(words.window_blocked, { alarm: true });
  };
  const whyNot = card ? "" : words.nothing_to_present;
  return button(words.present, open, { icon: "screen", look: "quiet", name: "present", whyNot });
}
