"""Search in the browser: how often the first result is right, and how long a keystroke takes.

Run alone with `python -m site_tests.bench.search [BUILT_SITE]`.
"""

import gzip
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from macros.publish.pages import language_path
from macros.publish.server import serving
from rules_core.common.wording import LANGUAGES
from site_tests.bench._site import measured_site
from site_tests.browser.search.queries import QUERIES, misses
from site_tests.chromium import SAVE_DATA, launch

OPEN = """() => new Promise((done) => {
    const started = performance.now();
    const panel = document.querySelector(".gw-search-panel");
    const opened = () => done(performance.now() - started);
    new MutationObserver(opened).observe(panel, { attributes: true });
    document.querySelector("[data-search]").focus();
})"""
# Each query letter by letter, until its results are laid out.
TYPE = """async (queries) => {
    const input = document.querySelector("[data-search]");
    const times = [];
    for (const query of queries) {
        for (let typed = 1; typed <= query.length; typed++) {
            await new Promise(requestAnimationFrame);
            const started = performance.now();
            input.value = query.slice(0, typed);
            input.dispatchEvent(new Event("input"));
            input.nextElementSibling.offsetHeight;
            times.push(performance.now() - started);
        }
    }
    return times;
}"""


def measure(page, root, lang):
    page.add_init_script(SAVE_DATA)
    page.goto(root, wait_until="networkidle")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def processor_ms():
        """The page's own work, which other programs do not lengthen."""
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    idle, opening, opened = processor_ms(), page.evaluate(OPEN), processor_ms()
    print(f"{lang}: first focus to open panel {opening:.0f} ms; processor {opened - idle:.0f} ms")
    times = page.evaluate(TYPE, [each["query"] for each in QUERIES if each["lang"] == lang])
    print(
        f"  {len(times)} keystrokes: median {median(times):.1f} ms, "
        f"95th centile {quantiles(times, n=20)[-1]:.1f} ms, slowest {max(times):.0f} ms; "
        f"processor, with painting, {(processor_ms() - opened) / len(times):.1f} ms on average"
    )
    for part in ("tuning", "held-out"):
        count, wrong = misses(page, root, lang, part)
        print(f"  {part}: {count - len(wrong)} of {count} right at first", wrong or "")


def main(folder):
    with serving(folder) as site, sync_playwright() as playwright:
        browser = launch(playwright)
        for lang in LANGUAGES:
            home = language_path(lang)
            measure(browser.new_page(service_workers="block"), site + home, lang)
            index = gzip.compress((folder / home / "search/index.js").read_bytes(), 6)
            print(f"  the index: {len(index) / 1000:.0f} KB gzipped")
        browser.close()


if __name__ == "__main__":
    with measured_site() as built:
        main(built)
