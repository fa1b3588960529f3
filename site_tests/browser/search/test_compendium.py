"""A compendium: sifting, the address, comparing, and what can be done from an entry."""

from playwright.sync_api import expect

from site_tests.browser.steps.dice import PHONE, expect_accessible, result


def names(page):
    return page.locator(".gw-listed b")


def test_filters_sorting_and_pins_live_in_the_address(reader, site):
    page = reader(reduced_motion="reduce")
    page.goto(f"{site}kosmos/compendium/")
    page.locator("[data-choice=gear]").click()
    page.locator("[data-filter=number]").select_option("combat")
    page.get_by_label("Combat: from").fill("4")
    page.locator("[data-sort=combat]").click()
    expect(names(page)).to_have_text(["Rifle", "Pistol"])
    page.get_by_label("Pin: Rifle").click()
    page.get_by_label("Pin: Pistol").click()
    names(page).first.click()
    expect_accessible(page, "html")

    page.reload()
    expect(names(page)).to_have_text(["Rifle", "Pistol"])
    page.locator(".gw-language").click()
    expect(names(page)).to_have_text(["Винтовка", "Пистолет"])
    expect(page.locator(".gw-compendium-open")).to_contain_text("Винтовка")
    page.locator("[data-action=compare]").click()
    expect(page.locator("[data-differs]").first).to_contain_text("Бой +6")
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="dark")
    expect_accessible(page, "html")
    page.locator("[data-action=back]").click()
    expect_accessible(page, "html")

    page.locator("[data-filter=origin]").select_option("added")
    expect(page.get_by_text("ничего не подходит")).to_be_visible()
    page.locator("[data-action=reset]").click()
    page.locator("[data-filter=find]").fill("аптечки")
    expect(names(page).first).to_have_text("Медкомплект")

    page.goto(f"{site}kosmos/compendium/?sort=%00&price=x..y&pin=nothing#gear-nothing")
    expect(page.get_by_text("names an entry that is not here")).to_be_visible()
    expect(page.locator("#gear-knife")).to_be_attached()


def test_an_entry_rolls_and_is_copied_as_a_link_and_as_a_post(page, site):
    address = f"{site}kosmos/compendium/#foe-pirate"
    page.goto(address)
    card = page.locator(".gw-compendium-open")
    card.locator("[data-action=link]").click()
    expect(card.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == address
    card.locator("[data-action=post]").click()
    card.locator("[data-markup=bbcode]").click()
    expect(card.get_by_text("Copied.")).to_be_visible()
    assert "[b]Skills:[/b] Combat d6+4" in page.evaluate("navigator.clipboard.readText()")
    card.locator("[data-roll]").first.click()
    expect(result(page)).to_contain_text("Pirate")
    page.keyboard.press("Escape")
    card.get_by_role("link", name="In the book").press("Enter")
    expect(page.locator("#pirate")).to_be_in_viewport()
