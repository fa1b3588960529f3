// Draws the actions and fields of `tools/controls/actions.py`, and sends their commands back.

import { button } from "./buttons.js";
import { checkField, numberField, segmented, selectField, textField } from "./fields.js";

/**
 * @typedef {object} Sender What carries commands out: a saved tool, as a rule.
 * @property {(command: py.Command, options?: SendOptions) => Promise<boolean | undefined>} send
 */

/**
 * @typedef {object} SendOptions
 * @property {string} [merge] Commands in a row with one key are one undo step.
 * @property {() => py.Command | undefined} [latest] The command as its control has it by now.
 */

/**
 * The command of a control, with what the reader entered in its slot.
 * @param {{command: py.Command, slot: string[]}} control
 * @param {unknown} value
 */
export function filled({ command, slot }, value) {
  /** @param {unknown} part @param {string[]} path @returns {unknown} */
  const put = (part, [step, ...rest]) =>
    step === undefined ? value : { ...Object(part), [step]: put(Object(part)[step], rest) };
  return /** @type {py.Command} */ (put(command, slot));
}

/**
 * @param {Sender} tool
 * @param {py.controls.Action} action
 * @param {import("./buttons.js").Look & {after?: () => unknown}} [options]
 *   `after` runs once the command has been carried out.
 */
export function actionButton(tool, action, { after, ...look } = {}) {
  const { id, caption, command, why_not, cost, repeats } = action;
  /** @param {HTMLElement & {offered?: py.Command}} tapped */
  const run = async (tapped) => {
    if (await tool.send(command, { latest: () => tapped.offered })) after?.();
  };
  const label = cost ? `${caption} · ${cost}` : caption;
  return button(label, run, { name: id, whyNot: why_not, repeats, command, ...look });
}

/** @param {Sender} tool @param {py.controls.Field} control @param {number} [lines] The height of a text area. */
export function field(tool, control, lines = 4) {
  const { id: name, caption, kind, value, choices, low, high, placeholder } = control;
  const [min, max] = [low ?? undefined, high ?? undefined];
  const change = (/** @type {unknown} */ next) => tool.send(filled(control, next));
  if (kind === "select") return selectField(caption, value, choices, change, { name });
  if (kind === "segments") return segmented(caption, value, choices, change, { name });
  if (kind === "check") return checkField(caption, Boolean(value), change, { name });
  if (kind === "number") return numberField(caption, Number(value), change, { name, min, max });
  const merge = JSON.stringify(filled(control, null));
  const typed = (/** @type {string} */ text) => tool.send(filled(control, text), { merge });
  const rows = kind === "lines" ? lines : undefined;
  return textField(caption, String(value ?? ""), typed, { name, max, placeholder, rows });
}

/** @param {Sender} tool @param {py.controls.Field[]} controls */
export const fields = (tool, controls) => controls.map((control) => field(tool, control));
