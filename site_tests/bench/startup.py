"""The first roll against stock Pyodide's start, later rolls, and what a reader downloads.

Each run has a new browser profile, and ours and the peer's take turns. Sizes are of the files
really asked for, gzipped. Run alone with `python -m site_tests.bench.startup [BUILT_SITE]`.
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
from macros.publish.site import build_site
from macros.publish.vendor import PYODIDE
from site_tests.chromium import SAVE_DATA, launch

RUNS = 7
CHAPTERS = ("kosmos/checks/", "ru/kosmos/checks/", "ru/kosmos/ship/", "ru/sverdlovsk/ships/")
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
    setTimeout(() => done(sum), 1500);
})"""

served = set()


class CountingHandler(StaticHandler):
    def copyfile(self, source, output):
        served.add(Path(source.name))
        super().copyfile(source, output)


def kilobytes_served():
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in served) / 1000


def opened(browser, url, *scripts, **options):
    served.clear()
    page = browser.new_context(**options).new_page()
    for script in scripts:
        page.add_init_script(script)
    page.goto(url)
    return page


def wait_for_roll(page):
    clicked, shown = page.evaluate("roll()")
    return shown - clicked


def one_run(browser, host):
    times = {}
    page = opened(browser, f"{host}stock/")
    times["stock"] = page.evaluate(STOCK_START)
    page.context.close()

    chapter = f"{host}site/{CHAPTERS[0]}"
    page = opened(browser, chapter, ROLL, AT_ONCE)
    clicked, shown = page.evaluate("first")
    times |= {"load": shown, "click": shown - clicked}
    page.wait_for_selector("html[data-offline=ready]", timeout=120_000)
    times["again"] = wait_for_roll(page)
    page.locator(f'a[href$="{NEXT_CHAPTER}"]:visible').first.click()
    page.wait_for_url(f"**/{NEXT_CHAPTER}")
    page.wait_for_timeout(500)
    times["next"] = wait_for_roll(page)
    page.context.close()

    page = opened(browser, chapter, ROLL)
    page.wait_for_function("performance.now() > 3000")
    times["reader"] = wait_for_roll(page)
    page.context.close()
    return times


def show(what, figure, value, limit):
    print(f"{what:52}{figure:>22}   at most {limit:<6}{'met' if value <= limit else 'MISSED'}")


def show_times(browser, host):
    runs = [one_run(browser, host) for _ in range(RUNS)]
    print(f"{'Stock Pyodide starts':52}{median(run['stock'] for run in runs):15.0f} ms")
    for key, what, limit in (
        ("load", "Cold page: from its request to the result", 0.5),
        ("click", "Cold page: from the click to the result", 0.5),
        ("again", "Another roll", 0.02),
        ("next", "A roll on the next page", 0.02),
        ("reader", "The first roll, after reading for three seconds", 0.02),
    ):
        share = median(run[key] / run["stock"] for run in runs)
        show(what, f"{median(run[key] for run in runs):.0f} ms  {share:.3f}", share, limit)


def show_sizes(browser, host):
    for chapter in CHAPTERS:
        page = opened(browser, f"{host}site/{chapter}", SAVE_DATA, service_workers="block")
        shift = page.evaluate(LAYOUT_SHIFT)
        size = kilobytes_served()
        show(f"{chapter} before Python", f"{size:.0f} KB", size, 300)
        show(f"{chapter} layout shift", f"{shift:.4f}", shift, 0)
        page.context.close()
    page = opened(browser, f"{host}site/{CHAPTERS[1]}", ROLL, AT_ONCE, service_workers="block")
    page.evaluate("first")
    size = kilobytes_served()
    show("Everything for a first roll", f"{size:.0f} KB", size, 6000)
    page.context.close()


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root = Path(scratch)
        if sys.argv[1:]:
            shutil.copytree(sys.argv[1], root / "site")
        else:
            build_site(root / "site", downloads=False)
        shutil.copytree(fetch(PYODIDE), root / "stock")
        (root / "stock/index.html").write_text("<!doctype html><title>Stock Pyodide</title>")
        (root / "stock/worker.js").write_text(STOCK_WORKER)
        browser = launch(playwright)
        with serving(root, handler=CountingHandler) as host:
            show_sizes(browser, host)
            show_times(browser, host)


if __name__ == "__main__":
    main()
