"""Chromium made to lack what older browsers lack, or to be as strict as Safari."""

import pytest
from playwright.sync_api import expect

from site_tests.browser.steps.dice import CHAPTER, expect_accessible, first_die

COLOURS = """() => ["light", "dark", ""].map((theme) => {
    document.documentElement.dataset.theme = theme;
    return [...document.querySelectorAll("body, article :is(h1, h2, a, button, th, circle, path)")]
        .map((each) => getComputedStyle(each))
        .map(({ color, backgroundColor, fill, stroke }) => [color, backgroundColor, fill, stroke]);
})"""
NO_MOTION = "* { transition: none !important; animation: none !important }"
ONLY_IN_THE_CLICK = """
for (const name of ["write", "writeText"]) {
    const write = navigator.clipboard[name].bind(navigator.clipboard);
    navigator.clipboard[name] = (content) =>
        window.event?.type === "click" ? write(content) : Promise.reject(new Error("too late"));
}
document.execCommand = () => false;
"""


@pytest.mark.parametrize(("path", "system"), [("", "light"), (CHAPTER, "dark")])
def test_colours_are_the_same_without_light_dark(reader, site, path, system):
    def unknown_function(route):
        css = route.fetch().text().replace("light-dark(", "not-yet-invented(")
        route.fulfill(body=css, content_type="text/css")

    def colours():
        page.goto(site + path)
        page.add_style_tag(content=NO_MOTION)
        return page.evaluate(COLOURS)

    page = reader(color_scheme=system)
    modern = colours()
    page.context.route("**/*.css", unknown_function)
    assert colours() == modern
    assert modern[0] != modern[1]


def test_a_browser_that_is_too_old_is_told_so_over_a_readable_book(page, site):
    page.add_init_script("delete window.DecompressionStream")
    page.goto(f"{site}ru/{CHAPTER}")
    expect(page.locator("#gw-old-browser")).to_contain_text("Safari 16.5")
    expect(page.locator("article h1")).to_be_visible()
    expect_accessible(page, "#gw-old-browser")
    first_die(page).click()
    expect(page.locator("gw-tray").get_by_role("alert")).to_contain_text("Книгу можно читать")


def test_text_that_python_is_still_writing_is_copied_within_the_click(page, site):
    page.add_init_script(ONLY_IN_THE_CLICK)
    page.goto(site + CHAPTER)
    first_die(page).click()
    page.locator("gw-tray").get_by_role("button", name="Copy").first.click()
    page.locator("gw-tray").get_by_role("button", name="BBCode").first.click()
    expect(page.locator("gw-tray")).to_contain_text("Copied")
    assert "[b]" in page.evaluate("navigator.clipboard.readText()")
