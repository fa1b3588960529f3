/**
 * Call it in the click itself, before any `await`: Safari refuses a later write. Text that is still
 * to be worked out is given as a promise, whose failure is passed on.
 * @param {string | Promise<string>} text
 * @returns {Promise<boolean>} False if the browser refused: show the text to be copied by hand.
 */
export async function copyText(text) {
  try {
    await (typeof text === "string" || !("ClipboardItem" in window)
      ? navigator.clipboard.writeText(typeof text === "string" ? text : await text)
      : writeWhenKnown(text));
    return true;
  } catch {
    return copyBySelection(await text);
  }
}

/** @param {Promise<string>} text */
function writeWhenKnown(text) {
  const type = "text/plain";
  const content = text.then((known) => new Blob([known], { type }));
  // `copyText` passes this failure on.
  content.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ [type]: content })]);
}

/** Pages served over plain HTTP have no clipboard API. @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const area = document.createElement("textarea");
  area.value = text;
  area.style.cssText = "position:fixed;opacity:0";
  (document.querySelector("dialog[open]") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
