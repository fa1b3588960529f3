/** Keeps the hosted site for use with no network, and moves the reader on to a new build. */

import { status as python } from "../python.js";
import { assetUrl, onEveryPage } from "../site.js";
import { explainFailedDownload } from "./downloads.js";
import { offerUpdate, showState } from "./view.js";

const SCRIPT = assetUrl("service-worker.js");
const CHECK_EVERY_MS = 60_000;
/** Python's own download goes first, but is not waited for longer than this. */
const YIELD_MS = 15_000;
/** The first roll or view follows the start at once, and needs the processor too. */
const FIRST_ANSWER_MS = 2000;

const pageBuild = () =>
  document.querySelector("meta[name=greywing-build]")?.getAttribute("content");
const runningBuild = pageBuild();

// With no service worker, instant navigation can bring a new build's page to the old Python.
onEveryPage(() => {
  if (pageBuild() !== runningBuild) location.reload();
});

async function save() {
  showState("saving");
  try {
    follow(await navigator.serviceWorker.register(SCRIPT, { updateViaCache: "none" }));
  } catch {
    showState("failed", save);
  }
}

/** @param {ServiceWorkerRegistration} registration */
function follow(registration) {
  const show = () => {
    const { active, waiting, installing } = registration;
    if (active?.state === "activated") showState("ready");
    else if (active || waiting || installing) showState("saving");
    else showState("failed", save);
    if (active && waiting) offerUpdate(() => takeUpdate(registration));
  };
  const watch = () => {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      worker?.addEventListener("statechange", () => setTimeout(show));
    }
    show();
  };
  registration.addEventListener("updatefound", watch);
  watch();
}

/** @param {ServiceWorkerRegistration} registration */
function takeUpdate({ waiting }) {
  // A page that no worker controls, as after a forced reload, will hear of no change.
  waiting?.addEventListener(
    "statechange",
    () => waiting.state === "activated" && location.reload(),
  );
  if (waiting) waiting.postMessage("take over");
  else location.reload();
}

let lastCheck = 0;

async function checkForUpdate() {
  if (document.hidden || Date.now() - lastCheck < CHECK_EVERY_MS) return;
  lastCheck = Date.now();
  const registration = await ownRegistration();
  try {
    await registration?.update();
  } catch (fault) {
    // On this computer, the port may by now belong to something else, such as `mkdocs serve`.
    const isLocal = ["localhost", "127.0.0.1"].includes(location.hostname);
    const isGone = /\(404\)|status 404/.test(String(fault));
    if (isLocal && isGone && (await registration?.unregister())) location.reload();
  }
}

async function ownRegistration() {
  const found = await navigator.serviceWorker.getRegistration(assetUrl(""));
  return found?.scope === assetUrl("") ? found : undefined;
}

function pythonHasStarted() {
  return new Promise((resolve) => {
    setTimeout(resolve, YIELD_MS);
    python.subscribe(({ state }) => {
      if (state === "ready" || state === "failed") setTimeout(resolve, FIRST_ANSWER_MS);
    });
  });
}

async function begin() {
  const workers = navigator.serviceWorker;
  // An update taken in one tab replaces the files under all of them.
  workers.addEventListener("controllerchange", () =>
    workers.controller?.postMessage("which build"),
  );
  workers.onmessage = ({ data }) => data.build !== runningBuild && location.reload();
  document.addEventListener("visibilitychange", checkForUpdate);

  const registration = await ownRegistration();
  if (registration) {
    follow(registration);
    onEveryPage(checkForUpdate);
  } else if (navigator.connection?.saveData) {
    showState("paused", save);
  } else {
    await pythonHasStarted();
    await save();
  }
}

document.addEventListener("click", explainFailedDownload);

// There are no service workers over plain http, nor in some private windows.
begin().catch(() => showState("unavailable"));
