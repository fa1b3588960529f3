/** The captions of `words/frame.toml`, filled in by the first answer that brings them. @type {Record<string, string>} */
export const captions = {};
