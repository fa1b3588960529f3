/** Brings in the code of the tools that a page shows, and no other. */

import { linkStyle, words } from "./site.js";

export function loadTools() {
  muteAbsentTools();
  for (const element of document.querySelectorAll("[data-tool]")) {
    const name = element.getAttribute("data-tool") ?? "";
    if (/^[a-z0-9-]+$/.test(name)) loadTool(name).catch((fault) => showFailure(element, fault));
  }
}

/** Style sheets outlive their page, where one tool's class names could meet another's. */
function muteAbsentTools() {
  for (const link of document.querySelectorAll("link")) {
    const name = /\/app\/tools\/([a-z0-9-]+)\/style\.css$/.exec(link.href)?.[1];
    if (name) link.media = document.querySelector(`[data-tool="${name}"]`) ? "all" : "not all";
  }
}

/** @param {string} name */
function loadTool(name) {
  return Promise.all([
    linkStyle(`app/tools/${name}/style.css`),
    import(`./tools/${name}/index.js`),
  ]);
}

/**
 * A browser remembers a module that failed to load, so only a reload can try it again.
 * @param {Element} place
 * @param {unknown} fault
 */
export function showFailure(place, fault) {
  console.error(fault);
  linkStyle("app/python-status.css");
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
