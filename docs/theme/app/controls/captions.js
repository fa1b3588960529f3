/** @typedef {py.Words["builder"] & py.Words["frame"] & {log_limit: string}} Captions */

/** The captions that all tools share, filled in by the first answer that brings them. */
export const captions = /** @type {Captions} */ ({});
