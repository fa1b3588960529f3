// Asks for a command's dice one by one, for those who roll on a table or on their forum.

import { button } from "../controls/buttons.js";
import { captions } from "../controls/captions.js";
import { openDialog } from "../controls/dialog.js";
import { html, nothing } from "../lit.js";
import { Refused } from "../runtime/bridge.js";

/**
 * @param {py.frame.WantedDie} first
 * @param {(faces: string, typedOnly: boolean) => Promise<py.Frame["do"]>} attempt Runs the command anew.
 * @returns {Promise<py.frame.Played | undefined>} The command's answer, or undefined if the player gave up.
 */
export function askForDice(first, attempt) {
  let needs = first;
  let mistake = "";
  /** @type {string[]} */
  const typed = [];
  /** @type {Promise<unknown>} */
  let line = Promise.resolve();

  return openDialog(captions.type_dice, (dialog) => {
    /** @param {string} faces @param {boolean} typedOnly */
    const offer = async (faces, typedOnly) => {
      try {
        const answer = await attempt([...typed, faces].join(" "), typedOnly);
        if (!("needs" in answer)) return dialog.close(answer);
        typed.push(faces);
        [needs, mistake] = [answer.needs, ""];
      } catch (fault) {
        if (!(fault instanceof Refused)) throw fault;
        mistake = fault.message;
      }
      dialog.update();
    };
    /** @param {SubmitEvent} event */
    const submit = (event) => {
      event.preventDefault();
      const form = /** @type {HTMLFormElement} */ (event.target);
      const faces = String(new FormData(form).get("faces")).trim();
      form.reset();
      if (faces) line = line.then(() => offer(faces, true));
    };
    return html`<form class="gw-stack" data-typed-dice @submit=${submit}>
      <div class="gw-wanted-die" aria-live="polite"><strong>${needs.die}</strong>${needs.purpose}</div>
      <label class="gw-field"><span>${captions.face}</span>
        <input name="faces" inputmode="numeric" autocomplete="off" autofocus
          aria-invalid=${mistake ? "true" : nothing} /></label>
      ${mistake ? html`<p class="gw-mistake" role="alert">${mistake}</p>` : nothing}
      <p class="gw-hint">${typed.length ? `${captions.typed_so_far} ${typed.join(", ")}` : captions.dice_hint}</p>
      <div class="gw-row">
        <button class="gw-button gw-button--primary">${captions.next}</button>
        ${button(captions.roll_the_rest, () => offer("", false), { icon: "die", name: "roll-rest" })}
      </div>
    </form>`;
  });
}
