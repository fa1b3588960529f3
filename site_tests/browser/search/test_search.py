"""The header's search: what it finds, and how it is used."""

import pytest
from playwright.sync_api import expect

from site_tests.browser.search.queries import first_result, misses, open_search
from site_tests.browser.steps.dice import PHONE, expect_accessible, result

PACK = """
[pack]
id = "frontier"
game = "kosmos"
format = 1

[gear.harpoon]
name.en = "<img src=x> Harpoon"
effects = [{ to = "combat", add = 5 }]

[remove]
foe = ["rogue_loader"]
"""


@pytest.mark.parametrize(("lang", "home"), [("en", ""), ("ru", "ru/")])
def test_ordinary_queries_give_the_thing_first(reader, site, lang, home):
    page = reader()
    open_search(page, site + home)
    for part, least in (("tuning", 0.9), ("held-out", 0.8)):
        count, wrong = misses(page, site + home, lang, part)
        assert count >= 15 and len(wrong) <= count * (1 - least), wrong


def test_any_entry_is_found_by_its_name_in_its_own_game(reader, site):
    page = reader()
    open_search(page, f"{site}ru/kosmos/")
    assert first_result(page, f"{site}ru/", "корвет") == "kosmos/compendium/#hull-corvette"
    open_search(page, f"{site}ru/sverdlovsk/")
    lost = page.evaluate(
        """async (site) => {
            const { openLibrary } = await import(`${site}app/cards/library.js`);
            const { finderOf } = await import(`${site}app/search/finder.js`);
            const library = await openLibrary();
            const isFound = (card) => finderOf(library).find(card.name, card.game).things
                .slice(0, 3).some(({ link }) => link === library.linkOf(card));
            return library.cards.filter((card) => !isFound(card)).map((card) => card.id);
        }""",
        site,
    )
    assert lost == []
    assert "sverdlovsk/" in first_result(page, f"{site}ru/", "корвет")
    for nonsense in ("ъъъъ", "((", "я" * 500, "__proto__"):
        assert first_result(page, f"{site}ru/", nonsense) == ""


def test_search_loads_when_asked_and_works_by_keyboard_without_python(reader, site):
    page, asked = reader(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site}kosmos/checks/", wait_until="networkidle")
    assert not [url for url in asked if "search/index.js" in url or "minisearch" in url]
    page.keyboard.press("/")
    page.keyboard.type("railgun")
    first = page.locator("[data-search-result]").first
    expect(first.locator("[data-title]")).to_have_text("“Transsib” railgun")
    for told in ("Sverdlovsk-73", "Modules", "Attack: +4"):
        expect(first).to_contain_text(told)
    expect(page.locator(".gw-search li").first.locator("[data-roll]")).to_have_text("2d8")
    expect_accessible(page, ".gw-search")
    page.keyboard.press("ArrowDown")
    expect(first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".gw-compendium-open")).to_contain_text("railgun")
    expect(first).to_be_hidden()

    page.keyboard.press("Control+k")
    page.keyboard.type("titan")
    page.keyboard.press("Enter")
    expect(page.locator(".gw-compendium-open .gw-entry-name")).to_contain_text("Titan")
    assert not [url for url in asked if "pyodide" in url]


def test_dice_typed_into_search_roll_and_homebrew_is_found(new_page, site):
    page = new_page(viewport=PHONE)
    page.goto(f"{site}campaign/#packs")
    page.wait_for_selector("gw-packs[data-ready]:not([data-busy])")
    box, titles = page.locator("[data-search]"), page.locator("[data-search-result] [data-title]")
    box.fill("rogue loader")
    expect(titles.first).to_have_text("Rogue loader")
    file = {"name": "frontier.toml", "mimeType": "text/plain", "buffer": PACK.encode()}
    page.locator('[data-action="import-pack"]').set_input_files(file)
    expect(titles.filter(has_text="Rogue loader")).to_have_count(0)
    box.fill("harpon")
    expect(titles.first).to_have_text("<img src=x> Harpoon")
    box.press("Enter")
    page.get_by_role("link", name="In the compendium").click()
    expect(page.locator(".gw-unfolded")).to_contain_text("Combat +5")
    expect(page.locator("img[src=x]")).to_have_count(0)

    box.fill("d8+2 vs 6")
    box.press("Enter")
    expect(result(page)).to_contain_text("d8+2 vs 6")
    expect(result(page)).to_be_in_viewport()
