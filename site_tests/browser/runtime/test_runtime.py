"""The browser's Python: trimmed, compiled ahead, and alive from page to page."""

import json
import random
import zipfile

from macros.publish.files import zipped

ASK = """async ([site, tool, body]) => {
    const { call } = await import(`${site}app/runtime/bridge.js`);
    return call(tool, body).catch((refusal) => refusal.message);
}"""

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


def test_trimmed_library_has_all_that_the_rules_import(page, site, site_folder):
    with zipfile.ZipFile(site_folder / "runtime/rules_core.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    modules = [
        name.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")
        for name in files
        if name.startswith("rules_core/") and name.endswith((".py", ".pyc"))
    ]
    stand_in = "rules_core/tools/campaign/homebrew.py"
    files.pop(f"{stand_in}c", None)
    probed = zipped(files | {stand_in: PROBE.encode()})
    page.context.route("**/rules_core.zip", lambda route: route.fulfill(body=probed))
    page.goto(site)
    page.wait_for_selector("html[data-python=ready]")

    text = "ё 🎲 \0 " * 50_000
    answer = page.evaluate(ASK, [site, "homebrew", {"modules": modules, "text": text}])

    assert "rules_core.bridge" in modules
    assert answer == [
        2020,
        {"имя": "Сова"},
        ["repair"],
        random.Random("seed").getrandbits(16),
        text,
    ]


def test_browser_copy_has_no_command_line_and_no_toml(site_folder):
    with zipfile.ZipFile(site_folder / "runtime/rules_core.zip") as archive:
        names = archive.namelist()
        words = json.loads(archive.read("rules_core/words/bridge.json"))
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
