/** Asks what the dice showed, for a sheet whose player rolls on a table or on their forum. */

import { openDialog } from "../controls/dialog.js";
import { html } from "../lit.js";
import { ask, log } from "./tray/log.js";
import { noteView, refusalOf } from "./tray/parts.js";

/**
 * @param {string} title
 * @param {Pick<import("./tray/index.js").Roll, "expression" | "game" | "packs">} roll
 * @returns {Promise<string | undefined>} Faces that fit the roll; undefined if the player gave up.
 */
export async function askForFaces(title, { expression, game, packs }) {
  await ask({ do: "show", records: [] });
  /** @type {import("./tray/parts.js").Note | null} */
  let mistake = null;
  return openDialog(title, (dialog) => {
    /** @param {Event & {target: HTMLFormElement}} event */
    const submit = async (event) => {
      event.preventDefault();
      const faces = event.target.faces.value;
      try {
        await ask({ do: "roll", expression, game, faces }, packs);
        dialog.close(faces);
      } catch (fault) {
        mistake = refusalOf(fault);
        dialog.update();
      }
    };
    return html`<form class="gw-stack" data-typed-dice @submit=${submit}>
      <label class="gw-field"><span>${log.labels.faces}</span>
        <input name="faces" required autocomplete="off" autofocus aria-invalid=${Boolean(mistake)} /></label>
      ${noteView(mistake)}
      <p class="gw-hint">${log.labels.faces_hint}</p>
      <button class="gw-button gw-button--primary">${log.labels.apply}</button>
    </form>`;
  });
}
