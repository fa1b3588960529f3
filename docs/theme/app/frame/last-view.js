// A scene's last view, stored so that a reload can draw it before Python is up.

import { lang } from "../runtime/site.js";
import { commit, read } from "../storage/store.js";

/**
 * @typedef {object} LastView
 * @property {py.frame.Captions} words
 * @property {py.frame.Shown} shown
 * @property {Record<string, unknown>} options
 * @property {py.common.Event[]} told The end of the log, worded.
 */

const BUILD = document.querySelector('meta[name="greywing-build"]')?.getAttribute("content");

/** A players' window never reads the game master's view. @param {string} id @param {unknown} audience */
const keyOf = (id, audience) => [id, lang, String(audience ?? "gm")];

/** A view is true only for these. @param {import("./open-save.js").OpenSave} open */
const stampOf = (open) => [BUILD, ...open.cards.map(({ revision }) => revision)].join(" ");

/** @param {import("./open-save.js").OpenSave} open @param {LastView} view */
export function keepView(open, view) {
  const { id, revision } = open.card;
  const value = { ...view, stamp: stampOf(open) };
  const rows = [
    { table: /** @type {const} */ ("views"), key: keyOf(id, view.options.audience), value },
  ];
  // It only saves time, so nobody need hear that it was not written.
  commit({ expected: [{ table: "cards", key: id, mark: revision }], rows, keys: [] }).catch(
    () => {},
  );
}

/** @param {import("./open-save.js").OpenSave} open @param {unknown} audience @returns {Promise<LastView | null>} */
export async function lastView(open, audience) {
  const [view] = await read({ table: "views", key: keyOf(open.card.id, audience) });
  return BUILD && Object(view).stamp === stampOf(open) ? Object(view) : null;
}
