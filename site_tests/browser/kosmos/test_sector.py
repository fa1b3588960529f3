"""From nothing prepared to a job done, on a phone, with the map and the voyage."""

from playwright.sync_api import expect

from site_tests.browser.steps.dice import expect_accessible
from site_tests.browser.steps.frame import open_tool, press, reload, settle

PHONE = {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark"}


def unfold(page, name):
    page.locator(f'[data-fold="{name}"] > summary').click()


def get_past_any_event(page):
    if page.locator('[data-fold="outcomes"]').count():
        unfold(page, "outcomes")
    if page.locator('[data-action="otherwise"]').count():
        press(page, "otherwise")


def test_an_evening_from_nothing(new_page, site):
    page = new_page(**PHONE)
    open_tool(page, site, "kosmos-sector", "ru")
    unfold(page, "particulars")
    page.locator('[data-field="seed"]').fill("1")
    press(page, "make")
    expect(page.locator("[data-star]")).to_have_count(12)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    expect_accessible(page, "[data-tool]")

    place = page.locator(".gw-sector__place h2")
    start = place.inner_text()
    page.locator("[data-star][data-here]").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(place).not_to_have_text(start)
    page.locator("[data-star][data-here]").click()
    expect(place).to_have_text(start)

    press(page, "take")
    while not page.locator('[data-action="deliver"]').count():
        press(page, "jump")
        get_past_any_event(page)
    press(page, "deliver")
    expect(page.locator('[data-group="in_hand"]')).to_have_count(0)

    unfold(page, "solo")
    page.locator('[data-field="question"]').fill("Нас <b>ждут</b>?")
    press(page, "ask_oracle")
    expect(page.locator(".gw-log__entry").last).to_contain_text("Нас <b>ждут</b>? — ")

    press(page, "players")
    reload(page)
    expect(page.locator("[data-star]")).to_have_count(11)
    expect(page.locator(".gw-thing__secret")).to_have_count(0)

    here = place.inner_text()
    page.locator('[data-action="voyage"]').click()
    expect(page.locator(".gw-tracker__turn h2")).to_contain_text(here)
    settle(page)
    press(page, "jump")
    get_past_any_event(page)
    supplies = page.locator('[data-gauge="supplies"] b').inner_text()
    page.locator('[data-action="map"]').click()
    expect(page.locator('[data-gauge="supplies"] dd')).to_have_text(supplies)
    expect(place).not_to_have_text(here)
