/** What the reader sees of it: a line in the footer and on the downloads page, and a banner. */

import { linkStyle, onEveryPage, words } from "../site.js";

const READY_SHOWN_MS = 5000;
const STYLE = "app/runtime/install/style.css";

/** @typedef {"saving" | "ready" | "paused" | "failed" | "unavailable"} State */

/** @type {{state: State, save?: () => void} | undefined} */
let current;
/** The browser's offer to put the site on the home screen. @type {{prompt(): void} | undefined} */
let installPrompt;
let updateOffered = false;

/** @param {string} tag @param {object} properties @param {(Node | string)[]} children */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {string} label @param {() => void} onclick */
export const button = (label, onclick, className = "gw-button") =>
  element("button", { type: "button", className, onclick }, label);

/** @param {State} state @param {() => void} [save] starts the download, where it waits for a word */
export async function showState(state, save) {
  if (state === current?.state) return;
  const justSaved = current?.state === "saving" && state === "ready";
  current = { state, save };
  await linkStyle(STYLE);
  draw();
  document.documentElement.dataset.offline = current.state;
  if (justSaved) {
    const note = await banner(words.offline_ready);
    setTimeout(() => note.remove(), READY_SHOWN_MS);
  }
}

/** @param {() => void} reload */
export async function offerUpdate(reload) {
  if (updateOffered) return;
  updateOffered = true;
  const offer = await banner(
    words.update_ready,
    button(words.reload, reload, "gw-button gw-button--primary"),
    button(words.update_later, () => offer.remove()),
  );
}

/** @param {string} text @param {HTMLElement[]} buttons */
export async function banner(text, ...buttons) {
  await linkStyle(STYLE);
  document.querySelector(".gw-site-news")?.remove();
  const box = element("div", { className: "gw-site-news", role: "status" });
  document.body.append(box);
  // A live region is read out only if it was there before its words.
  setTimeout(() => box.append(element("span", {}, text), ...buttons), 100);
  return box;
}

function draw() {
  if (!current) return;
  const { state, save } = current;
  for (const old of document.querySelectorAll(".gw-offline")) old.remove();
  for (const place of document.querySelectorAll(".md-footer-meta__inner, [data-offline-status]")) {
    const inFooter = !place.hasAttribute("data-offline-status");
    if (inFooter && state === "unavailable") continue;
    const line = element(
      "p",
      { className: "gw-offline" },
      element("span", {}, words[`offline_${state}`]),
    );
    line.dataset.state = state;
    if (save) line.append(button(words.offline_save, save));
    if (installPrompt && !inFooter) line.append(button(words.install, install));
    place.append(line);
  }
}

function install() {
  installPrompt?.prompt();
  installPrompt = undefined;
  draw();
}

onEveryPage(draw);
addEventListener("beforeinstallprompt", (event) => {
  installPrompt = event;
  draw();
});
// Asks the browser not to clear the saves when it runs short of room. It may refuse.
addEventListener("appinstalled", () => navigator.storage?.persist?.());
