// Shows a section of the book beside a tool, so that looking a rule up leaves nothing.

import { followPacks } from "../campaign/homebrew/follow.js";
import { html, render } from "../lit.js";
import { onEveryPage, pageUrl, pathOf } from "../runtime/site.js";
import { openLibrary, payloadOf } from "./library.js";

/** @type {HTMLDialogElement | undefined} */
let drawer;
let openedOn = "";
/** @type {HTMLElement | undefined} */
let opener;

onEveryPage(() => location.pathname !== openedOn && drawer?.close());
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.defaultPrevented) drawer?.close();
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

/**
 * @param {string} path such as `kosmos/wounds/#shock`
 * @param {HTMLElement} link gets the focus back
 * @returns {Promise<boolean>} False if the book has no such place.
 */
export async function openDrawer(path, link) {
  const [page, id] = path.split("#");
  const game = page.split("/")[0];
  const [{ words }, chapters] = await Promise.all([openLibrary(), payloadOf(game)]);
  const chapter = document.createElement("template");
  chapter.innerHTML = /** @type {Record<string, string>} */ (chapters)[page] ?? "";
  const title = chapter.content.querySelector("h1")?.firstChild?.textContent;
  const blocks = sectionOf(chapter.content, id);
  if (!blocks) return false;
  const text = document.createElement("div");
  text.append(...blocks);
  transplant(text, page);

  if (!drawer?.contains(link)) opener = link;
  drawer?.remove();
  const own = Object.assign(document.createElement("dialog"), {
    className: "gw-drawer md-typeset",
  });
  [drawer, openedOn] = [own, location.pathname];
  own.dataset.game = game;
  own.ariaLabel = title ?? "";
  own.onclose = () => {
    own.remove();
    opener?.focus({ preventScroll: true });
    followPacks();
  };
  own.onpointerdown = ({ target }) => target === own && own.close();
  render(
    html`<div class="gw-drawer-head">
        <b>${title}</b>
        <a href=${pageUrl(path)} data-leaves>${words.open_page}</a>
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
  const row = text.querySelector(`[data-row]#rule-${CSS.escape(id)}`);
  row?.classList.add("gw-rolled");
  row?.scrollIntoView({ block: "center" });
  followPacks();
  return true;
}
