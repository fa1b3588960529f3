"""Memory over many commands and page changes, each reading taken after a garbage collection.

Run alone with `python -m site_tests.bench.memory [BUILT_SITE]`.
"""

import json

from playwright.sync_api import sync_playwright

from macros.publish.server import serving
from site_tests.bench._site import measured_site
from site_tests.browser.steps.runtime import python_worker
from site_tests.chromium import launch

STAGES = 5
COMMANDS_PER_STAGE = 400
PAGES_PER_STAGE = 40
PAGES = ("kosmos/checks/", "roller/", "sverdlovsk/rolls/", "kosmos/tools/fight/")

# Put before the interpreter's script, to reach the memory that Python lives in.
WATCH_WASM = """
const { instantiate: plainly } = WebAssembly;
WebAssembly.instantiate = async (...args) => {
    const made = await plainly(...args);
    globalThis.memory = made.exports.memory;
    return made;
};
"""
COMMANDS = """async ([site, count]) => {
    const { call } = await import(`${site}app/runtime/bridge.js`);
    for (let n = 0; n < count; n++) {
        const label = `${Math.random()}`;
        await call("tray", { command: { do: "roll", expression: `d8*+${n} # ${label}` } });
    }
}"""
TURN_PAGE = """(href) => new Promise((done) => {
    const shown = document.querySelector("article");
    const watching = document$.subscribe(() => setTimeout(() => {
        if (document.querySelector("article") !== shown) done(watching.unsubscribe());
    }));
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
})"""


def data_bytes(devtools):
    """The heap without compiled code, which grows for a while as the engine warms up."""
    chunks = []

    def collect(event):
        chunks.append(event["chunk"])

    devtools.on("HeapProfiler.addHeapSnapshotChunk", collect)
    devtools.send("HeapProfiler.takeHeapSnapshot")
    devtools.remove_listener("HeapProfiler.addHeapSnapshotChunk", collect)
    heap = json.loads("".join(chunks))
    meta, nodes = heap["snapshot"]["meta"], heap["nodes"]
    fields, kinds = meta["node_fields"], meta["node_types"][0]
    columns = (nodes[fields.index(name) :: len(fields)] for name in ("type", "self_size"))
    pairs = zip(*columns, strict=True)
    return sum(size for kind, size in pairs if kinds[kind] not in ("code", "native"))


def measure(page, site):
    def with_watch(route):
        route.fulfill(body=WATCH_WASM + route.fetch().text(), content_type="text/javascript")

    page.context.route("**/app/runtime/worker/interpreter.js", with_watch)
    page.goto(site)
    page.wait_for_selector("html[data-python=ready]")
    page.context.unroute_all()
    worker = python_worker(page)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable")
    print("commands  pages  Python, MB  JavaScript, MB  of it data  DOM nodes  listeners")
    for stage in range(1, STAGES + 1):
        page.evaluate(COMMANDS, [site, COMMANDS_PER_STAGE])
        for turn in range(PAGES_PER_STAGE):
            page.evaluate(TURN_PAGE, site + PAGES[turn % len(PAGES)])
            page.wait_for_function("!document.querySelector('[data-tool]:not([data-ready])')")
        if stage % 2 == 0:
            continue
        devtools.send("HeapProfiler.collectGarbage")
        now = {m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]}
        print(
            f"{stage * COMMANDS_PER_STAGE:8}{stage * PAGES_PER_STAGE:7}"
            f"{worker.evaluate('memory.buffer.byteLength') / 1e6:12.1f}"
            f"{now['JSHeapUsedSize'] / 1e6:16.1f}{data_bytes(devtools) / 1e6:12.2f}"
            f"{now['Nodes']:11}{now['JSEventListeners']:11}",
            flush=True,
        )


if __name__ == "__main__":
    with measured_site() as folder, serving(folder) as url, sync_playwright() as playwright:
        measure(launch(playwright).new_page(service_workers="block"), url)
