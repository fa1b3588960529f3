"""The first adventure from its page to its trackers, and a game master's own after it."""

import json

from playwright.sync_api import expect

from site_tests.browser.steps.dice import expect_accessible, expect_rolls
from site_tests.browser.steps.frame import (
    follow_link,
    press,
    reload,
    settle,
    store_value,
    stored_cards,
    title,
)
from site_tests.rules.kosmos.test_adventures import example


def open_scene(page, address):
    page.locator(f'a[href$="#scene={address}"]').click()
    settle(page)


def accept_rolls(page):
    while page.locator('[data-action="accept"]:visible').count():
        press(page, "accept")


def play_out(page):
    """Its opening, after which the game master calls it off."""
    press(page, "start")
    accept_rolls(page)
    expect(page.get_by_role("log")).to_contain_text("Round 1")
    if page.locator('[data-action="finish"]:visible').count():
        press(page, "finish")
    expect(page.locator('[data-action="next_fight"]').first).to_be_visible()


def test_an_evening_of_forty_crates(page, site):
    book = f"{site}kosmos/adventures/seed/"
    page.goto(f"{site}kosmos/adventures/")
    page.locator("article").get_by_role("link", name="Forty crates of seed").click()
    page.locator('button[data-label="Settle the fee"]').first.click()
    expect_rolls(page, 1)
    expect_accessible(page, "article")

    # With no party yet, the ready heroes of the scene step in.
    open_scene(page, "seed.stalker")
    expect(title(page)).to_have_text("The dark hold")
    expect(page.locator(".gw-person")).to_have_count(4)
    reload(page)
    assert len(stored_cards(page)) == 1
    play_out(page)

    follow_link(page, book)
    open_scene(page, "seed.set_out")
    expect(title(page)).to_contain_text("Greywing")
    for address, name in (("cutter", "Away from Tollgate"), ("bait", "The beacon as bait")):
        follow_link(page, book)
        open_scene(page, f"seed.{address}")
        expect(title(page)).to_have_text(name)
    play_out(page)

    follow_link(page, book)
    open_scene(page, "seed.landing_party")
    expect(title(page)).to_have_text("Among the wheelbarrows")
    expect(page.locator(".gw-person")).to_have_count(9)
    kinds = [card["kind"] for card in stored_cards(page)]
    assert [kinds.count(f"kosmos-{each}") for each in ("ship", "fight", "ship-fight")] == [1, 2, 2]

    own = {"id": "my-adventures", "game": "kosmos", "active": True, "text": json.dumps(example())}
    store_value(page, "packs", {"packs": [own]})
    page.goto(f"{site}kosmos/adventures/")
    expect(page.locator("h2#goat")).to_have_text("The captain’s goat")
    open_scene(page, "goat.owners")
    expect(title(page)).to_have_text("The goat’s new friends")
