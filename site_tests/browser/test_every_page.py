"""Every page, and every tool with a save open, passes axe and fits its window.

Each is tried in both languages: light on a desktop, then dark on a phone.
"""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from rules_core.common.links import pack_link
from rules_core.tools.registry import KINDS, page_of
from site_tests.browser.steps import frame
from site_tests.browser.steps.dice import PHONE, expect_accessible

ROOT = Path(__file__).parents[2]
BOOK = ROOT / "docs" / "en"
PAGES = sorted(
    f"{file.relative_to(BOOK).with_suffix('').as_posix()}/".removesuffix("index/")
    for file in BOOK.rglob("*.md")
)
both_languages = pytest.mark.parametrize("root", ["", "ru/"], ids=["en", "ru"])


def expect_fit_for_everyone(page):
    expect_accessible(page, "html")
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(PHONE)
    expect_accessible(page, "html")


@both_languages
@pytest.mark.parametrize("path", PAGES)
def test_a_page(reader, site, root, path):
    page = reader(reduced_motion="reduce")
    page.goto(site + root + path)
    expect(page.locator("[data-tool]:not([data-ready])")).to_have_count(0)
    expect_fit_for_everyone(page)


@both_languages
@pytest.mark.parametrize("kind", KINDS)
def test_a_tool_in_use(new_page, site, root, kind):
    sample = ROOT / "site_tests" / "saves" / f"{kind}.1.json"
    page = new_page(reduced_motion="reduce")
    page.goto(f"{site}{root}{page_of(kind)}#save={pack_link(sample.read_text('utf-8'))}")
    frame.settle(page)
    expect(page.locator('[data-banner="link"]')).to_be_visible()
    expect_fit_for_everyone(page)
    frame.press(page, "share")
    expect_accessible(page, "dialog")
