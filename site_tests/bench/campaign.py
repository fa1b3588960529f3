"""The home, a backup and a restore with 600 saves, in Chromium.

Run alone with `python -m site_tests.bench.campaign [BUILT_SITE]`.
"""

import json
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter, time

from playwright.sync_api import sync_playwright

from macros.publish.server import serving
from site_tests.bench._site import measured_site
from site_tests.browser.steps.campaign import SITE_TESTS, backed_up, bring, open_home, settle
from site_tests.chromium import launch

SAVES = 600
RUNS = 3
WEEK_MS = 7 * 86_400_000
# The times at which Python was ready, the home was drawn, and the party had its present state.
WATCH = """window.times = {};
new MutationObserver(() => {
    const signs = { drawn: ".gw-bridge", whole: "gw-home[data-ready]:not([data-busy])" };
    signs.python = "[data-python=ready]";
    for (const [name, sign] of Object.entries(signs)) {
        if (document.querySelector(sign)) times[name] ??= performance.now();
    }
}).observe(document, { subtree: true, childList: true, attributes: true });"""


def sample(name):
    return json.loads((SITE_TESTS / "saves" / name).read_bytes())


def backup(megabytes):
    """A year of weekly evenings: one save in ten is a character, and the rest are fights."""
    frozen, fight = sample("backup.2.json"), sample("kosmos-fight.1.json")
    character = sample("kosmos-character.1.json")
    page_size = len(json.dumps(fight["log"], ensure_ascii=False, separators=",:").encode())
    pages = round(megabytes * 1e6 / (0.9 * SAVES) / page_size)
    home = frozen["campaigns"][0] | {"packs": [], "journal": []}
    saves = []
    for n in range(SAVES):
        is_record, when = n % 10 == 0, int(time() * 1000) - n // 12 * WEEK_MS - n
        save, id = character if is_record else fight, f"save-{n}"
        events = save["log"]
        log = [{"place": p * len(events), "time": when, "events": events} for p in range(pages)]
        card = {"id": id, "kind": save["kind"], "campaign": home["id"], "name": "", "title": id}
        card |= {"changed": when, "edition": id, "references": [], "logged": pages * len(events)}
        card |= {"follows": True, "deleted": False, "record": is_record}
        state = save["state"] | ({"id": id} if is_record else {})
        body = {"format": 1, "state": state, "dice": save["dice"]}
        saves.append({"card": card, "body": body, "packs": [], "log": log if events else []})
    return frozen | {"campaigns": [home], "packs": [], "saves": saves}


def released_backup():
    crew = sample("sverdlovsk-crew.1.json")
    saves = [crew | {"dice": {"seed": str(n), "rolls": 0}} for n in range(SAVES)]
    return {"kind": "backup", "format": 1, "packs": [], "campaign": [], "saves": saves}


def restored(context, site, folder, what, document):
    file = folder / "backup.json"
    file.write_text(json.dumps(document, ensure_ascii=False, separators=",:"), "utf-8")
    page = context.new_page()
    page.set_default_timeout(240_000)
    open_home(page, site, "#saves")
    start = perf_counter()
    bring(page, file)
    page.locator(".gw-notice", has_text=f"restored: {SAVES}").wait_for()
    print(f"Restoring {what}, {file.stat().st_size / 1e6:.0f} MB: {perf_counter() - start:.1f} s")
    settle(page)
    return page


def openings(page, site):
    page.add_init_script(WATCH)
    runs = []
    for _ in range(RUNS):
        page.goto("about:blank")
        open_home(page, site)
        runs.append(page.evaluate("times"))
    for name, what in [("drawn", "The home is drawn"), ("whole", "The party has its state")]:
        taken = median(run[name] - run["python"] for run in runs)
        print(f"{what}, after Python is ready: {taken:.0f} ms")


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        with measured_site() as built, serving(built) as site, launch(playwright) as browser:
            for what, document in [("format 2", backup(0)), ("format 1", released_backup())]:
                with browser.new_context(service_workers="block") as context:
                    restored(context, site, folder, f"{SAVES} small saves, {what}", document)
            context = browser.new_context(service_workers="block")
            page = restored(context, site, folder, f"{SAVES} large saves", backup(100))
            start = perf_counter()
            size = len(backed_up(page))
            print(f"Backing them up, {size / 1e6:.0f} MB: {perf_counter() - start:.1f} s")
            openings(page, site)


if __name__ == "__main__":
    main()
