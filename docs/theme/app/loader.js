/** Brings in the code of the tools that a page shows, and no other. */

import { linkStyle, words } from "./site.js";

/** @param {ParentNode} root */
export function loadTools(root = document) {
  for (const element of root.querySelectorAll("[data-tool]")) {
    const name = element.getAttribute("data-tool") ?? "";
    if (/^[a-z0-9-]+$/.test(name)) loadTool(name).catch((fault) => showFailure(element, fault));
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
