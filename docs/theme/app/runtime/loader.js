/** Brings in the code of the tools that a page shows, and no other. */

import { assetUrl, linkStyle, words } from "./site.js";

/** The folders of the tools that have been shown since the site was loaded. @type {Set<string>} */
const loaded = new Set();

const styleOf = (/** @type {string} */ folder) => `app/${folder}/style.css`;

export function loadTools() {
  muteAbsentTools();
  for (const element of document.querySelectorAll("[data-tool]")) {
    const folder = element.getAttribute("data-folder") ?? "";
    loaded.add(folder);
    Promise.all([linkStyle(styleOf(folder)), import(`../${folder}/index.js`)]).catch((fault) =>
      showFailure(element, fault),
    );
  }
}

/** Style sheets outlive their page, where one tool's class names could meet another's. */
function muteAbsentTools() {
  for (const folder of loaded) {
    const address = assetUrl(styleOf(folder));
    const link = [...document.querySelectorAll("link")].find(({ href }) => href === address);
    if (link) link.media = document.querySelector(`[data-folder="${folder}"]`) ? "all" : "not all";
  }
}

/**
 * A browser remembers a module that failed to load, so only a reload can try it again.
 * @param {Element} place
 * @param {unknown} fault
 */
export function showFailure(place, fault) {
  console.error(fault);
  linkStyle("app/runtime/python-status.css");
  const message = Object.assign(document.createElement("div"), {
    role: "alert",
    textContent: words.code_missing,
  });
  const button = Object.assign(document.createElement("button"), {
    className: "gw-button gw-button--primary",
    textContent: words.reload,
    onclick: () => location.reload(),
  });
  const box = Object.assign(document.createElement("div"), { className: "gw-start-failed" });
  box.append(message, button);
  place.replaceChildren(box);
}
