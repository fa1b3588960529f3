/** Unpacks the runtime that the page has posted, then starts the usual worker over it. */

const RUNTIME = "file:///runtime/";
const TYPES = /** @type {Record<string, string>} */ ({
  mjs: "text/javascript",
  wasm: "application/wasm",
});

/** @param {Record<string, string>} files gzipped and in base64, by their paths in `runtime/` */
async function start(files) {
  const { fetch } = globalThis;
  globalThis.fetch = async (address) => {
    const name = String(address).slice(RUNTIME.length);
    const packed = await fetch(`data:application/gzip;base64,${files[name]}`);
    const headers = { "Content-Type": TYPES[name.split(".").pop() ?? ""] ?? "application/zip" };
    return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip")), { headers });
  };

  /** @type {Record<string, string>} */
  const scripts = {};
  for (const name of ["pyodide.mjs", "pyodide.asm.mjs"]) {
    const script = await globalThis.fetch(`${RUNTIME}pyodide/${name}`);
    scripts[name] = URL.createObjectURL(await script.blob());
  }
  await import("../worker.js");
  const data = { start: { runtime: RUNTIME, fresh: false, scripts } };
  dispatchEvent(new MessageEvent("message", { data }));
}

addEventListener(
  "message",
  ({ data }) =>
    start(data).catch((fault) => postMessage({ failed: "damaged", detail: `${fault}` })),
  { once: true },
);
