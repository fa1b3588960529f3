"""An evening in a browser: the same people and ship in every tool, and in two windows."""

import json

from playwright.sync_api import expect

from rules_core.tools.registry import page_of
from site_tests.browser.steps.dice import expect_accessible
from site_tests.browser.steps.frame import (
    close_dialog,
    export,
    follow_link,
    open_tool,
    press,
    reload,
    saved_titles,
    settle,
    title,
)


def go(page, site, kind):
    follow_link(page, site + page_of(f"kosmos-{kind}"))
    settle(page)


def tile(page, name):
    return page.locator(".gw-person", has_text=name).first


def choose(page, field, value):
    page.locator(f'[data-field="{field}"]:visible').last.select_option(value)
    settle(page)


def test_an_evening_keeps_every_fact_once(page, site, tmp_path):
    open_tool(page, site, "kosmos-voyage")
    press(page, "ready-greywing")
    press(page, "go")

    go(page, site, "ship")
    expect(title(page)).to_have_text("Greywing")
    supplies = json.loads(export(page, tmp_path).read_bytes())["state"]["supplies"]
    press(page, "pin")
    page.locator('[data-fold="stores"] > summary').click()
    page.locator('[data-field="supplies"] button').first.click()
    reload(page)
    expect(page.locator(".gw-comparison")).to_contain_text("Supplies")

    # A second window keeps Runa's sheet open all evening.
    address = page.get_by_role("link", name="Runa").evaluate("(link) => link.href")
    sheet = page.context.new_page()
    sheet.goto(address)
    settle(sheet)
    expect(title(sheet)).to_have_text("Runa")

    go(page, site, "fight")
    press(page, "party")
    expect(page.locator(".gw-person")).to_have_count(6)
    press(page, "add-crew")
    expect_accessible(page, "dialog")
    press(page, "ship-crew")
    expect(page.locator(".gw-notice")).to_contain_text("Already in this fight")
    press(page, "finished")
    press(page, "encounter-pirates_in_the_hold")
    press(page, "start")
    press(page, "accept")
    tile(page, "Runa").locator('[data-action="edit"]').click()
    page.locator('dialog [data-field="wounds"] button').last.click()
    choose(page, "state", "dying")
    press(page, "freeze")
    expect(sheet.locator('[data-action="wound-1"]')).to_have_attribute("aria-pressed", "true")
    expect(sheet.locator('[data-action="in_cryopod"]')).to_have_attribute("aria-pressed", "true")
    expect_accessible(sheet, "[data-tool]")

    choose(sheet, "state", "up")
    press(sheet, "build")
    sheet.locator('[data-field="name"]').fill("Vega")
    expect(tile(page, "Vega").locator('[data-pip="wound"][data-on]')).to_have_count(1)
    tile(page, "Pirate").locator('[data-action="edit"]').click()
    press(page, "keep")
    expect(page.locator('dialog [data-action="open-sheet"]')).to_be_visible()
    close_dialog(page)
    press(page, "finish")
    press(page, "next_fight")
    reload(page)
    expect(tile(page, "Vega")).not_to_contain_text("Dying")

    go(page, site, "voyage")
    expect(page.locator(".gw-voyage__table")).to_contain_text("Outside this voyage")
    voyage = json.loads(export(page, tmp_path).read_bytes())["state"]
    vega = next(e["sheet"] for e in voyage["people"]["combatants"] if e["sheet"]["name"] == "Vega")
    assert (vega["wounds"], vega["state"]) == (1, "up")
    assert voyage["vessel"]["ship"]["supplies"] == supplies - 1

    before = saved_titles(sheet)
    assert {"Vega", "Pirate"} <= set(before)
    press(sheet, "random")
    assert len(saved_titles(sheet)) == len(before) + 1
    expect(tile(page, "Vega")).to_be_attached()
    go(page, site, "ship")
    press(page, "ready")
    page.locator('dialog [data-part="pirate_raider"]').click()
    expect(title(page)).to_have_text("Pirate raider")
    assert saved_titles(page) == ["Pirate raider", "Greywing"]
