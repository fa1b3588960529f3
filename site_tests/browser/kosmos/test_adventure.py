"""The first adventure from its page to its trackers, and a game master's own after it."""

import json

import pytest
from playwright.sync_api import expect

from site_tests.browser.steps.dice import expect_accessible, expect_rolls
from site_tests.browser.steps.frame import (
    accept_rolls,
    follow_link,
    press,
    reload,
    settle,
    store_value,
    stored_cards,
    title,
)
from site_tests.rules.kosmos.test_adventures import example

MOST_TAPS = 600


def open_scene(page, address):
    page.locator(f'a[href$="#scene={address}"]').click()
    settle(page)


def begin_and_call_off(page):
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
    begin_and_call_off(page)

    follow_link(page, book)
    open_scene(page, "seed.set_out")
    expect(title(page)).to_contain_text("Greywing")
    for address, name in (("cutter", "Away from Tollgate"), ("bait", "The beacon as bait")):
        follow_link(page, book)
        open_scene(page, f"seed.{address}")
        expect(title(page)).to_have_text(name)
    begin_and_call_off(page)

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


def fight_it_out(page):
    """Takes whatever step the page puts first, until one side has won."""
    press(page, "start")
    step = page.locator(
        ".gw-next-action :is(.gw-button--primary:not([aria-disabled]), [data-action=pass]):visible"
    )
    for _ in range(MOST_TAPS):
        if page.locator('[data-action="next_fight"]').count():
            return
        step.first.click()
        settle(page)
    pytest.fail("The fight does not end.")


@pytest.mark.sweep
def test_every_scene_of_the_first_adventure_is_played_to_its_end(page, site):
    book = f"{site}kosmos/adventures/seed/"
    page.goto(book)
    links = page.locator('a[href*="#scene="]').evaluate_all("all => all.map(({ href }) => href)")
    fought = 0
    for link in links:
        open_scene(page, link.partition("#scene=")[2])
        # Harm carries over, so a lost fight may leave nobody fit for the next.
        if page.locator('[data-action="start"]:not([aria-disabled])').count():
            fought += 1
            fight_it_out(page)
            expect(page.get_by_role("log")).to_contain_text("ends in round")
        follow_link(page, book)
    assert fought >= 3
    people = [card["title"] for card in stored_cards(page) if card["kind"] == "kosmos-character"]
    assert len(people) == len(set(people)) == 6
