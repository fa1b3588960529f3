// The card that opens beside a name.

import { html, nothing, render } from "../lit.js";
import { linkStyle, pageUrl, pathOf } from "../runtime/site.js";
import { cardView } from "./card.js";
import { openLibrary } from "./library.js";

const MARGIN = 8;

const popup = Object.assign(document.createElement("div"), {
  id: "gw-popup",
  className: "gw-popup md-typeset",
  role: "tooltip",
  popover: "manual",
});

/** @type {HTMLElement | undefined} */
let explained;

function place() {
  if (!explained?.isConnected) return hide();
  const [word] = explained.getClientRects();
  if (!word) return hide();
  const [above, below] = [word.top - MARGIN, innerHeight - word.bottom - MARGIN];
  const goesBelow = below > popup.scrollHeight || below > above;
  popup.style.maxHeight = `${(goesBelow ? below : above) - 4}px`;
  const furthest = document.documentElement.clientWidth - popup.offsetWidth - MARGIN;
  popup.style.left = `${Math.max(MARGIN, Math.min(word.left, furthest))}px`;
  popup.style.top = `${goesBelow ? word.bottom + 4 : word.top - popup.offsetHeight - 4}px`;
}

function hide() {
  explained?.removeAttribute("aria-describedby");
  explained = undefined;
  popup.remove();
}

addEventListener("scroll", ({ target }) => target !== popup && place(), { capture: true });

/**
 * @param {HTMLElement | undefined} name Undefined closes the card.
 * @param {() => boolean} stillWanted Asked once the cards have loaded.
 * @returns {Promise<boolean>} Whether a card is shown.
 */
export async function show(name, stillWanted) {
  hide();
  if (!name) return false;
  const [library] = await Promise.all([openLibrary(), linkStyle("app/cards/style.css")]);
  const path = name instanceof HTMLAnchorElement ? pathOf(name.href) : "";
  const card = name.dataset.card ? library.card(name.dataset.card) : library.cardAt(path ?? "");
  if (!card || !stillWanted()) return false;

  const { in_compendium, to_the_rule } = library.words;
  const onward = html`<p><a href=${pageUrl(library.linkOf(card))}>${card.anchor ? in_compendium : to_the_rule}</a></p>`;
  // The card of a name in a button must not stand in the way of the next button.
  const passing = Boolean(name.closest("button"));
  popup.style.pointerEvents = passing ? "none" : "";
  const leadsOn = !passing && !card.link.includes("/glossary/");
  render(cardView(card, library, leadsOn ? onward : nothing), popup);
  // The title serves readers without JavaScript; here it would show a second tip.
  name.removeAttribute("title");
  name.setAttribute("aria-describedby", popup.id);
  explained = name;
  // Everything outside a modal dialog is inert.
  (name.closest("dialog") ?? document.body).append(popup);
  popup.showPopover();
  place();
  return true;
}
