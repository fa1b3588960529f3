// The way from the port to the crew's next mission.

import { html, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { signpost } from "../signpost.js";

/** @param {import("./index.js").PortTool} tool @param {py.sverdlovsk.port.Berth} berth */
export function storyCard(tool, { story, report, repairs }) {
  if (!story || report || tool.session.held.card.rehearsal) return nothing;
  const { mission, ship, go, title, advice } = story;
  const link = html`<a class="gw-button ${repairs || advice ? "" : "gw-button--primary"}" data-action="next-mission"
    href="${pageUrl("sverdlovsk/tools/battle/")}#${new URLSearchParams({ mission, with: ship })}">${go}</a>`;
  return html`<section class="gw-card gw-stack" data-section="story" aria-label=${title}>${signpost(story, link)}</section>`;
}
