// Puts what the reader's packs change in place of what the page was built with.

import { html, nothing, render } from "../../lit.js";
import { Refused } from "../../runtime/bridge.js";
import { linkStyle, pageUrl } from "../../runtime/site.js";
import { askWithPacks } from "../pack-list.js";
import { listing, mark } from "./listing.js";

const SOURCES = ["constant", "field", "describe", "listing", "switch", "adventures"];

/** What each redrawn element held as built. @type {Map<HTMLElement, Node[]>} */
const built = new Map();

/** @param {HTMLElement[]} elements */
export async function redraw(elements) {
  const [answer] = await Promise.all([
    ask(elements),
    linkStyle("app/campaign/homebrew/homebrew.css"),
  ]);
  // The reader may have moved on to another page while Python was answering.
  if (elements.length && !elements[0].isConnected) return;
  restore();
  if (!answer) return;
  const { words, changes, broken } = answer;
  for (const [place, element] of elements.entries()) {
    if (changes[place] !== null) replace(element, changes[place], words);
  }
  if (broken || built.size) tell(broken ? words.page_broken : words.page_follows, words);
  const target = document.getElementById(location.hash.slice(1));
  if (target?.closest("[data-homebrew]")) target.scrollIntoView();
}

/**
 * @param {HTMLElement[]} elements
 * @returns {Promise<Omit<py.campaign.Redrawn, "words"> & {words: Record<string, string>} | null>}
 */
async function ask(elements) {
  const places = elements.map(({ dataset }) => {
    const source = SOURCES.find((each) => each in dataset) ?? "";
    const only = dataset.only?.split(" ");
    const notes = dataset.notes !== "off";
    return { source, path: dataset[source], game: dataset.of, form: dataset.form, only, notes };
  });
  try {
    return places.length ? await askWithPacks("homebrew", { places }) : null;
  } catch (fault) {
    if (!(fault instanceof Refused)) throw fault;
    return { words: { page_broken: fault.message }, changes: places.map(() => null), broken: true };
  }
}

function restore() {
  for (const [element, children] of built) {
    element.replaceChildren(...children);
    element.removeAttribute("title");
    delete element.dataset.homebrew;
  }
  built.clear();
  document.querySelector(".gw-homebrew-note")?.remove();
}

/** @param {HTMLElement} element @param {NonNullable<py.campaign.Redrawn["changes"][0]>} change @param {Record<string, string>} words */
function replace(element, change, words) {
  built.set(element, [...element.childNodes]);
  element.dataset.homebrew = "";
  if (typeof change === "string") {
    element.textContent = change;
    element.title = words.homebrew_means;
    return;
  }
  if ("html" in change) {
    element.innerHTML = change.html;
    for (const link of element.querySelectorAll("a:not([href^='#'])")) {
      link.setAttribute("href", pageUrl(link.getAttribute("href") ?? ""));
    }
    return;
  }
  const fresh = document.createDocumentFragment();
  const drawn = "readings" in change ? houseRule(change, words) : listing(element, change, words);
  render(drawn, fresh);
  element.replaceChildren(fresh);
}

/** The twin of `macros/templates/house_rule.html`. @param {py.campaign.DrawnSwitch} rule @param {Record<string, string>} words */
function houseRule({ name, text, readings, chosen }, words) {
  return html`<p class="gw-box-title"><span class="gw-kicker">${words.house_rule}</span>
      ${name}${mark("homebrew", words)}</p>
    ${text ? html`<p>${text}</p>` : nothing}
    <ul>
      ${readings.map(
        ([id, title, note]) =>
          html`<li data-reading=${id} aria-current=${id === chosen ? "true" : nothing}>
            <strong>${title}</strong>
            ${id === chosen ? html`<span class="gw-chip">${words.in_force}</span>` : nothing}
            ${note ? html`<span class="gw-note">${note}</span>` : nothing}
          </li>`,
      )}
    </ul>
    <p class="gw-web-only"><a href=${pageUrl("campaign/#house-rules")}>${words.choose_reading}</a></p>`;
}

/** @param {string} message @param {Record<string, string>} words */
function tell(message, words) {
  const note = Object.assign(document.createElement("p"), { className: "gw-homebrew-note" });
  const link = html`<a class="gw-web-only" href=${pageUrl("campaign/#packs")}>${words.to_packs}</a>`;
  render(html`${message} ${words.to_packs ? link : nothing}`, note);
  document.querySelector(".md-content h1")?.after(note);
}
