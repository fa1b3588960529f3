// Keeps the book's pages in step with the reader's packs. Without packs it loads nothing more.

import { concernsPacks, storedPacks } from "../../storage/active-packs.js";
import { store } from "../../storage/store.js";

const PLACES =
  "[data-of]:is([data-constant], [data-field], [data-describe], [data-listing], [data-switch], [data-adventures])";

let redrawn = false;

export async function followPacks() {
  const active = (await storedPacks()).filter((pack) => pack.active);
  if (!active.length && !redrawn) return;
  const games = active.map((pack) => pack.game);
  const places = [...document.querySelectorAll(PLACES)].filter((place) =>
    games.includes(place.getAttribute("data-of") ?? ""),
  );
  if (!places.length && !redrawn) return;
  redrawn = true;
  const { redraw } = await import("./redraw.js");
  await redraw(/** @type {HTMLElement[]} */ (places));
}

store.onChange((key) => {
  if (concernsPacks(key)) followPacks();
});
