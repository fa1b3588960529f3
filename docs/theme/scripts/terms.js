/** Explains a glossary term on hover, focus or tap. A second tap follows its link. */
(() => {
  const MARGIN = 8;
  const tip = document.createElement("div");
  tip.id = "gw-term-tip";
  tip.className = "gw-tip";
  tip.setAttribute("role", "tooltip");
  tip.hidden = true;
  document.body.append(tip);

  /** @type {HTMLElement | null} */
  let explained = null;
  let tapExplains = false;
  let leaving = 0;

  /** @param {Event} event @returns {HTMLElement | null} */
  const termAt = ({ target }) => (target instanceof Element ? target.closest(".gw-term") : null);

  /** @param {string} tag @param {string | undefined} text */
  const part = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

  /** @param {HTMLElement} term */
  function show(term) {
    hide();
    // The title serves readers without JavaScript; here it would show a second tip.
    term.dataset.meaning ??= term.title;
    term.removeAttribute("title");
    const { name, twin, meaning } = term.dataset;
    tip.replaceChildren(part("strong", name), " ", part("span", twin), part("p", meaning));
    tip.hidden = false;
    term.setAttribute("aria-describedby", tip.id);
    explained = term;

    const word = term.getClientRects()[0];
    const furthest = document.documentElement.clientWidth - tip.offsetWidth - MARGIN;
    const fitsBelow = word.bottom + tip.offsetHeight + MARGIN < innerHeight;
    const top = fitsBelow ? word.bottom + 4 : word.top - tip.offsetHeight - 4;
    tip.style.left = `${Math.max(MARGIN, Math.min(word.left, furthest)) + scrollX}px`;
    tip.style.top = `${top + scrollY}px`;
  }

  function hide() {
    clearTimeout(leaving);
    explained?.removeAttribute("aria-describedby");
    explained = null;
    tip.hidden = true;
  }

  /** @param {Event} event */
  function follow(event) {
    const term = termAt(event);
    if (term) show(term);
    else hide();
  }

  document.addEventListener("pointerover", (event) => {
    if (event.pointerType === "touch") return;
    clearTimeout(leaving);
    if (termAt(event)) follow(event);
    // The delay lets the pointer cross to the tip itself.
    else if (!tip.contains(/** @type {Node} */ (event.target))) leaving = setTimeout(hide, 200);
  });
  document.addEventListener("focusin", follow);
  document.addEventListener("keydown", (event) => {
    tapExplains = false;
    if (event.key === "Escape") hide();
  });
  document.addEventListener("pointerdown", (event) => {
    tapExplains = event.pointerType === "touch" && termAt(event) !== explained;
  });
  document.addEventListener(
    "click",
    (event) => {
      if (!(tapExplains && termAt(event))) return hide();
      // Caught on the way down, before instant navigation sees the link.
      event.preventDefault();
      event.stopPropagation();
      follow(event);
    },
    { capture: true },
  );
  window.document$?.subscribe(hide);
})();
