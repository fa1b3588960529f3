// Wakes the header's search box. The index and all the rest load when it is first used.

import { showFailure } from "../runtime/loader.js";

export function watchSearchBox() {
  const input = /** @type {HTMLInputElement} */ (document.querySelector("[data-search]"));
  const panel = /** @type {HTMLElement} */ (input.nextElementSibling);
  const wake = () =>
    import("./panel.js")
      .then(({ openPanel }) => openPanel(input, panel))
      .catch((fault) => {
        showFailure(panel, fault);
        panel.hidden = false;
      });
  for (const event of ["focus", "input"]) input.addEventListener(event, wake);
  input.addEventListener("keydown", async (event) => {
    if (event.key !== "Enter" || !panel.hidden) return;
    // Enter has come before the results, and waits for them.
    event.stopPropagation();
    await wake();
    if (!panel.hidden) input.dispatchEvent(new KeyboardEvent("keydown", event));
  });

  addEventListener("keydown", (event) => {
    const typing = /** @type {Element} */ (event.target).closest?.("input, textarea, select");
    const command = event.ctrlKey || event.metaKey;
    const wanted = command ? event.code === "KeyK" : event.key === "/" && !typing;
    if (!wanted || document.querySelector(":modal")) return;
    event.preventDefault();
    input.focus();
    input.select();
  });

  input.value ||= new URLSearchParams(location.search).get("q") ?? "";
  if (input.value) input.focus();
  if (input === document.activeElement) wake();
}
