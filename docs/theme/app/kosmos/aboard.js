// What the ship fight and the voyage add to the fight tracker: drafts, ships and their saves.

import { notify } from "../controls/notice.js";
import { nothing } from "../lit.js";
import { openStored } from "../storage/exchange.js";
import { KosmosFight } from "./fight/index.js";
import { lastChance } from "./fight/next-action.js";
import { heldRolls } from "./held-rolls.js";

export class AboardTool extends KosmosFight {
  /**
   * Changes a form's draft.
   * @param {{id: string, key: string}} form
   * @param {object} changes
   * @param {string[]} [resets] Fields that go back to their defaults.
   */
  draft({ id, key }, changes, resets = []) {
    const { session } = this;
    return session.inTurn(() => {
      const { drafts } = session.options;
      const draft = { ...(drafts?.[id]?.key === key ? drafts[id] : {}), ...changes, key };
      for (const name of resets) delete draft[name];
      return session.setOptions({ drafts: { ...drafts, [id]: draft } });
    });
  }

  /** Sends a form's command as it stands once every edit before it has been answered.
   * @param {any} form */
  submit(form) {
    const { session } = this;
    return session.inTurn(async () => {
      const { command } = (formIn(this.view, form.id) ?? form).submit;
      const { options } = session;
      session.options = { ...options, drafts: this.draftsAfter(form.id) };
      let done = false;
      try {
        done = Boolean(await session.perform(command));
      } finally {
        if (!done) session.options = options;
      }
      return done;
    });
  }

  /** A form that has been sent starts afresh, but stays on the kind of thing that it was for.
   * @param {string} id */
  draftsAfter(id) {
    const { drafts } = this.options;
    const { key, ware, way } = drafts?.[id] ?? {};
    return { ...drafts, [id]: { key, ware, way } };
  }

  /** The roll or the death that play waits for, if any. */
  decision() {
    const { held, last_chance } = this.view;
    if (held) return heldRolls(held, (command) => this.send(command));
    return last_chance ? lastChance(this, last_chance) : nothing;
  }

  /** @param {string} side @returns {Promise<boolean | undefined>} */
  async addSavedShip(side) {
    const save = await this.pickSave("kosmos-ship", this.words.saved_ship);
    return save && this.send({ do: "add_ship", saved: save.state, source: save.id, side });
  }

  /** A saved ship may have changed meanwhile, so its changes are taken in before it is written. */
  async carryBack() {
    const missing = [];
    for (const { id, ship, name } of this.view.sources) {
      const stored = ship ? await this.session.inTurn(() => openStored(id)) : null;
      if (stored) await this.session.inTurn(() => this.session.addPacks(stored.save.packs));
      if (stored && !(await this.send({ do: "sync", ship, saved: stored.save.state }))) return;
      const written = await this.updateSave(id, "carry_back", { id });
      if (written === undefined) return;
      if (!written) missing.push(name);
    }
    if (missing.length) notify(this.words.sheets_missing, { details: missing, alarm: true });
    else notify(this.words.carried_back);
  }
}

/** @param {any} view @param {string} id */
function formIn(view, id) {
  const forms = [view.order, view.entry, view.loading, view.editor?.quick, ...(view.forms ?? [])];
  return forms.find((form) => form?.id === id);
}
