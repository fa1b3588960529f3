// Which save this tab has open, so that each tab comes back to its own after a reload.

/** @param {string} kind */
export function lastOpened(kind) {
  try {
    return sessionStorage.getItem(`greywing:open:${kind}`);
  } catch {
    return null;
  }
}

/** @param {string} kind @param {string} id */
export function rememberOpened(kind, id) {
  try {
    sessionStorage.setItem(`greywing:open:${kind}`, id);
  } catch {
    // The newest save opens instead.
  }
}
