// Reads the file that someone brings to the campaign page.

import { Refused } from "../../runtime/bridge.js";
import { LARGEST_FILE, upload } from "../../storage/files.js";
import { askBackups, words } from "../words.js";
import { FORMAT, LIMITS, measure, misfits, SHAPE } from "./format.js";
import { fromReleased, RELEASED_SHAPE } from "./released.js";

const FAULTS_SHOWN = 10;

/** @param {"too_large" | "too_many_values" | "unreadable" | "misshapen" | "newer"} key @param {string[]} [details] */
const refusal = (key, details) =>
  new Refused({ key: `backups.${key}`, message: words[key], details });

/** @param {File} file @returns {Promise<Record<string, unknown>>} */
async function documentIn(file) {
  if (file.size > LIMITS.bytes) throw refusal("too_large");
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    const { values, depth } = measure(text);
    if (values > LIMITS.values || depth > LIMITS.depth) throw refusal("too_many_values");
    const document = JSON.parse(text);
    if (document?.kind === "backup") return document;
  } catch (fault) {
    if (fault instanceof Refused) throw fault;
  }
  if (file.size > LARGEST_FILE) throw refusal("unreadable");
  // Python knows the other ways in which people save files, and can say what is wrong with one.
  return askBackups("document", await upload(file));
}

/** @param {unknown} document @param {object} shape */
function check(document, shape) {
  const faults = misfits(document, shape);
  if (faults.length) throw refusal("misshapen", faults.slice(0, FAULTS_SHOWN));
}

/**
 * @param {File} file
 * @param {(share: number) => Promise<void>} show
 * @returns {Promise<import("./format.js").Backup | null>} Null if it is a single save.
 */
export async function readBackup(file, show) {
  const document = await documentIn(file);
  if (document.kind !== "backup") return null;
  if (Number(document.format) > FORMAT) throw refusal("newer");
  if (document.format !== 1 && document.format !== FORMAT) throw refusal("misshapen", ["format"]);
  check(document, document.format === 1 ? RELEASED_SHAPE : SHAPE);
  const backup =
    document.format === 1 ? await fromReleased(Object(document), show) : Object(document);
  const faults = contradictions(backup);
  if (faults.length) throw refusal("misshapen", faults.slice(0, FAULTS_SHOWN));
  return backup;
}

/** @param {import("./format.js").Backup} backup */
function contradictions({ saves, campaigns, packs }) {
  const seen = new Set();
  return saves.flatMap(({ card, packs: places }, n) => {
    const sound = {
      "card.id": card.id && seen.size < seen.add(card.id).size,
      "card.campaign": campaigns.some(({ id }) => id === card.campaign),
      packs: places.every((place) => place in packs),
    };
    return Object.entries(sound).flatMap(([part, fits]) => (fits ? [] : `saves[${n + 1}].${part}`));
  });
}
