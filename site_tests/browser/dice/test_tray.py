import re

from playwright.sync_api import expect

from site_tests.browser.steps.dice import (
    CHAPTER,
    PHONE,
    expect_accessible,
    expect_rolls,
    first_die,
    result,
    roll_as_sheet,
    tray_button,
)
from site_tests.browser.steps.frame import FULL_STORAGE, store_value, stored_value


def test_the_tray_and_python_outlive_a_page_and_the_log_outlives_a_language(page, site):
    page.goto(site + CHAPTER)
    first_die(page).press("Enter")
    total = result(page).get_attribute("data-total")
    expect(page.locator(".gw-roll-announcer")).to_contain_text(total)
    (worker,) = [each for each in page.workers if "app/" in each.url]

    page.locator(".md-footer__link--next").click()
    page.wait_for_url(lambda url: not url.endswith(CHAPTER))
    expect(result(page)).to_have_attribute("data-total", total)
    roll_as_sheet(page, site, expression="d8*+2", faces="3 6 6 2")
    expect(result(page)).to_contain_text("Success with 3 raises")
    expect(result(page).get_by_role("img", name="wild die exploded: 6+6+2")).to_be_visible()
    assert worker in page.workers

    page.goto(f"{site}ru/{CHAPTER}")
    tray_button(page, "Открыть лоток").click()
    expect(result(page)).to_contain_text("3 подъёма")
    tray_button(page, "Журнал").click()
    page.locator(".gw-tray-log button").click()
    expect(result(page)).to_have_attribute("data-total", total)

    tray_button(page, "Очистить").click()
    expect(page.locator("[data-roll-result]")).to_have_count(0)
    tray_button(page, "Вернуть").click()
    expect_rolls(page, 2)
    page.keyboard.press("Escape")
    expect(tray_button(page, "Открыть лоток")).to_be_focused()


def test_a_result_is_adjusted_rerolled_and_copied(page, site):
    page.goto(site + CHAPTER)
    lines = [{"source": "<b>Toolkit</b>", "amount": 2, "link": "roller/"}]
    request = {"expression": "d8+2", "game": "kosmos", "label": "Repair", "lines": lines}
    roll_as_sheet(page, site, tokens=0, faces="1", **request)
    tray_button(page, "Take the token").click()
    expect(tray_button(page, "Reroll")).to_have_count(0)
    assert page.evaluate("tokens") == 1

    roll_as_sheet(page, site, tokens=1, faces="3", **request)
    link = result(page).get_by_role("link", name="<b>Toolkit</b>")
    expect(link).to_have_attribute("href", f"{site}roller/")
    tray_button(page, "Reroll").click()
    for face in ("6", "7"):
        page.get_by_label("The new dice").fill(face)
        page.keyboard.press("Enter")
        expect(result(page)).to_have_attribute("data-total", "8")
    expect(result(page).get_by_role("alert")).to_contain_text("Not enough tokens")
    assert page.evaluate("tokens") == 0

    tray_button(page, "Adjust").click()
    tray_button(page, "Modifier: one more").click(click_count=2)
    expect(result(page)).to_have_attribute("data-total", "10")
    page.get_by_role("spinbutton", name="Difficulty").fill("11")
    page.keyboard.press("Enter")
    expect(result(page)).to_have_attribute("data-tone", "failure")

    tray_button(page, "Copy").click()
    tray_button(page, "BBCode").click()
    expect(result(page).get_by_role("status")).to_have_text("Copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Repair: d8+4 vs 11 → [b]10 against 11: failure[/b]")
    expect_accessible(page, "gw-tray")


def test_a_random_table_marks_its_row_above_a_phones_tray(new_page, site):
    page = new_page(viewport=PHONE, color_scheme="dark", reduced_motion="reduce")
    page.goto(f"{site}ru/sverdlovsk/damage/")
    for count in (1, 2, 3):
        page.locator("[data-table]").first.click()
        expect_rolls(page, count)
        expect(page.locator("[data-table][aria-busy]")).to_have_count(0)
        row, total = page.locator(".gw-rolled"), int(result(page).get_attribute("data-total"))
        assert int(row.get_attribute("data-low")) <= total <= int(row.get_attribute("data-high"))
        expect(row).to_contain_text(page.locator(".gw-result-verdict").inner_text())
        box, tray = row.bounding_box(), page.locator("gw-tray").bounding_box()
        assert box["y"] > 0
        assert box["y"] + box["height"] <= tray["y"]
        assert tray["height"] < PHONE["height"] / 2
    tray_button(page, "Журнал").click()
    expect_accessible(page, "gw-tray")


def test_a_damaged_log_and_a_full_storage_stop_no_roll(page, site):
    stored = {"format": 1, "rolls": [None, {"id": "a", "record": {"roll": 7}}]}
    page.goto(site + CHAPTER)
    store_value(page, "dice-log", stored)
    page.add_init_script(FULL_STORAGE)
    page.reload()
    first_die(page).click()
    expect(result(page)).to_have_attribute("data-total", re.compile(r"\d+"))
    expect(page.locator("gw-tray").get_by_role("alert")).to_contain_text("storage is full")
    tray_button(page, "Log").click()
    expect(page.locator(".gw-tray-log")).to_contain_text("could not be read")
    assert stored_value(page, "dice-log") == stored
