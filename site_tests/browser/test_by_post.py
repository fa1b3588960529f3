"""Playing by post, between browser profiles that share nothing but copied text."""

import json
import re

import pytest
from playwright.sync_api import expect

from site_tests.browser.steps.dice import expect_accessible
from site_tests.browser.steps.frame import (
    close_dialog,
    copied,
    export,
    import_file,
    open_tool,
    press,
    settle,
    stored_cards,
)
from site_tests.by_post import battle, fight, ship_fight, voyage

PHONE = {"viewport": {"width": 360, "height": 740}}
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)"
THREE_ROUNDS = "1"
"""A seed with which the fight is short."""


def open_scene(page, site, scene, folder, lang="en"):
    open_tool(page, site, scene.kind, lang)
    file = folder / "scene.json"
    file.write_text(scene.exported(), encoding="utf-8")
    import_file(page, file)


def paste(page, thread):
    page.evaluate("(text) => navigator.clipboard.writeText(text)", thread)
    page.locator('dialog [data-field="thread"]').click()
    page.keyboard.press("ControlOrMeta+v")
    settle(page)


def follow(page, post):
    """The same page with another hash keeps its Python."""
    link = re.search(r"http\S+#seat\w+", post)[0]
    page.evaluate("document.querySelector('gw-seat')?.removeAttribute('data-ready')")
    page.goto(link)
    settle(page)


def first_choice(page):
    while (
        not page.locator('[data-action="copy-reply"]').count()
        or page.locator(".gw-seat h4").count()
    ):
        page.locator(".gw-seat__offer:not([aria-disabled])").first.click()
        settle(page)
    return copied(page, "copy-reply")


def test_a_whole_fight_takes_one_paste_one_copy_and_few_taps_a_round(new_page, site, tmp_path):
    master, player = new_page(), new_page(**PHONE)
    open_scene(master, site, fight(THREE_ROUNDS), tmp_path)
    press(master, "by-post")
    expect_accessible(master, "dialog")
    post = thread = copied(master, "copy-post")
    close_dialog(master)
    rounds = 0
    while "Awaited" in post:
        rounds += 1
        follow(player, post)
        awaited = re.search(r"Awaited: (.*?)\.\[", post)[1].split(", ")
        for name in awaited:
            if player.locator('[data-action="leave"]').count():
                press(player, "leave")
            player.get_by_role("button", name=name).click()
            settle(player)
            reply = first_choice(player)
            assert name in reply
            thread += f"\n\n{reply}\n-- \nSent from my phone\n\n> {reply[:-9]}\n> {reply[-9:]}"
        master.evaluate(COUNT_TAPS if rounds == 1 else "window.taps = 0")
        press(master, "by-post")
        paste(master, thread)
        expect(master.locator('.gw-post-round__seat[data-status="ready"]')).to_have_count(
            len(awaited)
        )
        expect(master.locator(".gw-post-round__trouble")).to_have_count(0)
        press(master, "play-round")
        post = copied(master, "copy-post")
        master.locator("dialog .gw-dialog__head button").click()
        assert master.evaluate("window.taps") <= 5
        thread += f"\n\n{post}"
        assert rounds < 20
        if rounds == 1:
            expect_accessible(player, "[data-tool]")
            played = json.loads(export(master, tmp_path).read_bytes())
            press(master, "undo")
            undone = json.loads(export(master, tmp_path).read_bytes())
            assert undone["state"] == fight(THREE_ROUNDS).whole()
            press(master, "by-post")
            press(master, "play-round")
            close_dialog(master)
            again = json.loads(export(master, tmp_path).read_bytes())
            assert (again["state"], again["log"]) == (played["state"], played["log"])
            press(master, "by-post")
            copied(master, "copy-post")
            close_dialog(master)
    assert rounds >= 3
    follow(player, post)
    expect(player.locator(".gw-seat__turn")).to_contain_text("The fight is over.")
    assert stored_cards(player) == []
    assert player.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize(
    "scenes", [pytest.param([battle]), pytest.param([ship_fight, voyage], marks=pytest.mark.sweep)]
)
def test_a_seat_aboard_sends_an_order_in_russian(new_page, site, tmp_path, scenes):
    master, player = new_page(), new_page(**PHONE, color_scheme="dark")
    for scene in (each(lang="ru") for each in scenes):
        if scene.kind == "kosmos-ship-fight" and scene.whole()["people"]["turn"] == "foes":
            scene.play()
        open_scene(master, site, scene, tmp_path, "ru")
        press(master, "by-post")
        follow(player, copied(master, "copy-post"))
        if scene.kind == "sverdlovsk-battle":
            player.get_by_role("button", name="Пилот").click()
            press(player, "offer-manoeuvre")
            player.locator(".gw-map__surface").press("w")
            expect(player.locator(".gw-seat__planned")).to_have_count(2)
            reply = copied(player, "copy-reply")
        else:
            player.locator(".gw-seat__seats button").first.click()
            settle(player)
            reply = first_choice(player)
        paste(master, reply.lower())
        expect(master.locator('.gw-post-round__seat[data-status="ready"]')).to_have_count(1)
        press(master, "play-round")
        expect(master.locator(".gw-post-round__played")).to_be_visible()
