// Where a whole save from outside the campaign is to go. Every file, kept link and rehearsal that
// joins the campaign passes through `arrive`.

import { knownIn, takeIn } from "../storage/exchange.js";
import { writeSave } from "../storage/library.js";

/**
 * @typedef {object} Arrival
 * @property {import("../storage/library.js").Save} save Whole and checked.
 * @property {string} title
 * @property {"file" | "link" | "rehearsal" | "slot"} from A `slot` is a file that was chosen to
 *   fill a command, so it must end as a record.
 * @property {boolean} scene A tracker's save, rather than a person, a crew or a ship.
 * @property {string} campaign
 * @property {import("../storage/library.js").Card} [rehearsal] The stored one that is to join.
 */

/**
 * Strangers are taken in. A scene, or anyone whom the campaign knows, opens as a rehearsal, and
 * joins it as a copy: nothing that is stored is ever replaced.
 * @param {Arrival} arrival
 * @returns {Promise<string | undefined>} The id of the save to open; nothing if called off.
 */
export async function arrive({ save, title, from, scene, campaign }) {
  const about = { title, campaign };
  const known = (await knownIn(save)).length > 0;
  const rehearsal = ["file", "link"].includes(from) && (scene || known);
  const stored = rehearsal
    ? writeSave(save, { ...about, rehearsal })
    : takeIn(save, about, { copy: known });
  return (await stored).id;
}
