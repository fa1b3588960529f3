"""The copy of Python's memory that a browser starts from on its next visit.

It leans on Pyodide's internals and gives way silently, so only these tests notice it breaking.
"""

import pytest

from site_tests.browser.steps.dice import CHAPTER, expect_rolls, first_die, python_is
from site_tests.browser.steps.runtime import ask, python_worker, serve_rules, with_stand_in

STAND_IN = """
import random
from rules_core.dice.sources import SystemDice

def answer(request):
    return [EDITION, SystemDice().roll(10**15), random.random()]
"""
# `change` is given the kept response, and returns another.
ALTER = """async ([site, name, change]) => {
    const cache = await caches.open(`greywing-python ${site}runtime/`);
    const key = `${site}runtime/snapshot/${name}`;
    const kept = await cache.match(key);
    const [bytes, headers] = [new Uint8Array(await kept.arrayBuffer()), new Headers(kept.headers)];
    await cache.put(key, new Response(eval(change)(bytes, headers), { headers }));
}"""
KEPT = """async (site) =>
    (await caches.match(`${site}runtime/snapshot/memory`))?.headers.get("Greywing-Snapshot")"""


def edition(name):
    return with_stand_in(f"EDITION = {name!r}\n{STAND_IN}")


def next_snapshot(page, site, previous=None):
    for _ in range(600):
        if (kept := page.evaluate(KEPT, site)) not in (None, previous):
            return kept
        page.wait_for_timeout(100)
    pytest.fail("No snapshot was taken")


def started_from(page):
    page.reload()
    python_is(page, "ready")
    return page.evaluate("document.documentElement.dataset.pythonFrom")


def test_later_visits_start_from_it_with_fresh_dice_until_the_rules_change(page, site):
    serve_rules(page, edition("first"))
    page.goto(f"{site}about/")
    answers = [ask(page, site)]
    next_snapshot(page, site)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    for _ in range(2):
        assert started_from(page) == "snapshot"
        answers.append(ask(page, site))
    editions, dice, draws = map(set, zip(*answers, strict=True))
    assert (editions, len(dice), len(draws)) == ({"first"}, 3, 3)
    assert not [url for url in asked if url.endswith(("wasm.bin", "first.bin", "rest.bin"))]

    serve_rules(page, edition("second"))
    assert started_from(page) == "files"
    assert ask(page, site)[0] == "second"


def test_a_spoilt_one_gives_way_to_a_plain_start_and_is_taken_again(page, site, console_errors):
    page.goto(site + CHAPTER)
    kept = next_snapshot(page, site)
    for name, change in (
        ("memory", "(bytes) => (bytes[bytes.length >> 1] ^= 1, bytes)"),
        ("wasm", "(bytes) => bytes.slice(0, 5000)"),
    ):
        page.evaluate(ALTER, [site, name, change])
        assert started_from(page) == "files"
        kept = next_snapshot(page, site, kept)
    assert started_from(page) == "snapshot"
    first_die(page).click()
    expect_rolls(page, 1)

    python_worker(page).evaluate("() => setTimeout(() => reportError(new Error('out of memory')))")
    page.wait_for_selector("html[data-python=ready][data-python-from=files]")
    first_die(page).click()
    expect_rolls(page, 2)
    console_errors.clear()
