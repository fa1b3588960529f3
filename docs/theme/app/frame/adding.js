// The banner for an address that ends in `#add=kind.id`: a compendium's way of bringing an entry.

import { actionButton } from "../controls/actions.js";
import { button } from "../controls/buttons.js";
import { captions } from "../controls/captions.js";
import { notify, report } from "../controls/notice.js";
import { html, nothing } from "../lit.js";

/** @typedef {import("./saved-tool.js").SavedTool} Tool */

/** The last answer, and the state that it was for. @type {WeakMap<Tool, {entry: string, state: unknown, offer?: py.frame.Addition}>} */
const asked = new WeakMap();

const wanted = () => /^#add=(.+)/.exec(location.hash)?.[1];

/** @param {Tool} tool */
function dismiss(tool) {
  history.replaceState(history.state, "", location.href.split("#")[0]);
  tool.update();
}

/** Asks again whenever the save changes or another one is opened. @param {Tool} tool @param {string} entry */
function offerOf(tool, entry) {
  const { session } = tool;
  const last = asked.get(tool);
  if (last?.entry === entry && last.state === session.save.state) return last.offer;
  const now = {
    entry,
    state: session.save.state,
    offer: /** @type {py.frame.Addition | undefined} */ (undefined),
  };
  asked.set(tool, now);
  session.inTurn(async () => {
    const args = { entry };
    const answer = await session.request("ask", { question: "addition", args }).catch(report);
    now.offer = /** @type {py.frame.Addition | undefined} */ (answer);
    if (!answer) dismiss(tool);
  });
  return undefined;
}

/** @param {Tool} tool */
export function additionBanner(tool) {
  const entry = wanted();
  const offer = entry && offerOf(tool, entry);
  if (!offer) return nothing;
  /** @type {import("../controls/actions.js").Sender} */
  const once = {
    async send(command) {
      // A second tap finds the address already cleared.
      if (!wanted()) return false;
      dismiss(tool);
      return tool.send(command);
    },
  };
  const after = () => notify(`${captions.entry_added}: ${offer.name}`);
  const [{ why_not }] = offer.actions;
  const open = offer.actions.filter((action) => !action.why_not);
  return html`<div class="gw-banner" data-banner="add" role="status">
    <span><strong>${offer.name}</strong> → ${tool.session.title}.
      ${open.length ? nothing : why_not} ${captions.add_elsewhere}</span>
    ${open.map((action, place) => actionButton(once, action, { look: place ? undefined : "primary", after }))}
    ${button(captions.cancel, () => dismiss(tool), { look: "quiet", name: "do-not-add" })}
  </div>`;
}
