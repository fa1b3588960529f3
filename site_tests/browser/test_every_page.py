"""Every page, and every tool with a save open, passes axe and fits its window.

Chapters are made of the same few parts, so axe sees one specimen of each part in each game's
colours. Tools are seen in English, light, on a desktop, and in Russian, dark, on a phone. The sweep
gives axe every page and tool in both languages and both ways.
"""

import json
from collections import defaultdict
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rules_core.common.games import GAMES
from rules_core.common.links import pack_link
from rules_core.tools.registry import KINDS, page_of
from site_tests.browser.steps import frame
from site_tests.browser.steps.dice import PHONE, expect_accessible, expect_no_overflow

ROOT = Path(__file__).parents[2]
BOOK = ROOT / "docs" / "en"
SOURCES = {
    f"{file.relative_to(BOOK).with_suffix('').as_posix()}/".removesuffix("index/"): file
    for file in sorted(BOOK.rglob("*.md"))
}
TOOLS = [path for path, file in SOURCES.items() if "{{ tool(" in file.read_text("utf-8")]
CHAPTERS = [path for path in SOURCES if path not in TOOLS]
NOT_READY = "[data-tool]:not([data-ready]), [data-busy]"
LIGHT_DESKTOP = {"color_scheme": "light", "viewport": {"width": 1280, "height": 720}}
DARK_PHONE = {"color_scheme": "dark", "viewport": PHONE}

# Lays a page out in place of the open one, which is far cheaper than loading it.
SURVEY = """async ([url, host]) => {
    const text = await (await fetch(url)).text();
    history.replaceState(null, "", url);
    document.body = new DOMParser().parseFromString(text, "text/html").body;
    const all = (selector) => [...document.querySelectorAll(selector)];
    const kind = (each) => [each.localName, ...each.classList, each.role].join(" ");
    const parts = (block) => [block, ...block.querySelectorAll("*")].map(kind);
    const seen = ((window.seen ??= {})[host] ??= new Set());
    const isNew = (block) => parts(block).filter((it) => !seen.has(it) && seen.add(it)).length;
    const named = (each) => each.ariaLabel || each.title || each.alt || each.textContent.trim();
    return {
        specimens: all("article > *").filter(isNew).map((block) => block.outerHTML),
        nameless: all("article :is(a, button, img, [role=img], h1, h2, h3, summary)")
            .filter((each) => !named(each) && !each.closest("[aria-hidden=true]"))
            .map((each) => each.outerHTML.slice(0, 200)),
        headings: all("h1").length,
    };
}"""


def in_use(kind, change=lambda state: state):
    save = json.loads((ROOT / "site_tests" / "saves" / f"{kind}.1.json").read_bytes())
    return f"{page_of(kind)}#save={pack_link(json.dumps(save | {'state': change(save['state'])}))}"


def with_long_names(part, key=""):
    if isinstance(part, dict):
        return {k: with_long_names(v, key if k in ("en", "ru") else k) for k, v in part.items()}
    if isinstance(part, list):
        return [with_long_names(each, key) for each in part]
    return part[:12] + "Щ" * 45 if key in ("name", "title") and isinstance(part, str) else part


def host_of(path):
    """The page on which a chapter's parts are shown: one with the same colours."""
    game = path.partition("/")[0]
    return f"{game}/glossary/" if game in GAMES else "about/" if path else ""


def look_as(page, color_scheme, viewport):
    page.emulate_media(color_scheme=color_scheme)
    page.set_viewport_size(viewport)


def expect_accessible_both_ways(page):
    for way in (LIGHT_DESKTOP, DARK_PHONE):
        look_as(page, **way)
        expect_accessible(page, "html")


def test_every_chapter_fits_and_every_part_of_one_passes_axe(reader, site):
    page, specimens = reader(reduced_motion="reduce", viewport=PHONE), defaultdict(list)
    page.goto(f"{site}about/", wait_until="networkidle")
    for root, path in product(["", "ru/"], CHAPTERS):
        found = page.evaluate(SURVEY, [site + root + path, host_of(path)])
        assert (found["nameless"], found["headings"]) == ([], 1), root + path
        expect_no_overflow(page)
        specimens[host_of(path)] += found["specimens"]
    assert len(specimens) == len(GAMES) + 2
    for host, blocks in specimens.items():
        page.goto(site + host)
        page.locator("article").evaluate("(it, html) => it.innerHTML = html", "".join(blocks))
        expect_accessible_both_ways(page)


@pytest.mark.parametrize(
    ("root", "way", "other_way"),
    [("", LIGHT_DESKTOP, DARK_PHONE), ("ru/", DARK_PHONE, LIGHT_DESKTOP)],
    ids=["en", "ru"],
)
def test_every_tool_new_and_in_use(new_page, site, root, way, other_way):
    assert set(map(page_of, KINDS)) < set(TOOLS)
    page = new_page(reduced_motion="reduce", **way)
    page.goto(f"{site}{root}about/")
    for path in [*TOOLS, *map(in_use, KINDS)]:
        frame.follow_link(page, site + root + path)
        expect(page.locator(NOT_READY)).to_have_count(0)
        expect(page.locator('[data-banner="link"]')).to_have_count(int("#save" in path))
        expect_accessible(page, "html")
        look_as(page, **other_way)
        expect_no_overflow(page)
        look_as(page, **way)
    frame.press(page, "share")
    expect_accessible(page, "dialog")


@pytest.mark.sweep
@pytest.mark.parametrize("root", ["", "ru/"], ids=["en", "ru"])
@pytest.mark.parametrize("path", [*SOURCES, *map(in_use, KINDS)], ids=[*SOURCES, *KINDS])
def test_a_page_in_both_ways(reader, site, root, path):
    page = reader(reduced_motion="reduce")
    page.goto(site + root + path)
    expect(page.locator(NOT_READY)).to_have_count(0)
    expect_accessible_both_ways(page)


@pytest.mark.sweep
def test_a_long_word_in_a_name_widens_no_tool(new_page, site):
    page = new_page(viewport=PHONE)
    page.goto(f"{site}ru/about/")
    for kind in KINDS:
        frame.follow_link(page, f"{site}ru/{in_use(kind, with_long_names)}")
        expect(page.locator('[data-banner="link"]')).to_be_visible()
        page.locator("[data-tool] details").evaluate_all("all => all.map((it) => it.open = true)")
        expect_no_overflow(page)
