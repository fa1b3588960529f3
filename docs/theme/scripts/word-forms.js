/**
 * Runs inside Material's search worker, to which the build appends it.
 * The index holds stems; a query word finds its own stem and those of the words that it begins.
 */
(() => {
  const lunr = /** @type {any} */ (self).lunr;
  const RUSSIAN = /[а-я]/;

  /** Each word of the book, with its stem. @type {Map<string, string>} */
  const stems = new Map();

  /** @param {string} word */
  const fold = (word) =>
    word
      .toLowerCase()
      .replaceAll("ё", "е")
      .replaceAll("’", "'")
      .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, "");

  /** @param {string} word folded */
  function stemOf(word) {
    const token = new lunr.Token(word);
    if (!RUSSIAN.test(word)) return String(lunr.stemmer(token));
    if (!lunr.ru) return word;
    // Twice, because «подъем» looks inflected itself, and must meet «подъема».
    const stem = String(lunr.ru.stemmer(lunr.ru.stemmer(token)));
    // Fleeting vowels: «боец» and «бойца», «бросок» and «броска».
    return stem
      .replace(/([аеиоу])е([кц])$/, "$1й$2")
      .replace(/([аеиоуыэюя].*[^аеиоуыэюя])[оеь]([кцлн])$/, "$1$2");
  }

  /** @param {{update: (word: () => unknown) => unknown}} token */
  function indexed(token) {
    const word = fold(String(token));
    if (!word) return undefined;
    if (!stems.has(word)) stems.set(word, stemOf(word));
    return token.update(() => stems.get(word));
  }
  lunr.Pipeline.registerFunction(indexed, "word-forms");

  /** The word's own stem comes first. @param {string} word folded */
  function stemsFor(word) {
    const begun = [...stems].filter(([known]) => known.startsWith(word)).map(([, stem]) => stem);
    return [...new Set([stemOf(word), ...begun])];
  }

  /** @param {string[]} words */
  function commonStart(words) {
    let start = words[0];
    while (!words.every((word) => word.startsWith(start))) start = start.slice(0, -1);
    return start;
  }

  const add = lunr.Builder.prototype.add;
  lunr.Builder.prototype.add = function (/** @type {unknown[]} */ ...document) {
    this.pipeline.reset();
    this.pipeline.add(indexed);
    add.apply(this, document);
  };

  // Material reads the query too, and calls a word missing unless some match begins with it.
  const parse = lunr.QueryParser.prototype.parse;
  lunr.QueryParser.prototype.parse = function () {
    const query = parse.call(this);
    for (const clause of query.clauses) {
      const word = fold(clause.term);
      clause.stems = word ? stemsFor(word) : [clause.term];
      clause.term = commonStart(clause.stems) || word;
    }
    return query;
  };

  lunr.Index.prototype.search = function (/** @type {string} */ text) {
    /** The stems that would satisfy each word of the query. @type {string[][]} */
    const wanted = [];
    /** @typedef {{presence: number, stems: string[], boost: number}} Clause */
    /** @type {{matchData: {metadata: object}}[]} */
    const results = this.query((/** @type {{clauses: Clause[]}} */ query) => {
      new lunr.QueryParser(text, query).parse();
      query.clauses = query.clauses.flatMap((clause) => {
        const optional = clause.presence === lunr.Query.presence.OPTIONAL;
        const terms = optional ? clause.stems : clause.stems.slice(0, 1);
        if (optional) wanted.push(terms);
        return terms.map((term, place) => ({
          ...clause,
          term,
          usePipeline: false,
          boost: clause.boost * (place ? 1 : 4),
        }));
      });
    });
    // Otherwise one word in a title would outrank a passage that has them all.
    const complete = results.filter(({ matchData }) =>
      wanted.every((terms) => terms.some((term) => term in matchData.metadata)),
    );
    return complete.length ? complete : results;
  };
})();
