/** Keeps one Python worker alive, gives it one request at a time, and replaces it if it fails. */

import { words } from "./site.js";
import { spawnWorker } from "./spawn.js";

/** How long a start may go without any sign of life. A slow download that moves is left alone. */
const START_SILENCE_MS = 60_000;

/**
 * @typedef {object} Status
 * @property {"idle" | "starting" | "ready" | "failed"} state
 * @property {number} [progress] from 0 to 1, while starting
 * @property {string} [message] why the start failed
 * @property {string} [detail] the browser's own words for it
 *
 * @typedef {object} Job
 * @property {string} request
 * @property {number} timeout
 * @property {(answer: string) => void} resolve
 * @property {(fault: WorkerLost) => void} reject
 */

/** The worker died or hung in mid-request. `message` names a caption of the area `shell`. */
export class WorkerLost extends Error {}

/** @type {Set<(status: Status) => void>} */
const listeners = new Set();

export const status = {
  /** @type {Status} */
  value: { state: "idle" },

  /**
   * Calls `listener` now and on each change. Returns the function that stops it.
   * @param {(status: Status) => void} listener
   */
  subscribe(listener) {
    listeners.add(listener);
    listener(status.value);
    return () => void listeners.delete(listener);
  },
};

/** Resolves once Python is up, without asking for it. @returns {Promise<void>} */
export function whenReady() {
  return new Promise((resolve) => {
    const check = () => {
      if (status.value.state !== "ready") return;
      listeners.delete(check);
      resolve();
    };
    status.subscribe(check);
  });
}

/** @type {Job[]} */
const waiting = [];
/** @type {Job | undefined} */
let running;
/** @type {Worker | undefined} */
let worker;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let watchdog;
let hasFailed = false;

/** Starts Python, unless it is up or on its way. After a failed start, this is the retry. */
export async function start() {
  const { state } = status.value;
  if (state === "starting" || state === "ready") return;
  setStatus({ state: "starting", progress: 0 });
  if (!("WebAssembly" in self && "DecompressionStream" in self)) return fail("unsupported");
  try {
    const whole = Boolean(document.querySelector("[data-tool]"));
    worker = await spawnWorker({ fresh: state === "failed", plain: hasFailed, whole });
  } catch (fault) {
    return fail("download", String(fault));
  }
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = (event) => {
    event.preventDefault();
    // A script that never arrived gives an event without a message.
    fail(event.message ? "damaged" : "download", event.message);
  };
  watch(START_SILENCE_MS);
}

/** For all but a reader's own act: a retry takes the failure and its button off the screen. */
export function startUnlessFailed() {
  if (status.value.state !== "failed") start();
}

/**
 * A request made before Python is up waits for it, through a failed start and its retry too.
 * @param {string} request
 * @param {number} timeout in milliseconds, from when Python takes the request up
 * @returns {Promise<string>}
 */
export function send(request, timeout) {
  return new Promise((resolve, reject) => {
    waiting.push({ request, timeout, resolve, reject });
    startUnlessFailed();
    runNext();
  });
}

function runNext() {
  if (running || status.value.state !== "ready") return;
  running = waiting.shift();
  if (!running) return;
  watch(running.timeout);
  worker?.postMessage({ request: running.request });
}

/**
 * A request that takes the rest of the rules brings `progress` and `ready` again before its answer.
 * @param {{failed?: "download" | "damaged", detail?: string, progress?: number, ready?: true, from?: string, answer: string}} message
 *   from `worker/index.js`
 */
function hear(message) {
  if (message.failed) return fail(message.failed, message.detail);
  if ("progress" in message) {
    watch(START_SILENCE_MS);
    return setStatus({ state: "starting", progress: message.progress });
  }
  clearTimeout(watchdog);
  if (message.from) document.documentElement.dataset.pythonFrom = message.from;
  if (message.ready) {
    if (running) watch(running.timeout);
    setStatus({ state: "ready" });
  } else {
    running?.resolve(message.answer);
    running = undefined;
  }
  runNext();
}

/** @param {number} milliseconds */
function watch(milliseconds) {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => fail("timeout"), milliseconds);
}

/**
 * @param {"download" | "damaged" | "timeout" | "unsupported"} reason
 * @param {string} [detail]
 */
function fail(reason, detail) {
  clearTimeout(watchdog);
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  worker = undefined;
  hasFailed = true;
  if (status.value.state !== "ready" || reason === "download") {
    // Python never took this one up, for want of the rest of the rules.
    if (running) waiting.unshift(running);
    running = undefined;
    return setStatus({ state: "failed", message: words[`start_${reason}`], detail });
  }
  running?.reject(new WorkerLost(reason === "timeout" ? "worker_hung" : "worker_died"));
  running = undefined;
  setStatus({ state: "idle" });
  start();
}

/** @param {Status} value */
function setStatus(value) {
  status.value = value;
  document.documentElement.dataset.python = value.state;
  for (const listener of listeners) listener(value);
}
