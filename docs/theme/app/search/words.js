// Brings the ways in which a word may be typed to one form.

import { stemmer as english } from "../../vendor/@orama/stemmers/dist/en.js";
import { stemmer as russian } from "../../vendor/@orama/stemmers/dist/ru.js";

export const WORD = /[\p{L}\p{N}]+/gu;

/** What a question puts round the word that matters. */
const FILLERS = new Set(
  `a an the of to in on at for by with from and or is are am be was it its s this that my me i we you
  your do does did can could should how what when where which who why much many work works happen
  happens mean means rule rules about if get use
  а и или в во на с со к ко о об у по за из от до для при же ли бы это такое такой как что где когда
  кто чем зачем почему какой какая какие сколько можно нужно надо если я мне мой мы делать делает
  работает работают значит означает бывает будет происходит правило правила про`.split(/\s+/),
);

const LATIN_KEYS = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.~{}:\"<>";
const RUSSIAN_KEYS = "ёйцукенгшщзхъфывапролджэячсмитьбюёхъжэбю";

/** Without case, ё or British spelling, and with one Russian word for dice. @param {string} text */
export const folded = (text) =>
  text
    .normalize("NFC")
    .toLowerCase()
    .replaceAll("ё", "е")
    .replace(/(?:кубик|дайс)[а-я]*/g, "кости")
    .replace(/\bnon[- ]/g, "non")
    .replace(/(?<=[a-z]{3})our/g, "or")
    .replace(/oeuvr|euver/g, "euvr")
    .replace(/(?<=def|off|lic)ence/g, "ense");

/** The words that matter; all of them if none does. @param {string} text */
export function wordsOf(text) {
  const all = folded(text).match(WORD) ?? [];
  const telling = all.filter((word) => !FILLERS.has(word));
  return telling.length ? telling : all;
}

/** @type {Map<string, string>} */
const stems = new Map();

/** @param {string} word folded */
export function stemOf(word) {
  const stem = stems.get(word) ?? (/[а-я]/.test(word) ? russianStem(word) : english(word));
  stems.set(word, stem);
  return stem;
}

/** @param {string} word */
function russianStem(word) {
  // Twice, because «подъем» looks inflected itself, and must meet «подъема».
  const [once, twice] = [russian(word), russian(russian(word))];
  // Fleeting vowels: «боец» and «бойца», «бросок» and «броска».
  return (twice.length < 3 ? once : twice)
    .replace(/([аеиоу])е([кц])$/, "$1й$2")
    .replace(/([аеиоуыэюя].*[^аеиоуыэюя])[оеь]([кцлн])$/, "$1$2");
}

/** What the same keys give in the other layout. @param {string} text */
export function inOtherLayout(text) {
  const [from, to] = /[а-яё]/i.test(text) ? [RUSSIAN_KEYS, LATIN_KEYS] : [LATIN_KEYS, RUSSIAN_KEYS];
  return [...text.toLowerCase()].map((key) => to[from.indexOf(key)] ?? key).join("");
}

/** The word with each two neighbouring letters exchanged. @param {string} word */
export const swaps = (word) =>
  [...word.slice(1)].map((letter, n) => word.slice(0, n) + letter + word[n] + word.slice(n + 2));
