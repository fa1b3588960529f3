// The captions of the home, the backups and the arrivals, and the kinds of save.

import { captions } from "../controls/captions.js";
import { call } from "../runtime/bridge.js";
import { lang, pageUrl } from "../runtime/site.js";

export const words = /** @type {py.campaign.home.Captions["words"]} */ ({});
/** @type {Map<string, py.campaign.SaveKind>} */
export const kinds = new Map();
/** @type {py.controls.Choice[]} */
export const games = [];

/** @type {Promise<py.campaign.home.Captions> | undefined} */
let asked;

export async function learnWords() {
  if (kinds.size) return;
  asked ??= askHome("words").finally(() => {
    asked = undefined;
  });
  const answer = await asked;
  Object.assign(captions, answer.catalogue.words);
  Object.assign(words, answer.words);
  games.splice(0, Infinity, ...answer.catalogue.games);
  for (const kind of answer.catalogue.kinds) kinds.set(kind.id, kind);
}

/** @template {keyof py.Tools["home"]} O @param {O} op @param {object} [body] */
export const askHome = (op, body = {}) => call("home", { op, ...body }, { packs: [] });

/** @template {keyof py.Tools["backups"]} O @param {O} op @param {object} body */
export const askBackups = (op, body) => call("backups", { op, ...body }, { packs: [] });

/** @param {{name: string}} campaign */
export const campaignName = ({ name }) => name || words.unnamed;

export const MOMENT = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} game */
export const gameName = (game) => games.find(({ id }) => id === game)?.name ?? game;

/** The address that opens a save in its tool. @param {{id: string, kind: string}} card */
export const addressOf = ({ id, kind }) => `${pageUrl(kinds.get(kind)?.page ?? "")}#open=${id}`;
