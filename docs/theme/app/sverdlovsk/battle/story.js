// A mission on the board. `#mission=<id>` in the address opens one, and `&with=<id>` names its ship.

import { actionButton, field, filled } from "../../controls/actions.js";
import { button } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { notify } from "../../controls/notice.js";
import { html, nothing } from "../../lit.js";
import { pageUrl } from "../../runtime/site.js";
import { wholeSave } from "../../storage/exchange.js";
import { listSaves } from "../../storage/library.js";
import { paragraphs, signpost } from "../signpost.js";

/** @typedef {import("./index.js").SverdlovskBattle} Tool */

const SHIP = "sverdlovsk-ship";
/** `MOST_CANDIDATES` in Python. */
const MOST_CANDIDATES = 20;
const wide = matchMedia("(width >= 56em)");

/** Call it once the tool is connected. @param {Tool} tool */
export function receiveMission(tool) {
  const asked = new URLSearchParams(location.hash.slice(1));
  const mission = asked.get("mission");
  if (!mission) return;
  // A reload must not start it a second time.
  history.replaceState(history.state, "", location.href.split("#")[0]);
  openMission(tool, mission, asked.get("with") ?? "");
}

/** The named ship, or else all that the mission may choose from. @param {string} named */
async function candidates(named) {
  const cards = (await listSaves(SHIP)).filter(
    ({ id, deleted, damaged, rehearsal }) =>
      !(deleted || damaged || rehearsal) && (!named || id === named),
  );
  const ships = cards.slice(0, MOST_CANDIDATES).map(({ id }) => wholeSave(id, 0).catch(() => null));
  return (await Promise.all(ships)).filter((each) => each !== null);
}

/** As a new save, unless it is the unfinished battle on the screen. @param {Tool} tool @param {string} mission @param {string} [named] */
async function openMission(tool, mission, named = "") {
  const { session } = tool;
  const view = await session.inTurn(async () => {
    const { card } = session;
    const unfinished = tool.view.story?.mission === mission && tool.view.stage !== "over";
    if (unfinished && card && !card.rehearsal && (!named || card.references.includes(named)))
      return;
    const ships = await candidates(named);
    if (named && !ships.length) return notify(captions.not_found, { alarm: true });
    await session.openBlank();
    // The reader chose to stay with work that could not be stored.
    if (session.card || session.unsaved) return;
    const args = { mission, ships: ships.map(({ save }) => save.state), named: Boolean(named) };
    const launch = /** @type {py.sverdlovsk.battle.Launch} */ (
      await session.request("ask", { question: "mission", args })
    );
    const { action, to_port: label } = launch;
    if (action.why_not) {
      const run = () => location.assign(`${pageUrl("sverdlovsk/tools/port/")}#ship=${launch.ship}`);
      return notify(action.why_not, { alarm: true, action: { label, run } });
    }
    const ship = ships.find(({ card }) => card.id === launch.ship);
    if (ship) session.carry(ship.records);
    tool.map.followAgain();
    const done = await session.perform(ship ? filled(action, ship.save.state) : action.command);
    return done ? launch.view : undefined;
  });
  if (view && (await tool.send(view))) tool.bringIntoView();
}

/** For the empty board. @param {Tool} tool */
export function missionList(tool) {
  const { missions } = tool.view;
  if (!missions) return nothing;
  const buttons = missions.each.map(({ id, name }) =>
    button(name, () => openMission(tool, id), { name: `mission-${id}` }),
  );
  return html`<h2><a href=${pageUrl("sverdlovsk/adventures/")} data-leaves>${missions.title}</a></h2>
    <div class="gw-row">${buttons}</div>`;
}

/** Before the battle. @param {Tool} tool */
export function orders(tool) {
  const { story, briefing } = tool.view;
  if (!story?.orders) return nothing;
  const { briefing_title, choice, chosen, pay, consequences, advice, other_ship, ready_ship } =
    story.orders;
  const changeShip = async () => {
    const ship = await tool.pickSave(SHIP, other_ship.caption);
    if (ship) tool.send(filled(other_ship, ship.state));
  };
  return html`<div class="gw-stack gw-story" data-section="orders">
    <h2>${story.name}</h2>
    <details class="gw-story__briefing" ?open=${wide.matches}><summary>${briefing_title}</summary>${paragraphs(briefing)}</details>
    ${consequences.map((text) => html`<p class="gw-story__consequence">${text}</p>`)}
    <strong aria-hidden="true">${choice.caption}</strong>
    ${field(tool, choice)}
    <p aria-live="polite">${chosen} <strong>${pay}</strong></p>
    ${advice ? html`<p class="gw-hint">${advice}</p>` : nothing}
    <div class="gw-row">${button(other_ship.caption, changeShip, { icon: "folder", look: "quiet", name: other_ship.id })}
      ${ready_ship && actionButton(tool, ready_ship, { look: "quiet" })}</div>
  </div>`;
}

/** After it. @param {Tool} tool */
export function ending(tool) {
  const onward = tool.view.story?.onward;
  if (!onward) return null;
  const go = button(onward.go, () => openMission(tool, onward.mission, onward.ship), {
    name: "next-mission",
  });
  return html`<div class="gw-stack gw-story" data-section="ending">
    ${signpost(onward, tool.session.held.card.rehearsal ? nothing : go)}</div>`;
}
