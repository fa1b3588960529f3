"""The browser's Python: trimmed, compiled ahead, and alive from page to page."""

import json
import random

from macros.publish.package import browser_package, read_by_a_first_roll
from site_tests.browser.steps.runtime import ask, serve_rules, with_stand_in

# Imports every module, and whatever a function of theirs would import when it is first called.
PROBE = """
import importlib

def answer(request):
    import dataclasses, sitecustomize
    assert dataclasses.exec is sitecustomize._recorded_exec
    for name in request.body["modules"]:
        importlib.import_module(name)
    import difflib, random, tomllib
    from rules_core.common.files import parse
    return [
        tomllib.loads("a = 1.5\\nb = 2020-01-01")["b"].year,
        parse('"имя" = "Сова"'.encode("utf-16"), "pack.toml"),
        difflib.get_close_matches("repiar", ["repair"]),
        random.Random("seed").getrandbits(16),
        request.body["text"],
    ]
"""


def test_trimmed_library_has_all_that_the_rules_import(page, site):
    modules = [
        name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for name in browser_package()
        if name.endswith(".py")
    ]
    serve_rules(page, with_stand_in(PROBE))
    page.goto(site)

    text = "ё 🎲 \0 " * 50_000
    answer = ask(page, site, modules=modules, text=text)

    assert "rules_core.bridge" in modules
    assert answer == [
        2020,
        {"имя": "Сова"},
        ["repair"],
        random.Random("seed").getrandbits(16),
        text,
    ]


def test_a_first_roll_reads_no_other_tool_and_stays_within_its_budget(site_folder):
    early = read_by_a_first_roll()
    assert {"rules_core/bridge.py", "rules_core/words/tray.json"} <= early
    assert not [name for name in early if "/tools/kosmos/" in name or "/tools/sverdlovsk/" in name]
    needed = [path for path in site_folder.glob("runtime/*/*.bin") if path.name != "rest.bin"]
    assert sum(path.stat().st_size for path in needed) < 4_650_000


def test_browser_copy_has_no_command_line_and_no_toml():
    names = browser_package()
    words = json.loads(names["rules_core/words/bridge.json"])
    assert words["malformed"]["ru"]
    assert not [name for name in names if "terminal/" in name or name.endswith(".toml")]


def test_python_stays_alive_between_pages_at_an_address_the_build_never_knew(page, site):
    for home in (site, f"{site}ru/"):
        page.goto(home)
        page.wait_for_selector("html[data-python=ready]")
        page.evaluate("window.stillHere = true")

        page.locator(f'a[href="{home}about/"]:visible').first.click()
        page.wait_for_url(f"{home}about/")

        assert page.evaluate("window.stillHere") is True
        assert page.locator("link[rel=canonical]").count() == 0


def test_pages_that_were_left_are_freed(page, site):
    with page.expect_response("**/pages.xml"):
        page.goto(f"{site}sverdlovsk/rolls/")
    page.wait_for_selector("html[data-python=ready]")
    page.evaluate("window.left = []")
    for _ in range(4):
        page.evaluate("left.push(new WeakRef(document.querySelector('article')))")
        page.evaluate("document.querySelector('.md-footer__link--next').click()")
        page.wait_for_function("!left.at(-1).deref()?.isConnected")
    page.request_gc()
    assert page.evaluate("left.filter((article) => article.deref()).length") <= 1
