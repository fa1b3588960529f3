/** Tells screen readers of results, from a region that is in the page before the first of them. */

const region = document.createElement("div");
region.className = "gw-visually-hidden gw-roll-announcer";
region.setAttribute("aria-live", "polite");
document.body.append(region);

/** A new node each time, so that the same result twice is read twice. @param {string} text */
export function announce(text) {
  region.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}
