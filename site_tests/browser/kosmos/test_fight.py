"""The fight tracker, played in a browser."""

import json

from playwright.sync_api import expect

from rules_core.common.schema import encode
from rules_core.kosmos.rules import Rules
from site_tests.browser.steps.dice import expect_accessible
from site_tests.browser.steps.frame import (
    close_dialog,
    export,
    import_file,
    open_tool,
    press,
    reload,
    settle,
    type_dice,
)
from site_tests.driver import Driver

KIND = "kosmos-fight"
NEXT_STEP = '.gw-next-action :is(.gw-button--primary:not([aria-disabled]), [data-action="pass"])'


def tile(page, who):
    return page.locator(f'.gw-person[data-who="{who}"]')


def next_command(view):
    """What the next action's first available button sends."""
    if view["held"]:
        return {"do": "accept"}
    if view["last_chance"]:
        return view["last_chance"]["spend"]["command"]
    if view["play_foes"]:
        return view["play_foes"]["command"]
    buttons = [view["next_action"]["form"]["submit"], *view["next_action"]["others"][-1:]]
    return next(each["command"] for each in buttons if not each["why_not"])


def open_save(page, site, tool, folder, lang="en"):
    open_tool(page, site, KIND, lang)
    file = folder / "opened.json"
    file.write_text(tool.exported(), encoding="utf-8")
    import_file(page, file)


def test_a_whole_fight_by_keyboard_equals_the_same_fight_in_cpython(page, site, tmp_path):
    twin = Driver(KIND, seed="docks")
    twin.do("add_encounter", encounter="dock_shakedown")
    open_save(page, site, twin, tmp_path)
    press(page, "start")
    twin.do("flow", step="start")
    while twin.view["phase"] != "over":
        command = next_command(twin.view)
        twin.do(command.pop("do"), **command)
        # The focus follows the next step, so that Enter alone plays the fight.
        expect(page.locator(NEXT_STEP).first).to_be_focused()
        page.keyboard.press("Enter")
        settle(page)
    played, expected = json.loads(export(page, tmp_path).read_bytes()), json.loads(twin.exported())
    assert len(played["log"]) > 15
    assert (played["state"], played["log"]) == (expected["state"], expected["log"])
    expect(page.locator(".gw-log__entries")).to_contain_text(twin.told[-1]["text"])


def test_on_a_phone_a_typed_in_attack_waits_through_a_reload_and_is_undone(new_page, site):
    page = new_page(viewport={"width": 360, "height": 740}, color_scheme="dark")
    open_tool(page, site, KIND, "ru")
    expect_accessible(page, "[data-tool]")
    press(page, "encounter-pirates_in_the_hold")
    press(page, "crew")
    press(page, "start")
    tile(page, "c5").locator(".gw-person__pick").click()
    expect(page.locator(".gw-form__title")).to_contain_text("Руна → Пират 2")
    expect_accessible(page, "[data-tool]")
    press(page, "typed-dice")
    page.locator('[data-action="roll"]').click()
    type_dice(page, "2 5")
    totals = page.locator(".gw-held [data-total]")
    expect(totals).to_have_text(["8", "9"])
    press(page, "typed-dice")
    reload(page)
    expect(totals).to_have_text(["8", "9"])
    expect_accessible(page, "[data-tool]")
    page.locator('[data-who="c1"] [data-action="set-total"]').click()
    page.locator('dialog [name="total"]').fill("17")
    page.keyboard.press("Enter")
    wounds = tile(page, "c5").locator('[data-pip="wound"][data-on]')
    expect(wounds).to_have_count(2)
    expect(page.locator('.gw-log__entries [data-mark="override"]')).to_contain_text("стало 17")
    press(page, "undo")
    expect(totals).to_have_text(["8", "9"])
    expect(wounds).to_have_count(0)


def test_a_saved_character_meets_a_quick_foe_and_takes_the_wound_home(page, site, tmp_path):
    sheet = tmp_path / "runa.json"
    state = encode(Rules().hero["runa"].character())
    sheet.write_text(json.dumps({"kind": "kosmos-character", "format": 1, "state": state}))
    open_tool(page, site, KIND)
    press(page, "add-crew")
    page.locator('[data-action="saved-character"]').click()
    page.locator('dialog [data-action="import"]').set_input_files(sheet)
    expect(page.locator(".gw-fight__recruited")).to_contain_text("Runa")
    press(page, "finished")
    press(page, "add-foes")
    press(page, "quick")
    page.locator('dialog [data-field="name"]').fill("<b>Rat</b>")
    expect_accessible(page, "dialog")
    press(page, "add-quick")
    press(page, "finished")
    expect(tile(page, "c2")).to_contain_text("<b>Rat</b>")

    page.locator('[data-action="deadliness"]').click()
    expect(page.locator('[data-deadliness="done"]')).to_contain_text("The crew wins")
    close_dialog(page)

    tile(page, "c1").locator('[data-action="edit"]').click()
    page.locator('dialog [data-field="wounds"] button').last.click()
    settle(page)
    expect_accessible(page, "dialog")
    close_dialog(page)
    open_tool(page, site, "kosmos-character")
    assert json.loads(export(page, tmp_path).read_bytes())["state"]["wounds"] == 1
