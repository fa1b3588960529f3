"""The ship fight and the voyage, played in a browser."""

import json

from playwright.sync_api import expect

from site_tests.browser.steps.dice import expect_accessible
from site_tests.browser.steps.frame import (
    accept_rolls,
    close_dialog,
    export,
    import_file,
    open_tool,
    press,
    reload,
    settle,
)
from site_tests.driver import Driver
from site_tests.rules.kosmos.aboard.bridge_table import duel, ours, send

PHONE = {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark"}


def written(folder, document):
    file = folder / "opened.json"
    file.write_text(document, encoding="utf-8")
    return file


def expect_tidy(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    expect_accessible(page, "[data-tool]")


def next_command(view):
    """What the next action's main button sends."""
    if view["held"]:
        return {"do": "accept"}
    order, own = view["turn"]["order"], view["turn"]["in_person"]
    if order:
        return order["submit"]["command"]
    if own and not own["form"]["submit"]["why_not"]:
        return own["form"]["submit"]["command"]
    return (own["others"][-1] if own else view["steps"]["end_turn"])["command"]


def test_a_whole_ship_fight_by_keyboard_equals_the_same_fight_in_cpython(page, site, tmp_path):
    twin = Driver("kosmos-ship-fight", seed="courier")
    twin.do("add_duel", enemy="smuggler_courier")
    open_tool(page, site, "kosmos-ship-fight")
    import_file(page, written(tmp_path, twin.exported()))
    press(page, "start")
    twin.do("flow", step="start")
    while twin.view["phase"] != "over":
        send(twin, next_command(twin.view))
        expect(page.locator(".gw-next-action button:focus")).to_have_count(1)
        page.keyboard.press("Enter")
        settle(page)
    played, expected = json.loads(export(page, tmp_path).read_bytes()), json.loads(twin.exported())
    assert len(played["log"]) > 10
    assert (played["state"], played["log"]) == (expected["state"], expected["log"])


def test_on_a_phone_a_shot_waits_through_a_reload(new_page, site):
    page = new_page(**PHONE)
    open_tool(page, site, "kosmos-ship-fight", "ru")
    press(page, "ready-pirate_raider")
    press(page, "start")
    page.locator('[data-actor="c6"]').click()
    page.locator('[data-field="aim"]').select_option("engines")
    settle(page)
    expect_tidy(page)
    press(page, "order")
    total = page.locator(".gw-held [data-total]").first.get_attribute("data-total")
    reload(page)
    expect(page.locator(".gw-held [data-total]").first).to_have_attribute("data-total", total)
    expect(page.locator(".gw-held")).to_contain_text("Прицельный выстрел −2")


def test_a_boarding_is_fought_on_foot_and_the_ships_go_on(page, site, tmp_path):
    twin = duel()
    twin.do("steer", "5 2", who="c1", station="main", target="s2", manoeuvre="grapple")
    twin.do("breach", "6", who="c3", target="s2", skill="repair")
    open_tool(page, site, "kosmos-ship-fight")
    import_file(page, written(tmp_path, twin.exported()))
    press(page, "board")
    press(page, "start")
    reload(page)
    expect_tidy(page)
    page.locator('[data-who="c5"] [data-action="edit"]').click()
    page.locator('dialog [data-field="state"]').select_option("unconscious")
    close_dialog(page)
    expect(page.locator(".gw-log__entries")).to_contain_text("Theirs is taken.")


def test_a_voyage_on_a_phone_spends_the_saved_ship_s_own_supplies(new_page, site, tmp_path):
    page = new_page(**PHONE)
    open_tool(page, site, "kosmos-voyage")
    saved = json.dumps({"kind": "kosmos-ship", "format": 1, "state": ours()})
    page.locator('[data-action="saved-ship"]').click()
    page.locator('dialog [data-action="import"]').set_input_files(written(tmp_path, saved))
    page.locator('[data-field="destination"]').press_sequentially("Vega")
    press(page, "go")
    expect(page.locator(".gw-voyage__table")).to_contain_text("Hyperjump → Vega")
    press(page, "work")
    expect(page.locator('[data-form="task"]')).to_contain_text("Expected to take")
    expect_tidy(page)
    press(page, "task")
    press(page, "all_at_once")
    accept_rolls(page)
    open_tool(page, site, "kosmos-ship")
    ship = json.loads(export(page, tmp_path).read_bytes())["state"]
    assert ship["supplies"] == 7
    assert [each["gear"] for each in ship["crew"][0]["character"]["gear"]] == ["pistol"]
