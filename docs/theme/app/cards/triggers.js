// Notices a name that is pointed at, a rule asked for in a tool, and a tool's "?".
// What they open loads on demand.

import { showFailure } from "../runtime/loader.js";
import { games, onEveryAddress, pathOf } from "../runtime/site.js";

const HOVER_MS = 250;
/** A first tap on these opens the card, and a second one follows the link. */
const NAMES = "[data-card], .gw-listing a, .gw-entry dd a";
const AROUND_THE_PAGE = ".md-sidebar, .md-tabs, .md-footer, .md-skip, .headerlink, .gw-language";

const popup = () => import("./popup.js");

/** @type {HTMLElement | undefined} */
let pointedAt;
let timer = 0;
let firstTap = false;

/** The address of a link to a place in a game's chapter. @param {Element | null} link */
function placeInBook(link) {
  if (!(link instanceof HTMLAnchorElement) || link.closest(AROUND_THE_PAGE)) return undefined;
  const [path, game, page] = /^(\w+)\/([^/#?]+)\/[^#?]*#.+/.exec(pathOf(link.href) ?? "") ?? [];
  return games.includes(game ?? "") && page !== "tools" ? path : undefined;
}

/** @param {EventTarget | null} target */
function nameAt(target) {
  const found = target instanceof Element && target.closest("[data-card], a");
  if (!(found instanceof HTMLElement) || found.closest(".gw-search, .gw-popup, [data-leaves]")) {
    return undefined;
  }
  return found.dataset.card || placeInBook(found) ? found : undefined;
}

/** @param {HTMLElement | undefined} name @param {number} delay */
function pointAt(name, delay) {
  clearTimeout(timer);
  if (name === pointedAt) return;
  timer = window.setTimeout(() => explain(name), delay);
}

/** @param {HTMLElement | undefined} name @returns {Promise<boolean>} Whether it has a card. */
async function explain(name) {
  pointedAt = name;
  // Without its card a name is still a link, and a term still has its title.
  const shown = popup().then(({ show }) => show(name, () => name === pointedAt));
  return shown.catch(() => false);
}

/** @param {MouseEvent} event */
async function clicked(event) {
  const target = /** @type {Element} */ (event.target);
  const [name, link] = [nameAt(target), target.closest("a")];
  const take = () => {
    // Caught on the way down, before instant navigation sees the link.
    event.preventDefault();
    event.stopPropagation();
  };
  // A tap on a name inside a button is the button's.
  if (name?.matches(NAMES) && (firstTap || !link) && !target.closest("button")) {
    firstTap = false;
    if (link) take();
    clearTimeout(timer);
    if (!(await explain(name)) && name === pointedAt) link?.click();
    return;
  }
  if (link || !target.closest(".gw-popup")) pointAt(undefined, 0);
  const place = placeInBook(link);
  const elsewhere =
    event.ctrlKey || event.metaKey || event.shiftKey || link?.matches("[data-leaves]");
  if (!link || !place || elsewhere) return;
  const keepsItsPlace = place.includes("/compendium/") ? ".gw-tool" : ".gw-tool, [data-compendium]";
  if (!document.querySelector(keepsItsPlace)) return;
  take();
  const opened = import("./drawer.js").then(({ openDrawer }) => openDrawer(place, link));
  if (!(await opened.catch(() => false))) location.assign(link.href);
}

/** @param {boolean} open */
function showManual(open) {
  const [button, manual] = [".gw-manual-button", ".gw-manual"].map((s) =>
    document.querySelector(s),
  );
  if (!(button instanceof HTMLElement && manual) || manual.hasAttribute("data-open") === open)
    return;
  const hadFocus = manual.contains(document.activeElement);
  manual.toggleAttribute("data-open", open);
  button.ariaExpanded = String(open);
  if (open) /** @type {HTMLElement} */ (manual.lastElementChild).focus({ preventScroll: true });
  else if (hadFocus) button.focus();
}

function showNamedPartOfManual() {
  const named = document.getElementById(location.hash.slice(1));
  if (!named?.closest(".gw-manual")) return;
  showManual(true);
  named.scrollIntoView();
}

export function watchNames() {
  document.addEventListener("pointerover", ({ target, pointerType }) => {
    if (pointerType === "touch") return;
    // The delay also lets the pointer cross to the card itself.
    const onCard = /** @type {Element} */ (target).closest?.(".gw-popup");
    pointAt(onCard ? pointedAt : nameAt(target), HOVER_MS);
  });
  document.addEventListener("focusin", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (target.matches(":focus-visible") && !target.closest(".gw-popup"))
      pointAt(nameAt(target), 0);
  });
  document.addEventListener("pointerdown", ({ target, pointerType }) => {
    firstTap = pointerType === "touch" && nameAt(target) !== pointedAt;
  });
  document.addEventListener("keydown", (event) => {
    firstTap = false;
    if (event.key !== "Escape") return;
    // With a card open, Escape must not also close the dialog under it.
    if (document.querySelector(".gw-popup")) event.preventDefault();
    else if (!document.querySelector("dialog[open]")) showManual(false);
    pointAt(undefined, 0);
  });
  document.addEventListener("click", clicked, { capture: true });
  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const button = target.closest(".gw-manual-button, .gw-manual .gw-drawer-close");
    if (button) showManual(button.ariaExpanded === "false");
  });
  onEveryAddress(showNamedPartOfManual);
}

/** For each new page. */
export function prepareCards() {
  pointAt(undefined, 0);
  showNamedPartOfManual();
  for (const name of document.querySelectorAll('[data-of][data-field$=".name"]')) {
    if (!(name instanceof HTMLElement) || name.closest("h1, h2, h3, button")) continue;
    const named = name.closest("a") ?? Object.assign(name, { tabIndex: 0 });
    named.dataset.card = `${name.dataset.of}.${name.dataset.field?.replace(/\.name$/, "")}`;
  }
  const compendium = document.querySelector("[data-compendium]");
  if (!(compendium instanceof HTMLElement)) return;
  import("../compendium/index.js")
    .then(({ openCompendium }) => openCompendium(compendium))
    .catch((fault) => {
      const place = document.createElement("div");
      compendium.prepend(place);
      showFailure(place, fault);
    });
}
