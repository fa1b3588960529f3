"""Reading the book: the header's switches, terms, and pages without JavaScript."""

import re

import pytest
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
CHAPTER = "sverdlovsk/rolls/"


def test_the_language_switch_keeps_the_page_and_heading_after_instant_navigation(reader, site):
    page = reader(viewport={"width": 1280, "height": 400})
    page.goto(site, wait_until="networkidle")
    page.evaluate("window.sameDocument = true")
    link = page.get_by_role("link", name="Tell whose rule it is")
    link.evaluate("link => link.scrollIntoView({ block: 'center' })")
    # Material notes a scroll a moment later; a quicker click would carry it to the next page.
    page.wait_for_function("() => history.state?.y > 0")
    link.click()
    expect(page.locator("#marks")).to_be_in_viewport()
    assert page.evaluate("window.sameDocument")
    page.locator(".gw-language").click()
    expect(page).to_have_url(f"{site}ru/about/#marks")
    expect(page.locator("html")).to_have_attribute("lang", "ru")


def test_the_language_switch_finds_the_heading_being_read(reader, site):
    page = reader(viewport={"width": 1280, "height": 400})
    page.goto(f"{site}ru/about/")
    page.locator("#privacy").evaluate("heading => heading.scrollIntoView()")
    page.locator(".gw-language").click()
    expect(page).to_have_url(f"{site}about/#privacy")


def test_the_language_switch_finds_the_term_being_read(reader, site):
    page = reader()
    page.goto(f"{site}kosmos/glossary/")
    page.locator("#term-flaw").evaluate("term => term.scrollIntoView()")
    page.locator(".gw-language").click()
    expect(page).to_have_url(f"{site}ru/kosmos/glossary/#term-flaw")
    expect(page.locator("#term-flaw")).to_be_in_viewport()


def test_the_tools_stay_in_the_sidebar_but_out_of_the_order_of_chapters(reader, site):
    page = reader(viewport={"width": 1280, "height": 720})
    page.goto(f"{site}ru/kosmos/sources/", wait_until="networkidle")
    tools = page.locator('.md-sidebar--primary a[href*="kosmos/tools/"]')
    assert tools.count() >= 5
    for tool in tools.all():
        expect(tool).to_be_in_viewport(ratio=1)
    page.goto(f"{site}kosmos/quick-start/", wait_until="networkidle")
    page.keyboard.press("n")
    expect(page).to_have_url(f"{site}kosmos/checks/")


def test_an_entry_named_in_a_table_opens_its_card(reader, site):
    page = reader()
    page.goto(f"{site}kosmos/foes/")
    page.locator("#pirate").get_by_role("link", name="Pistol").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Combat +4")
    page.get_by_role("link", name="In the compendium").click()
    expect(page.locator(".gw-compendium-open .gw-entry-name")).to_contain_text("Pistol")
    expect(page.get_by_role("tooltip")).to_have_count(0)


def test_the_theme_follows_the_system_until_it_is_chosen(reader, site):
    page = reader(color_scheme="dark")
    page.goto(f"{site}about/")
    background = "getComputedStyle(document.body).backgroundColor"
    dark = page.evaluate(background)
    page.get_by_role("button", name="Dark theme", pressed=True).click()
    light = page.evaluate(background)
    page.goto(f"{site}ru/about/")
    assert page.evaluate(background) == light != dark


def test_a_term_explains_itself_on_hover_and_focus(reader, site):
    page = reader()
    page.goto(site + CHAPTER)
    term, tip = page.locator(".gw-term").first, page.get_by_role("tooltip")
    meaning = term.get_attribute("title")
    term.hover()
    expect(tip).to_contain_text(meaning)
    page.keyboard.press("Escape")
    expect(tip).to_be_hidden()
    term.focus()
    expect(term).to_have_accessible_description(re.compile(re.escape(meaning)))


def test_a_first_tap_explains_a_term_and_a_second_opens_the_glossary(reader, site):
    page = reader(viewport=PHONE, has_touch=True)
    page.goto(site + CHAPTER)
    term = page.locator(".gw-term").first
    anchor = term.get_attribute("href").partition("#")[2]
    term.tap()
    expect(page.get_by_role("tooltip")).to_be_in_viewport(ratio=1)
    assert page.url == site + CHAPTER
    term.tap()
    expect(page.locator(f"#{anchor}")).to_be_in_viewport()


def test_the_book_reads_without_javascript(new_page, site):
    page = new_page(java_script_enabled=False)
    page.goto(f"{site}sverdlovsk/fitting/")
    expect(page.locator(".gw-listing [data-row]").first).to_be_visible()
    page.locator(".gw-language").click()
    expect(page).to_have_url(f"{site}ru/sverdlovsk/fitting/")
    page.goto(f"{site}sverdlovsk/compendium/")
    expect(page.locator("#module-railgun")).to_be_visible()
    page.goto(f"{site}kosmos/tools/fight/")
    expect(page.locator("#how")).to_be_visible()
    page.goto(f"{site}roller/")
    expect(page.get_by_text("This tool needs JavaScript")).to_be_visible()


def test_the_contents_open_by_keyboard_on_a_phone(reader, site):
    page = reader(viewport=PHONE)
    page.goto(site + CHAPTER)
    contents = page.locator(".md-sidebar--primary")
    expect(contents).to_be_hidden()
    page.locator(".md-header [for=__drawer]").press("Enter")
    expect(contents).to_be_in_viewport()


def test_a_chapter_does_not_shift_as_it_loads(reader, site):
    page = reader(viewport=PHONE)
    page.goto(f"{site}ru/{CHAPTER}", wait_until="networkidle")
    shifts = page.evaluate("""() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer.takeRecords().map(shift => shift.value);
    }""")
    assert shifts == []


@pytest.mark.parametrize("root", ["", "ru/"])
@pytest.mark.parametrize("game", ["kosmos", "sverdlovsk"])
def test_the_game_masters_screen_prints_on_one_sheet(reader, site, game, root):
    page = reader()
    page.goto(f"{site}{root}{game}/screen/")
    printed = page.pdf(prefer_css_page_size=True)
    assert printed.count(b"/Type /Page\n") == 1


def test_the_page_for_a_wrong_address_offers_both_languages_and_loads_nothing(page, site):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(f"{site}404.html", wait_until="networkidle")
    expect(page.get_by_role("link")).to_have_text(["To the home page", "На главную"])
    assert requested == [f"{site}404.html"]
