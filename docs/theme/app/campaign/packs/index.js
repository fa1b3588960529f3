// The campaign's packs: files in and out, on and off, and the way into the editor.

import { button, fileButton } from "../../controls/buttons.js";
import { askText, confirmed } from "../../controls/dialog.js";
import { checkField } from "../../controls/fields.js";
import { dismissNotice, notify, report } from "../../controls/notice.js";
import { html, nothing, repeat } from "../../lit.js";
import { Refused } from "../../runtime/bridge.js";
import { download, upload } from "../../storage/files.js";
import { CampaignTool } from "../campaign-tool.js";
import { askWithPacks, takeBack } from "../pack-list.js";
import { Editor } from "./editor.js";
import { faultBox } from "./faults.js";
import { words } from "./words.js";

/** @typedef {"switch_on" | "switch_off" | "remove" | "bring_back" | "erase" | "export"} Op */

/** @extends {CampaignTool<py.campaign.packs.View>} */
class Packs extends CampaignTool {
  /** @type {Editor | null} */
  #editor = null;
  /** Why the last files were not taken in. @type {Refused | null} */
  #refusal = null;

  async look() {
    // A pack that was erased in another tab closes its editor.
    await this.#editor?.ask().catch((fault) => {
      this.#editor = null;
      report(fault);
    });
    return askWithPacks("packs", { op: "view" });
  }

  /** @param {string} message @param {Parameters<typeof takeBack>[0]} answer */
  #offerUndo(message, answer) {
    notify(message, {
      action: { label: words.undo, run: () => this.work(() => takeBack(answer)) },
    });
  }

  /** @param {File[]} chosen */
  #takeIn(chosen) {
    return this.work(async () => {
      this.#refusal = null;
      dismissNotice();
      // A folder cannot be read; Python then names it as an empty file.
      const files = await Promise.all(
        chosen.map((file) => upload(file).catch(() => ({ file: file.name, content: "" }))),
      );
      try {
        const answer = await askWithPacks("packs", { op: "take_in", files });
        this.#offerUndo(answer.news.join(" "), answer);
      } catch (fault) {
        if (!(fault instanceof Refused)) throw fault;
        this.#refusal = fault;
      }
    });
  }

  /** @param {Op} op @param {string} game @param {string} id */
  #do(op, game, id) {
    return this.work(async () => {
      dismissNotice();
      const answer = await askWithPacks("packs", { op, game, id });
      if (op === "remove") this.#offerUndo(words.pack_removed, answer);
      if ("file" in answer) download(answer.file, answer.text, "application/toml");
    });
  }

  /** @param {string} game */
  async #create(game) {
    const name = await askText(words.pack_name, "");
    if (name === undefined) return;
    await this.work(async () => {
      const { id } = await askWithPacks("packs", { op: "create", game, name });
      await this.#edit(game, id);
    });
  }

  /** @param {string} game @param {string} id */
  #edit(game, id) {
    const close = () => {
      this.#editor = null;
      this.paint();
      this.#focus(`[data-pack="${id}"] [data-action="edit"]`);
    };
    return this.work(async () => {
      const editor = new Editor(game, id, (task) => this.work(task), close);
      await editor.open();
      this.#editor = editor;
      this.paint();
      this.#focus(".gw-pack-editor h3");
    });
  }

  /** @param {string} selector */
  #focus(selector) {
    /** @type {HTMLElement | null} */ (this.querySelector(selector))?.focus();
  }

  /** @param {py.campaign.packs.View} view */
  draw({ games }) {
    if (this.#editor) return this.#editor.draw();
    /** @param {DragEvent} event */
    const drag = (event) => {
      event.preventDefault();
      this.toggleAttribute("data-dragging", event.type === "dragover");
      const files = event.type === "drop" ? [...(event.dataTransfer?.files ?? [])] : [];
      if (files.length) this.#takeIn(files);
    };
    const options = { multiple: true, name: "import-pack" };
    return html`<div class="gw-stack" @dragover=${drag} @dragleave=${drag} @drop=${drag}>
      <div class="gw-drop">
        <span>${words.drop}</span>
        ${fileButton(words.choose_files, (files) => this.#takeIn(files), options)}
      </div>
      ${this.#refusal ? faultBox(this.#refusal.message, this.#refusal.details) : nothing}
      <div class="gw-grid gw-pack-games">${games.map((game) => this.#game(game))}</div>
    </div>`;
  }

  /** @param {py.campaign.packs.GamePacks} game */
  #game({ id, name, packs, faults }) {
    const [present, removed] = [packs.filter((p) => !p.removed), packs.filter((p) => p.removed)];
    return html`<section class="gw-card gw-stack" data-game=${id}>
      <h3>${name}</h3>
      ${faults.length ? faultBox(words.broken, faults) : nothing}
      ${present.length ? nothing : html`<p class="gw-hint">${words.no_packs}</p>`}
      ${repeat(
        present,
        (pack) => `${pack.id} ${pack.note === "built_in"}`,
        (pack) => this.#card(id, pack),
      )}
      ${
        removed.length
          ? html`<details class="gw-fold"><summary>${words.removed_packs}</summary>
              ${removed.map((pack) => this.#removedCard(id, pack))}</details>`
          : nothing
      }
      <div class="gw-row gw-pack-games__new">
        ${button(words.new_pack, () => this.#create(id), { icon: "plus", name: "new-pack" })}
      </div>
    </section>`;
  }

  /** @param {string} game @param {py.campaign.packs.PackCard} pack */
  #card(game, { id, name, text, contents, active, note, fixed }) {
    /** @param {Op} op */
    const run = (op) => () => this.#do(op, game, id);
    const whyNot = active ? null : words.switch_on_first;
    return html`<div class="gw-pack" data-pack=${id} role="group" aria-label=${name}>
      <div class="gw-pack__about">
        ${fixed ? html`<strong>${name}</strong>` : checkField(name, active, (on) => run(on ? "switch_on" : "switch_off")(), { name: "active" })}
        ${note ? html`<span class="gw-chip">${words[note]}</span>` : nothing}
        ${text ? html`<span>${text}</span>` : nothing}
        <span class="gw-hint">${contents.join(" · ") || words.empty}</span>
      </div>
      <div class="gw-pack__actions">
        ${fixed && note !== "built_in" ? nothing : button(words.edit, () => this.#edit(game, id), { icon: "edit", bare: true, whyNot, name: "edit" })}
        ${button(words.export_pack, run("export"), { icon: "download", bare: true, name: "export" })}
        ${fixed ? nothing : button(words.remove, run("remove"), { icon: "bin", bare: true, name: "remove" })}
      </div>
    </div>`;
  }

  /** @param {string} game @param {py.campaign.packs.PackCard} pack */
  #removedCard(game, { id, name }) {
    const erase = async () => {
      if (await confirmed(words.erase_pack, words.erase)) this.#do("erase", game, id);
    };
    return html`<div class="gw-pack" data-pack=${id} role="group" aria-label=${name}>
      <div class="gw-pack__about">${name}</div>
      ${button(words.bring_back, () => this.#do("bring_back", game, id), { look: "quiet", name: "bring-back" })}
      ${button(words.erase, erase, { icon: "bin", bare: true, name: "erase" })}
    </div>`;
  }
}

customElements.define("gw-packs", Packs);
