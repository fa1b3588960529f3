// The dialog in which the reader says who is who, and whose version stays.

import { button } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { openDialog } from "../../controls/dialog.js";
import { segmented, selectField } from "../../controls/fields.js";
import { report } from "../../controls/notice.js";
import { html, nothing } from "../../lit.js";
import { linkStyle } from "../../runtime/site.js";
import { kinds, MOMENT, words } from "../words.js";

/** @typedef {import("./index.js").Visit} Visit */
/** @typedef {py.campaign.arrivals.Meeting} Meeting */

/** @param {Visit} visit @param {import("./index.js").Arrival} arrival */
export async function introduce(visit, { from, campaign }) {
  await linkStyle("app/campaign/arrivals/style.css");
  const joins = from === "rehearsal";
  let comparing = Promise.resolve();
  const answer = await openDialog(
    joins ? captions.join : words.known_already,
    ({ close, update }) => {
      /** @param {Meeting} meeting @param {string} ours */
      const identify = ({ id }, ours) => {
        if (ours) visit.same[id] = ours;
        else delete visit.same[id];
        delete visit.choices[id];
        comparing = comparing.then(() => visit.meet().catch(report)).then(update);
      };
      /** @param {Meeting} meeting */
      const person = (meeting) => {
        const card = visit.known.get(meeting.ours)?.card;
        return html`<section class="gw-card gw-meeting" data-meeting=${meeting.kind}>
          <header><h3>${meeting.name}</h3><span class="gw-hint">${kinds.get(meeting.kind)?.name}</span>
            ${card && card.campaign !== campaign ? html`<span class="gw-chip">${words.in_other_campaign}</span>` : nothing}
          </header>
          ${whoIsThis(visit, meeting, (ours) => identify(meeting, ours))}
          ${verdict(visit, meeting, update)}
        </section>`;
      };
      return html`<p>${joins ? words.joining_hint : words.known_hint}</p>
        ${visit.meetings.map(person)}
        <div class="gw-row">
          ${button(joins ? captions.join : words.go_on, () => close(true), { look: "primary", name: "confirm" })}
          ${button(captions.cancel, () => close())}
        </div>`;
    },
  );
  await comparing;
  return answer === true;
}

/** @param {Visit} visit @param {Meeting} meeting @param {(ours: string) => void} identify */
function whoIsThis(visit, meeting, identify) {
  const cards = visit.mayBe(meeting);
  if (!cards.length)
    return meeting.ours ? nothing : html`<p class="gw-hint">${words.somebody_new}</p>`;
  const choices = cards.map(({ id, title, changed }) => {
    const hasNamesake = cards.some((other) => other.id !== id && other.title === title);
    return { id, name: hasNamesake ? `${title} (${MOMENT.format(changed)})` : title };
  });
  const all = [{ id: "", name: words.somebody_new }, ...choices];
  return selectField(words.who_is_this, meeting.ours, all, identify, { name: "who" });
}

/** @param {Visit} visit @param {Meeting} meeting @param {() => void} update */
function verdict({ choices }, { id, name, ours, differences }, update) {
  if (!ours) return nothing;
  if (!differences.length) return html`<p class="gw-hint">${words.no_difference}</p>`;
  /** @type {import("../../controls/fields.js").Choice<Visit["choices"][string]>[]} */
  const sides = [
    { id: "ours", name: words.keep_ours },
    { id: "theirs", name: words.take_theirs },
    { id: "both", name: words.keep_both },
  ];
  /** @param {Visit["choices"][string]} side */
  const choose = (side) => {
    choices[id] = side;
    update();
  };
  return html`<div class="gw-differences"><span class="gw-hint">${words.ours_to_theirs}</span>
      ${differences.map((line) => html`<div>${line}</div>`)}</div>
    ${segmented(name, choices[id] ?? "ours", sides, choose, { name: "side" })}`;
}
