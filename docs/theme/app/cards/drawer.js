// Shows a section of the book or an entry beside a tool, so that looking it up leaves nothing.

import { followPacks } from "../campaign/homebrew/follow.js";
import { html, render } from "../lit.js";
import { linkStyle, onEveryPage, pageUrl, pathOf } from "../runtime/site.js";
import { cardView, useLinks } from "./card.js";
import { openLibrary, payloadOf } from "./library.js";

/** @type {HTMLDialogElement | undefined} */
let drawer;
let openedOn = "";
/** @type {HTMLElement | undefined} */
let opener;

onEveryPage(() => location.pathname !== openedOn && drawer?.close());
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || event.defaultPrevented || !drawer?.open) return;
  // Or else a dialog under the drawer would close with it.
  event.preventDefault();
  drawer.close();
});

/** 1 to 3 for a heading, and more for anything else. @param {Element} element */
const rankOf = (element) => Number(/^H([1-3])$/.exec(element.tagName)?.[1] ?? 9);

/**
 * The heading over `id` with all that stands under it, or a glossary's one term.
 * @param {DocumentFragment} chapter
 * @param {string} id
 */
function sectionOf(chapter, id) {
  const named = chapter.getElementById(id);
  if (!named) return undefined;
  if (named.matches("dt"))
    return [named, ...(named.nextElementSibling ? [named.nextElementSibling] : [])];
  const blocks = [...chapter.children];
  const at = blocks.findIndex((block) => block.contains(named));
  const start = Math.max(
    0,
    blocks.findLastIndex((block, n) => n <= at && rankOf(block) < 9),
  );
  const end = blocks.findIndex((block, n) => n > at && rankOf(block) <= rankOf(blocks[start]));
  return blocks.slice(start, end < 0 ? undefined : end);
}

/** Makes a chapter's links and ids fit for another page. @param {Element} text @param {string} page */
function transplant(text, page) {
  for (const link of text.querySelectorAll(".headerlink")) link.remove();
  for (const link of text.querySelectorAll("a[href]")) {
    const address = new URL(link.getAttribute("href") ?? "", pageUrl(page)).href;
    const path = pathOf(address);
    link.setAttribute("href", path === undefined ? address : pageUrl(path));
  }
  for (const named of text.querySelectorAll(":is(h1, h2, h3, dt, [data-row])[id]")) {
    named.id = `rule-${named.id}`;
  }
}

/** @typedef {{title: string, onward: string, text: HTMLElement}} Contents */

/** @param {string} path @param {import("./library.js").Library} library @returns {Promise<Contents | undefined>} */
async function passageAt(path, { words }) {
  const [page, id] = path.split("#");
  const chapters = /** @type {Record<string, string>} */ (await payloadOf(page.split("/")[0]));
  const chapter = document.createElement("template");
  chapter.innerHTML = chapters[page] ?? "";
  const title = chapter.content.querySelector("h1")?.firstChild?.textContent ?? "";
  const blocks = sectionOf(chapter.content, id);
  if (!blocks) return undefined;
  const text = document.createElement("div");
  text.append(...blocks);
  transplant(text, page);
  return { title, onward: words.open_page, text };
}

/** @param {string} path @param {import("./library.js").Library} library @returns {Promise<Contents | undefined>} */
async function entryAt(path, library) {
  const card = library.cardAt(path);
  if (!card) return undefined;
  await linkStyle("app/cards/style.css");
  const text = document.createElement("div");
  const uses = html`<p class="gw-row" @click=${() => drawer?.close()}>${useLinks(card, library)}</p>`;
  render(cardView(card, library, uses), text);
  return { title: library.index.games[card.game], onward: library.words.in_compendium, text };
}

/**
 * @param {string} path such as `kosmos/wounds/#shock` or `kosmos/compendium/#gear-knife`
 * @param {HTMLElement} link gets the focus back
 * @returns {Promise<boolean>} False if the book has no such place.
 */
export async function openDrawer(path, link) {
  const [game, page, hash] = path.split("/");
  const library = await openLibrary();
  const contents = await (page === "compendium" ? entryAt : passageAt)(path, library);
  if (!contents) return false;
  const [{ title, onward, text }, { words }] = [contents, library];

  if (!drawer?.contains(link)) opener = link;
  drawer?.remove();
  const own = Object.assign(document.createElement("dialog"), {
    className: "gw-drawer md-typeset",
  });
  [drawer, openedOn] = [own, location.pathname];
  own.dataset.game = game;
  own.ariaLabel = title;
  own.onclose = () => {
    own.remove();
    opener?.focus({ preventScroll: true });
    followPacks();
  };
  own.onpointerdown = ({ target }) => target === own && own.close();
  render(
    html`<div class="gw-drawer-head">
        <b>${title}</b>
        <a href=${pageUrl(path)} data-leaves>${onward}</a>
        <button type="button" class="gw-drawer-close" aria-label=${words.close} @click=${() => own.close()}>×</button>
      </div>
      <div class="gw-drawer-body" tabindex="0" autofocus>${text}</div>`,
    own,
  );
  // Only another modal dialog can lie over one, and then the tray is out of reach.
  const overDialog = Boolean(document.querySelector(":modal"));
  for (const die of overDialog ? text.querySelectorAll("button") : []) die.disabled = true;
  document.body.append(own);
  if (overDialog) own.showModal();
  else own.show();
  const row = text.querySelector(`[data-row]#rule-${CSS.escape(hash.slice(1))}`);
  row?.classList.add("gw-rolled");
  row?.scrollIntoView({ block: "center" });
  followPacks();
  return true;
}
