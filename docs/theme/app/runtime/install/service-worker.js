/**
 * Keeps one whole build of the site, and answers from it alone, so that text and rules always
 * match. The build puts `site` before this script and publishes it at the site's root.
 */

/** @type {{build: string, files: Record<string, string>}} each file's path, with its hash */
// @ts-expect-error `site` comes from the build.
const { build, files } = site;
/** @typedef {Record<"waitUntil" | "respondWith", (until: unknown) => void> & {request: Request}} Asked */
const worker = /** @type {any} */ (self);
const scope = worker.registration.scope;
const FAMILY = `greywing ${scope} `;
const OWN_CACHE = FAMILY + build;
const PARALLEL_DOWNLOADS = 4;

/** Set on meeting a page that this build cannot serve. The network then answers everything. */
let retired = false;

/** A host's own word is not taken: a script kept with a wrong type would never run. */
const TYPES = /** @type {Record<string, string>} */ ({
  bin: "application/octet-stream",
  css: "text/css; charset=utf-8",
  html: "text/html; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  json: "application/json; charset=utf-8",
  png: "image/png",
  svg: "image/svg+xml; charset=utf-8",
  toml: "application/toml; charset=utf-8",
  woff2: "font/woff2",
  xml: "application/xml; charset=utf-8",
});
const CARRIAGE_RETURN = 13;

const kindOf = (/** @type {string} */ path) => path.slice(path.lastIndexOf(".") + 1);
const escaped = (/** @type {string} */ path) => path.split("/").map(encodeURIComponent).join("/");

/** Files are stored by content: one that an update leaves alone is never downloaded again. */
const keyOf = (/** @type {string} */ path) => `${scope}${files[path]}.${kindOf(path)}`;

/** @param {string} path @param {ArrayBuffer} content */
async function isOurs(path, content) {
  // Some hosts add to every page, so a page only has to name its build and itself.
  if (kindOf(path) === "html") {
    return new TextDecoder().decode(content).includes(`${build}/${escaped(path)}`);
  }
  let bytes = new Uint8Array(content);
  // Git on Windows and some FTP programs rewrite line ends, so those do not count.
  if (TYPES[kindOf(path)].includes("charset") && bytes.includes(CARRIAGE_RETURN)) {
    bytes = bytes.filter((byte) => byte !== CARRIAGE_RETURN);
  }
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(files[path]);
}

/** @param {string} path @param {Response} [response] @returns {Promise<Response | undefined>} */
async function usable(path, response) {
  const content = await response?.arrayBuffer();
  if (!content || !(await isOurs(path, content))) return undefined;
  return new Response(content, { headers: { "Content-Type": TYPES[kindOf(path)] } });
}

/** @param {string} path @returns {Promise<Response | undefined>} unless the host has moved on */
async function download(path) {
  const address = scope + escaped(path);
  return (
    (await usable(path, await fetch(address))) ??
    (await usable(path, await fetch(address, { cache: "reload" })))
  );
}

async function keepEverything() {
  const cache = await caches.open(OWN_CACHE);
  const waiting = [...new Map(Object.keys(files).map((path) => [keyOf(path), path]))];
  const work = async () => {
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [key, path] = next;
      if (await cache.match(key)) continue;
      const response = (await usable(path, await caches.match(key))) ?? (await download(path));
      if (response) await cache.put(key, response);
      // Some hosts refuse an ending that they do not know, and the site works without its samples.
      else if (kindOf(path) !== "toml") throw new Error(`${path} is not of this build`);
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
}

async function dropOlderBuilds() {
  // They are listed oldest first. A newer one is an update on its way.
  const names = await caches.keys();
  const older = names.slice(0, Math.max(names.indexOf(OWN_CACHE), 0));
  await Promise.all(older.filter((name) => name.startsWith(FAMILY)).map((n) => caches.delete(n)));
}

/** @param {string} path @param {Request} request */
async function known(path, request) {
  const cache = await caches.open(OWN_CACHE);
  const kept = await cache.match(keyOf(path));
  // A retry after a failed start asks for a reload, in case what we keep is damaged.
  if (
    kept &&
    (request.cache !== "reload" || (await isOurs(path, await kept.clone().arrayBuffer())))
  ) {
    return kept;
  }
  const response = await download(path);
  if (!response) return kindOf(path) === "toml" ? fetch(request) : retire(fetch(request));
  await cache.put(keyOf(path), response.clone()).catch(() => {});
  return response;
}

/** @param {Request} request for a page that this build does not have */
async function unknown(request) {
  const response = await fetch(request).catch(() => undefined);
  if (!response) {
    const missing = await caches.match(keyOf("404.html"));
    return new Response(missing?.body, { status: 404, headers: missing?.headers });
  }
  if (!response.headers.get("Content-Type")?.startsWith("text/html")) return response;
  const text = await response.clone().text();
  return text.includes("greywing-build") && !text.includes(build) ? retire(response) : response;
}

/** The page that is let through registers the host's newer build. @template T @param {T} answer */
async function retire(answer) {
  retired = true;
  await worker.registration.unregister();
  return answer;
}

/** @param {Request} request @returns {Response | Promise<Response> | undefined} */
function answer(request) {
  if (retired || request.method !== "GET" || !request.url.startsWith(scope)) return undefined;
  const url = new URL(request.url);
  const path = decodeURI((url.origin + url.pathname).slice(scope.length));
  const file = path === "" || path.endsWith("/") ? `${path}index.html` : path;
  if (Object.hasOwn(files, file)) return known(file, request);
  if (Object.hasOwn(files, `${path}/index.html`)) {
    url.pathname += "/";
    return Response.redirect(url);
  }
  return request.mode === "navigate" && !path.startsWith("downloads/")
    ? unknown(request)
    : undefined;
}

worker.addEventListener("install", (/** @type {Asked} */ event) =>
  event.waitUntil(keepEverything()),
);

worker.addEventListener("activate", (/** @type {Asked} */ event) =>
  event.waitUntil(dropOlderBuilds().then(() => worker.clients.claim())),
);

worker.addEventListener("fetch", (/** @type {Asked} */ event) => {
  const response = answer(event.request);
  if (response) event.respondWith(response);
});

worker.addEventListener("message", (/** @type {MessageEvent} */ { data, source }) => {
  if (data === "take over") worker.skipWaiting();
  if (data === "which build") source?.postMessage({ build });
});
