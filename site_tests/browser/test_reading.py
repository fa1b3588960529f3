"""Reading the book: search, the header's switches, terms, and pages without JavaScript."""

import pytest
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}
CHAPTER = "sverdlovsk/rolls/"


def found_words(page, query):
    """The highlighted words of the results for `query`."""
    field = page.locator(".md-search__input")
    field.fill("ъъъъ")
    expect(page.locator(".md-search-result__item")).to_have_count(0)
    field.fill(query)
    expect(page.locator(".md-search-result__item").first).to_be_visible()
    assert page.locator(".md-search-result__terms").count() == 0, "a word was called missing"
    return {word.lower() for word in page.locator(".md-search-result mark").all_text_contents()}


def test_russian_search_knows_endings_yo_and_fleeting_vowels(reader, site):
    page = reader()
    page.goto(f"{site}ru/")
    for query, form in [
        ("реакторами", "реактор"),
        ("подъем", "подъём"),
        ("подъёмами", "подъём"),
        ("бросками", "бросок"),
        ("бросок", "броск"),
        ("ЗВЕЗДОЛЕТ", "звездолётах"),
        ("неофициа", "неофициальное"),
    ]:
        assert any(form in word for word in found_words(page, query)), query


def test_search_prefers_passages_that_have_every_word(reader, site):
    page = reader()
    page.goto(f"{site}ru/")
    words = found_words(page, "щитами корабля")
    assert any("щит" in word for word in words) and any("корабл" in word for word in words)


def test_english_search_knows_plurals(reader, site):
    page = reader()
    page.goto(site)
    assert "edition" in found_words(page, "editions")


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
    expect(term).to_have_accessible_description(tip.inner_text().replace("\n\n", " "))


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
