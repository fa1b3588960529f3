// Inlined at the top of each page. With the site kept, Python can start without slowing the text.
if (navigator.serviceWorker?.controller && document.readyState === "loading") {
  const root = new URL(`./${document.currentScript?.dataset.root}`, location.href);
  const worker = new Worker(`${root}app/runtime/worker/index.js`, { type: "module" });
  worker.onerror = () => delete window.greywingWorker;
  worker.postMessage({ prepare: { runtime: `${root}runtime/` } });
  window.greywingWorker = worker;
}
