// The list of campaigns: make, rename, switch, export, import, delete.

import { button, fileButton } from "../../controls/buttons.js";
import { captions } from "../../controls/captions.js";
import { askText, openDialog } from "../../controls/dialog.js";
import { notify, report } from "../../controls/notice.js";
import { html, nothing } from "../../lit.js";
import { packsKey } from "../../storage/active-packs.js";
import { CAMPAIGNS_KEY, changeCampaigns, readCampaigns } from "../../storage/campaigns.js";
import { allCards, randomId, transact } from "../../storage/library.js";
import { store } from "../../storage/store.js";
import { under } from "../../storage/writing.js";
import { backUp } from "../backups/back-up.js";
import { restore } from "../backups/restore.js";
import { draftAt } from "../drafts.js";
import { JOURNAL } from "../journal.js";
import { campaignName, words } from "../words.js";

/** @typedef {import("../../storage/campaigns.js").Campaign} Campaign */

/** A window that was still playing in an erased campaign may have stored a save there since. */
async function listStrays() {
  const [{ list }, cards] = [await readCampaigns(), await allCards()];
  const stray = cards.find((card) => !card.erased && !list.some(({ id }) => id === card.campaign));
  if (!stray) return;
  const found = { id: stray.campaign, name: stray.title };
  await changeCampaigns((all) => ({ ...all, list: [...all.list, found] }));
}

export async function manageCampaigns() {
  await listStrays().catch(report);
  let campaigns = await readCampaigns();
  let stopWatching = () => {};
  /** @param {import("../../controls/dialog.js").Dialog} dialog */
  const body = ({ close }) => {
    /** @param {() => Promise<unknown>} task */
    const leaveFor = (task) => {
      close();
      return task().catch(report);
    };
    /** @param {Campaign} campaign */
    const row = (campaign) => {
      const open = () => changeCampaigns((all) => ({ ...all, current: campaign.id }));
      const isCurrent = campaign.id === campaigns.current;
      /**
       * @param {"rename" | "export" | "delete"} name
       * @param {import("../../controls/icons.js").IconName} icon
       * @param {(campaign: Campaign) => Promise<unknown>} run
       */
      const action = (name, icon, run) => {
        const label = `${captions[name]}: ${campaignName(campaign)}`;
        return button(label, () => run(campaign).catch(report), { icon, bare: true, name });
      };
      return html`<div role="listitem" data-campaign=${campaign.id}>
        <button class="gw-saves__name" data-action="open" aria-current=${isCurrent || nothing}
          @click=${() => leaveFor(open)}><strong>${campaignName(campaign)}</strong></button>
        <span class="gw-saves__actions">${action("rename", "edit", rename)}
          ${action("export", "download", backUp)}${action("delete", "bin", askToErase)}</span>
      </div>`;
    };
    return html`<p class="gw-hint">${words.campaigns_hint}</p>
      <div class="gw-saves" role="list">${campaigns.list.map(row)}</div>
      <div class="gw-row">
        ${button(words.new_campaign, () => leaveFor(make), { icon: "plus", look: "primary", name: "new" })}
        ${fileButton(captions.import, ([file]) => leaveFor(() => restore(file)), { name: "import" })}
      </div>`;
  };
  await openDialog(words.campaigns, body, {
    onOpen({ update }) {
      stopWatching = store.onChange(async () => {
        campaigns = await readCampaigns();
        update();
      });
    },
  });
  stopWatching();
}

async function make() {
  const name = await askText(words.name_it, "");
  if (name === undefined) return;
  const id = randomId();
  await changeCampaigns(({ list }) => ({ current: id, list: [...list, { id, name }] }));
}

/** @param {Campaign} campaign */
async function rename({ id, name: old }) {
  const name = await askText(words.name_it, old);
  if (name === undefined) return;
  await changeCampaigns(({ current, list }) => ({
    current,
    list: list.map((each) => (each.id === id ? { ...each, name } : each)),
  }));
}

/** @param {Campaign} campaign */
async function askToErase(campaign) {
  const sure = await openDialog(
    campaignName(campaign),
    ({ close }) => html`<p>${words.erase_campaign_question}</p>
      <div class="gw-row">
        ${button(captions.export, () => backUp(campaign).catch(report), { icon: "download" })}
        ${button(captions.erase, () => close(true), { look: "danger", name: "erase" })}
        ${button(captions.cancel, () => close())}
      </div>`,
  );
  if (!sure) return;
  const moved = await erase(campaign.id);
  if (moved.length) notify(words.moved_on, { details: moved });
}

/** A record that another campaign's saves refer to moves there. @param {string} id */
const erase = (id) =>
  transact(async (writing) => {
    const mark = (await store.text(CAMPAIGNS_KEY)) ?? "";
    const { current, list } = await readCampaigns();
    writing.expected.push({ table: "values", key: CAMPAIGNS_KEY, mark });
    writing.set(CAMPAIGNS_KEY, { current, list: list.filter((each) => each.id !== id) });

    const cards = new Map((await allCards()).map((card) => [card.id, card]));
    const staying = [...cards.values()].filter((card) => card.campaign !== id);
    const homes = new Map(staying.map((card) => [card.id, card.campaign]));
    for (const [whose, campaign] of homes) {
      for (const other of cards.get(whose)?.references ?? []) {
        if (!homes.has(other)) homes.set(other, campaign);
      }
    }
    const own = [...cards.values()].filter((card) => card.campaign === id);
    for (const card of own) {
      const campaign = homes.get(card.id);
      if (campaign) writing.change(card, { campaign });
      else writing.erase(card);
    }

    writing.remove("log", ...under(JOURNAL + id));
    writing.tidy(JOURNAL + id);
    const drafts = (await store.keys()).filter((key) => draftAt(key)?.campaign === id);
    for (const key of [packsKey(id), ...drafts]) writing.remove("values", key);
    return own.filter((card) => homes.has(card.id) && !card.erased).map(({ title }) => title);
  });
