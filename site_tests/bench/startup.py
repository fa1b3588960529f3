"""The first roll against stock Pyodide's start, later rolls, and what a reader downloads.

Each run has a new browser profile on disk, and ours and the peer's take turns. Sizes are of the
files really asked for. Run alone with `python -m site_tests.bench.startup [BUILT_SITE [RUNS]]`.
"""

import gzip
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from macros.publish.npm import fetch
from macros.publish.server import StaticHandler, serving
from macros.publish.vendor import PYODIDE
from site_tests.bench._site import measured_site
from site_tests.chromium import QUIET, SAVE_DATA, find_or_install, launch_light

RUNS = int(sys.argv[2]) if sys.argv[2:] else 3
CHAPTERS = ("kosmos/checks/", "ru/kosmos/checks/", "ru/sverdlovsk/ships/")
NEXT_CHAPTER = "kosmos/quick-start/"

STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
postMessage("up");
"""
STOCK_START = """() => new Promise((done) => {
    const began = performance.now();
    new Worker("worker.js", { type: "module" }).onmessage = () => done(performance.now() - began);
})"""

# Resolves to the times of the click and of its result, from the start of the page's loading.
ROLL = """
window.roll = () => new Promise((done) => {
    const count = () => document.querySelector(".gw-tray-bar .gw-chip")?.textContent;
    const [before, clicked] = [count(), performance.now()];
    const observer = new MutationObserver(() => {
        if (count() === before || !document.querySelector("[data-roll-result]")) return;
        observer.disconnect();
        done([clicked, performance.now()]);
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    document.querySelector("article button[data-roll]").click();
});
"""
AT_ONCE = "addEventListener('DOMContentLoaded', () => { window.first = roll(); })"
LAYOUT_SHIFT = """() => new Promise((done) => {
    let sum = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((shift) => { sum += shift.value; }))
        .observe({ type: "layout-shift", buffered: true });
    setTimeout(() => done(sum), 700);
})"""

served = set()


class CountingHandler(StaticHandler):
    extensions_map = StaticHandler.extensions_map | {
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def copyfile(self, source, output):
        served.add(Path(source.name))
        super().copyfile(source, output)


def kilobytes_served(*, compressing=True):
    files = [path.read_bytes() for path in list(served)]
    sizes = (min(len(it), len(gzip.compress(it, 6))) if compressing else len(it) for it in files)
    return sum(sizes) / 1000


def opened(profile, url, *scripts):
    served.clear()
    page = profile.new_page()
    for script in scripts:
        page.add_init_script(script)
    page.goto(url)
    return page


def wait_for_roll(page):
    clicked, shown = page.evaluate("roll()")
    return shown - clicked


def one_run(profile, host):
    times = {}
    with opened(profile, f"{host}stock/") as page:
        times["stock"] = page.evaluate(STOCK_START)

    chapter = f"{host}site/{CHAPTERS[0]}"
    with opened(profile, chapter, ROLL, AT_ONCE) as page:
        clicked, shown = page.evaluate("first")
        times |= {"load": shown, "click": shown - clicked}
        page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
        times["again"] = wait_for_roll(page)
        page.locator(f'a[href$="{NEXT_CHAPTER}"]:visible').first.click()
        page.wait_for_url(f"**/{NEXT_CHAPTER}")
        page.wait_for_timeout(500)
        times["next"] = wait_for_roll(page)

    returns = []
    for _ in range(3):
        with opened(profile, chapter, ROLL, AT_ONCE) as page:
            clicked, shown = page.evaluate("first")
            assert page.evaluate("document.documentElement.dataset.pythonFrom") == "snapshot"
            returns.append((shown - clicked, shown))
    times["return"], times["return_load"] = map(median, zip(*returns, strict=True))
    return times


def show(what, figure, value, limit):
    print(f"{what:56}{figure:>18}   at most {limit:<6}{'met' if value <= limit else 'MISSED'}")


def show_times(playwright, host):
    runs = []
    for _ in range(RUNS):
        settings = {"executable_path": find_or_install(playwright), "args": QUIET}
        with playwright.chromium.launch_persistent_context("", **settings) as profile:
            runs.append(one_run(profile, host))
    print(f"{'Stock Pyodide starts':56}{median(run['stock'] for run in runs):8.0f} ms")
    for key, what, limit in (
        ("return", "A returning reader: from the click to the result", 0.17),
        ("return_load", "A returning reader: from the request to the result", 0.5),
        ("click", "A first visit: from the click to the result", 0.25),
        ("load", "A first visit: from the request to the result", 0.5),
        ("again", "Another roll", 0.02),
        ("next", "A roll on the next page", 0.02),
    ):
        share = median(run[key] / run["stock"] for run in runs)
        show(what, f"{median(run[key] for run in runs):.0f} ms  {share:.3f}", share, limit)


def show_sizes(browser, host):
    for chapter in CHAPTERS:
        with browser.new_context(service_workers="block") as profile:
            shift = opened(profile, f"{host}site/{chapter}", SAVE_DATA).evaluate(LAYOUT_SHIFT)
        size = kilobytes_served()
        show(f"{chapter} before Python", f"{size:.0f} KB", size, 300)
        show(f"{chapter} layout shift", f"{shift:.4f}", shift, 0)
    with browser.new_context(service_workers="block") as profile:
        opened(profile, f"{host}site/{CHAPTERS[1]}", ROLL, AT_ONCE).evaluate("first")
    for host_kind, compressing, limit in (("compresses", True, 5000), ("does not", False, 6500)):
        size = kilobytes_served(compressing=compressing)
        show(f"A first roll, on a host that {host_kind}", f"{size:.0f} KB", size, limit)


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root = Path(scratch)
        with measured_site() as built:
            shutil.copytree(built, root / "site")
        shutil.copytree(fetch(PYODIDE), root / "stock")
        (root / "stock/index.html").write_text("<!doctype html><title>Stock Pyodide</title>")
        (root / "stock/worker.js").write_text(STOCK_WORKER)
        with serving(root, handler=CountingHandler) as host:
            with launch_light(playwright) as browser:
                show_sizes(browser, host)
            show_times(playwright, host)


if __name__ == "__main__":
    main()
