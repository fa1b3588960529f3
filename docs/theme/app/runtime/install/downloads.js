/** The PDFs and the zip are not kept offline, and a browser says nothing when a download fails. */

import { assetUrl, words } from "../site.js";
import { banner, button } from "./view.js";

/** @param {MouseEvent} event */
export async function explainFailedDownload({ target }) {
  const link = target instanceof Element && target.closest("a[download]");
  if (!(link instanceof HTMLAnchorElement && link.href.startsWith(assetUrl("downloads/")))) return;
  const answer = await fetch(link.href, { method: "HEAD", cache: "no-store" }).catch(() => {});
  if (answer) return;
  const note = await banner(
    words.download_offline,
    button(words.dismiss, () => note.remove()),
  );
}
