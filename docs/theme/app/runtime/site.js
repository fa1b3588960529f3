/** Where this site is and which language it speaks, as `partials/app.html` tells. */

const config = JSON.parse(document.getElementById("gw-config")?.textContent ?? "{}");

// Resolved once: the addresses are relative to the first page, and instant navigation leaves it.
const pages = new URL(config.pages, location.href);
const assets = new URL(config.assets, location.href);

/** @type {"en" | "ru"} */
export const lang = config.lang;

/** The ids of the games. @type {string[]} */
export const games = config.games;

/** The captions of the area `shell`, needed before Python is up. @type {Record<string, string>} */
export const words = config.words;

/** The packs that the site was built with, each as JSON. @type {string[]} */
export const sitePacks = config.packs;

/** @param {string} path from the root of this language's site, such as `kosmos/checks/#raises` */
export function pageUrl(path) {
  const url = new URL(`./${path}`, pages);
  if (url.protocol === "file:" && url.pathname.endsWith("/")) url.pathname += "index.html";
  return url.href;
}

/** The reverse of `pageUrl`; undefined for an address elsewhere. @param {string} url */
export function pathOf(url) {
  const root = new URL("./", pages).href;
  if (!url.startsWith(root)) return undefined;
  return url.slice(root.length).replace(/index\.html(?=$|[?#])/, "");
}

/** @param {string} path of a file that both languages share, such as `runtime/edition.json` */
export function assetUrl(path) {
  return new URL(`./${path}`, assets).href;
}

/** @type {Map<string, Promise<void>>} */
const styles = new Map();

/**
 * Links a style sheet once. Resolves when it applies, or has failed to load.
 * @param {string} path as for `assetUrl`
 */
export function linkStyle(path) {
  const linked =
    styles.get(path) ??
    new Promise((resolve) => {
      const link = document.createElement("link");
      link.rel = "stylesheet";
      link.href = assetUrl(path);
      link.onload = () => resolve();
      link.onerror = () => {
        styles.delete(path);
        link.remove();
        resolve();
      };
      // Instant navigation drops from the head whatever the next page does not have.
      document.body.append(link);
    });
  styles.set(path, linked);
  return linked;
}

/**
 * Runs `listener` now and after each instant navigation.
 * @param {() => void} listener
 */
export function onEveryPage(listener) {
  if (window.document$) window.document$.subscribe(listener);
  else listener();
}

/**
 * Runs `listener` after a link or the browser's buttons change the address, on one page or between two.
 * @param {() => void} listener
 */
export function onEveryAddress(listener) {
  window.location$?.subscribe(listener);
  addEventListener("hashchange", listener);
}
