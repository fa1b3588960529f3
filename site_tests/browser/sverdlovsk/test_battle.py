"""The battle board, as people play it."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from site_tests.browser.steps.dice import PHONE, expect_accessible
from site_tests.browser.steps.frame import (
    close_dialog,
    import_file,
    open_tool,
    press,
    reload,
    settle,
    shared,
    type_dice,
)
from site_tests.driver import Driver

KIND = "sverdlovsk-battle"
TOOL = "[data-tool]"
WAITS_FOR_A_PERSON = '[data-action="next"], [data-stage="over"]'


def state(page):
    return page.locator(TOOL).evaluate("async tool => (await tool.session.whole()).state")


def pose(page, number):
    ship = state(page)["vessels"][number - 1]
    return ship["x"], ship["y"], ship["heading"]


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def open_duel(page, site, folder, lang="en", initiative="20 2"):
    """The guided duel at its first turn, with known dice."""
    duel = Driver(KIND)
    duel.do("load_scenario", scenario="first_duel")
    duel.do("start", faces=initiative)
    (folder / "duel.json").write_text(duel.exported(), encoding="utf-8")
    open_tool(page, site, KIND, lang)
    import_file(page, folder / "duel.json")


def take_a_step(page):
    """Flies to where a gun bears, fires what it can, and otherwise moves on."""
    armed = page.locator(".gw-reach[data-armed]")
    if page.locator('[data-action="fire"]:not([aria-disabled])').count():
        press(page, "fire")
    elif armed.count():
        press(page, "fit")
        page.locator(".gw-map__surface").scroll_into_view_if_needed()
        page.mouse.click(*middle(armed.first))
        if page.locator(".gw-ring").count():
            page.mouse.click(*middle(page.locator(".gw-ring [data-chosen] text")))
        settle(page)
        if page.locator(".gw-reach").count():
            press(page, "next")
    else:
        press(page, "next")


def test_a_whole_battle_against_the_automatic_captain(new_page, site, tmp_path):
    page = new_page(reduced_motion="reduce", viewport={"width": 1280, "height": 900})
    open_duel(page, site, tmp_path, initiative="2 20")
    press(page, "brisk")
    press(page, "resume")
    page.wait_for_selector(WAITS_FOR_A_PERSON)
    expect(page.locator(".gw-battle__hint")).to_contain_text("Scan the enemy")
    press(page, "scan")
    for _ in range(300):
        page.wait_for_selector(WAITS_FOR_A_PERSON)
        settle(page)
        if page.locator('[data-stage="over"]').count():
            break
        take_a_step(page)
    expect(page.locator(".gw-phase-bar h2")).to_contain_text("wins the battle")
    expect(page.locator(".gw-token[data-out]")).to_have_count(1)
    expect(page.locator(".gw-flash")).to_have_count(0)
    log = page.locator(TOOL).evaluate("tool => JSON.stringify(tool.session.save.log)")
    hits = [e["text"]["args"] for e in json.loads(log) if e["text"]["key"] == "battle.hit"]
    assert "Lastochka" in {hit["ship"]["en"] for hit in hits}
    assert "×" in shared(page, "post")


def test_automatic_captains_wait_after_undo_and_after_a_reload(page, site, tmp_path):
    open_duel(page, site, tmp_path, initiative="2 20")
    before = state(page)
    press(page, "resume")
    page.wait_for_selector(WAITS_FOR_A_PERSON)
    after = state(page)
    press(page, "undo")
    page.wait_for_timeout(2000)
    assert state(page) == before != after
    reload(page)
    assert state(page) == before
    press(page, "skip")
    assert state(page) == after


def test_setting_up_with_mouse_and_keys(new_page, site):
    page = new_page(reduced_motion="reduce", viewport={"width": 1280, "height": 900})
    open_tool(page, site, KIND)
    expect_accessible(page, TOOL)
    for ready in ("lastochka", "derzky"):
        press(page, "add-ship")
        press(page, f"ready-{ready}")
        expect(page.locator(".gw-next-action h2")).to_have_text(ready.title())
    assert [(v["team"], v["automatic"]) for v in state(page)["vessels"]] == [
        ("blue", False),
        ("red", True),
    ]
    surface, cell = page.locator(".gw-map__surface"), page.locator(".gw-token__cell").first
    surface.scroll_into_view_if_needed()
    (x, y, heading), (left, top), size = pose(page, 1), middle(cell), cell.bounding_box()["width"]
    page.mouse.move(left, top)
    page.mouse.down()
    page.mouse.move(left + 2 * size, top - size, steps=4)
    page.mouse.up()
    settle(page)
    assert pose(page, 1) == (x + 2, y - 1, heading)
    for key in "wwde":
        surface.press(key)
    settle(page)
    assert pose(page, 1) == (x + 3, y - 3, heading + 1)

    size = cell.bounding_box()["width"]
    page.mouse.wheel(0, -300)
    page.wait_for_function(
        "size => document.querySelector('.gw-token__cell').getBoundingClientRect().width > size",
        arg=size * 1.3,
    )
    left, _ = middle(cell)
    surface.press("ArrowRight")
    assert middle(cell)[0] < left - 30
    expect_accessible(page, TOOL)


def test_a_turn_by_touch_on_a_phone_in_russian(new_page, site, tmp_path):
    page = new_page(viewport=PHONE, has_touch=True, color_scheme="dark", reduced_motion="reduce")
    open_duel(page, site, tmp_path, "ru")
    expect(page.locator(".gw-phase-bar")).to_be_in_viewport()
    expect_accessible(page, TOOL)
    page.locator(".gw-map__surface").focus()
    for _ in range(4):
        page.keyboard.press("Tab")
    expect(page.locator(".gw-offer:focus")).to_have_count(1)
    press(page, "tab-manoeuvre")
    press(page, "typed-dice")
    page.locator('[data-action="manoeuvre"]').first.click()
    type_dice(page, "12")
    settle(page)
    page.locator(".gw-battle").evaluate("board => board.scrollIntoView()")
    x, y, _ = pose(page, 1)
    ahead = page.locator(f'[data-cell="{x},{y - 1}"]')
    page.touchscreen.tap(*middle(ahead))
    arrow = page.locator('.gw-ring [data-heading="2"]')
    if arrow.get_attribute("data-chosen") is None:
        page.touchscreen.tap(*middle(arrow.locator("text")))
    assert pose(page, 1) == (x, y, 0)
    page.touchscreen.tap(*middle(arrow.locator("text")))
    settle(page)
    assert pose(page, 1) == (x, y - 1, 2)

    world, (left, top) = page.locator(".gw-map__world"), middle(page.locator(".gw-map__surface"))
    zoom = "world => Number(world.style.getPropertyValue('--zoom'))"
    before, fingers = world.evaluate(zoom), page.context.new_cdp_session(page)
    for kind, gap in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 0)):
        points = [{"x": left + side * gap, "y": top} for side in (-1, 1) if gap]
        fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert world.evaluate(zoom) > 1.5 * before
    assert pose(page, 1) == (x, y - 1, 2)


def test_overrides_the_players_view_and_the_picture(page, site, tmp_path):
    open_duel(page, site, tmp_path)
    page.locator('.gw-fleet [data-ship="2"]').click()
    settle(page)
    press(page, "overrides")
    page.locator('dialog [data-field="hull"] input').fill("7")
    page.keyboard.press("Enter")
    settle(page)
    expect_accessible(page, "dialog")
    close_dialog(page)
    expect(page.locator(TOOL)).to_contain_text("hull 7/")
    press(page, "players")
    reload(page)
    expect(page.locator('.gw-fleet [data-ship="2"]')).to_contain_text("not scanned")
    for shown in (page.locator(TOOL).inner_html(), shared(page, "post")):
        assert "hull 7/" not in shown and "to 7" not in shown
    with page.expect_download() as download:
        press(page, "picture")
    picture = download.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG") and len(picture) > 30_000


def test_a_shot_flashes_and_a_ship_s_name_stays_text(page, site, tmp_path):
    name = "<img src=x onerror=alert(1)>"
    duel = Driver(KIND)
    ship = next(s for s in duel.ask("shipyard")["ships"] if s["id"] == "lastochka")["ship"]
    duel.do("add_ship", ship=ship, team="blue", x=0, y=2)
    duel.do("add_ship", ship={**ship, "name": name}, team="red", x=0, y=0)
    duel.do("start", faces="2 20")
    duel.do("end_turn", faces="10")
    (tmp_path / "duel.json").write_text(duel.exported(), encoding="utf-8")
    open_tool(page, site, KIND)
    import_file(page, tmp_path / "duel.json")
    press(page, "tab-attack")
    expect(page.locator('[data-action="fire"]').first).to_contain_text("damage on average")
    press(page, "fire")
    expect(page.locator(".gw-flash__beam")).to_have_count(1)
    expect(page.locator(".gw-fleet")).to_contain_text(name)
    expect(page.locator(f"{TOOL} img")).to_have_count(0)


def test_a_saved_fit_joins_the_battle_and_a_second_window_follows_it(page, site):
    sample = Path(__file__).parents[2] / "saves" / "sverdlovsk-ship.1.json"
    open_tool(page, site, "sverdlovsk-ship")
    import_file(page, sample)
    open_tool(page, site, KIND)
    press(page, "add-ship")
    page.locator('dialog [data-action="saved-ship"]').click()
    page.locator("dialog .gw-saves__name").first.click()
    expect(page.locator(".gw-token")).to_have_count(1)
    settle(page)
    fit = json.loads(sample.read_bytes())["state"]
    assert state(page)["vessels"][0]["ship"]["modules"] == fit["modules"]

    screen = page.context.new_page()
    open_tool(screen, site, KIND)
    press(screen, "players")
    press(page, "add-ship")
    press(page, "ready-derzky")
    expect(screen.locator('.gw-fleet [data-ship="2"]')).to_contain_text("not scanned")
    expect(page.locator('.gw-fleet [data-ship="2"]')).to_contain_text("hull")


def test_a_scenario_is_edited_and_played_through_on_one_screen_of_a_phone(new_page, site):
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True, reduced_motion="reduce")
    open_tool(page, site, KIND)
    press(page, "scenario-blockade")
    press(page, "bench-terrain")
    press(page, "brush-debris")
    before = state(page)["terrain"]
    left, top = middle(page.locator(".gw-map__surface"))
    page.touchscreen.tap(left + 120, top)
    settle(page)
    assert state(page)["terrain"] != before
    press(page, "start")
    for _ in range(80):
        if page.locator('[data-stage="over"]').count():
            break
        page.locator(".gw-battle").evaluate("board => board.scrollIntoView()")
        for part in (".gw-goals", ".gw-map__surface", ".gw-next-action", ".gw-phase-bar"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        page.locator(TOOL).evaluate("tool => tool.send({do: 'auto', until: 'person'})")
        settle(page)
    expect(page.locator(".gw-goals [data-result]")).to_have_attribute(
        "data-result", re.compile("met|failed")
    )
    expect_accessible(page, TOOL)


def test_the_guided_duel_is_a_player_s_and_a_second_window_only_watches_the_captain(page, site):
    open_tool(page, site, KIND)
    press(page, "scenario-first_duel")
    expect(page.locator('.gw-fleet [data-ship="2"]')).to_contain_text("not scanned")
    screen = page.context.new_page()
    open_tool(screen, site, KIND)
    for command in ({"do": "assign", "ship": 1, "automatic": True}, {"do": "start"}):
        page.locator(TOOL).evaluate("(tool, command) => tool.send(command)", command)
    expect(screen.locator(".gw-next-action")).to_contain_text("The automatic captain has this turn")
