/**
 * @param {string | Promise<string>} text Safari allows a write only inside a click, so pass the promise.
 * @returns {Promise<boolean>} False if the browser refused: show the text to be copied by hand.
 */
export async function copyText(text) {
  try {
    const blob = Promise.resolve(text).then((it) => new Blob([it], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    return copyBySelection(await text);
  }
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
