"""An evening on the campaign's home, and those who arrive at it."""

import json
from datetime import datetime

from playwright.sync_api import expect

from rules_core.common.links import pack_link
from site_tests.browser.steps import frame
from site_tests.browser.steps.campaign import (
    SITE_TESTS,
    award,
    bring,
    downloaded,
    member,
    name_campaign,
    open_home,
    settle,
    tap,
    told,
    write_note,
)
from site_tests.browser.steps.dice import expect_accessible, expect_no_overflow

SAVES = SITE_TESTS / "saves"
NOTE = "The cook <b>did</b> it"


def test_an_evening_with_awards_notes_and_a_second_campaign(page, site):
    page.clock.set_fixed_time(datetime(2026, 3, 6, 23, 30))
    page.set_viewport_size({"width": 360, "height": 740})
    open_home(page, site, "#saves")
    expect(page.get_by_role("link", name="Make a character")).to_be_visible()
    bring(page, SAVES / "kosmos-ship.1.json")
    marta, ship = member(page, "Marta Veles"), member(page, "Greywing")
    expect(marta).to_contain_text("wounds")
    before = marta.inner_text()
    other = page.context.new_page()
    open_home(other, site)

    award(page, tokens=2, money=-1_000_000)
    told(page, "Greywing")
    expect(page.locator("[data-chapter]")).to_have_count(0)
    frame.close_dialog(page)
    award(page, tokens=2)
    told(page, "Given")
    expect(member(other, "Marta Veles")).not_to_have_text(before, use_inner_text=True)
    tap(other, "undo-award")
    expect(marta).to_have_text(before, use_inner_text=True)
    expect(page.locator("[data-chapter]")).to_have_count(0)

    award(page, money=5)
    told(page, "Given")
    page.clock.set_fixed_time(datetime(2026, 3, 7, 1, 15))
    award(page, money=1)
    expect(page.locator('[data-chapter="award"]')).to_have_count(2)
    tap(page, "undo-award")
    told(page, "“Greywing” has since been changed")
    write_note(page, NOTE)
    write_note(page, "We reached port", shared=True)
    expect(page.locator(".gw-evening h3")).to_have_text(["Friday, March 6, 2026"])
    expect_accessible(page, "gw-home")
    expect_no_overflow(page)
    tap(page, "recap")
    post = page.locator('dialog [data-field="post"]').input_value()
    assert "We reached port" in post and "money +5" in post and "cook" not in post
    frame.close_dialog(page)

    page.clock.set_fixed_time(datetime(2026, 4, 20, 19, 0))
    write_note(page, "Six weeks on")
    expect(page.locator(".gw-evening")).to_have_count(2)
    expect(page.locator('[data-banner="backup"]')).to_contain_text("no backup yet")
    downloaded(page, page.locator('gw-home [data-action="back-up"]'))
    expect(page.locator('[data-banner="backup"]')).to_have_count(0)

    tap(page, "campaigns")
    exported = downloaded(page, page.locator('dialog [data-action="export"]'))
    tap(page, "new")
    name_campaign(page, "Tuesdays")
    expect(other.locator('[data-action="campaigns"]')).to_have_text("Tuesdays")
    expect(page.locator(".gw-member, .gw-evening")).to_have_count(0)
    tap(page, "campaigns")
    page.locator('[data-campaign="first"] [data-action="delete"]').click()
    tap(page, "erase")
    expect(page.locator("[data-campaign]")).to_have_count(1)
    assert frame.stored_cards(page) == []
    frame.close_dialog(page)
    bring(page, exported)
    expect(ship).to_be_visible()
    expect(page.locator('[data-chapter="note"]', has_text=NOTE)).to_be_visible()
    settle(page)
    tap(page, "add")
    page.locator("dialog").get_by_role("link", name="Character").click()
    expect(frame.title(page)).to_have_text("Character")


def test_a_sheet_returns_changed_and_a_released_fight_joins(page, site):
    sheet = json.loads((SAVES / "kosmos-character.1.json").read_bytes())
    sheet["state"] |= {"id": "old-save", "name": "Runa", "wounds": 0}
    open_home(page, site, "#saves")
    bring(page, json.dumps(sheet).encode())
    runa = member(page, "Runa")
    expect(runa).to_contain_text("wounds 0")
    sheet["state"]["wounds"] = 1
    for side, wounds in [("ours", 0), ("theirs", 1)]:
        bring(page, json.dumps(sheet).encode())
        expect(page.locator(".gw-differences")).to_contain_text("Wounds: 0 → 1")
        tap(page, side)
        tap(page, "confirm")
        told(page, "Runa")
        expect(runa).to_contain_text(f"wounds {wounds}")
    page.locator(".gw-notice").get_by_role("button", name="Undo").click()
    expect(runa).to_contain_text("wounds 0")
    bring(page, json.dumps(sheet).encode())
    page.locator('dialog [data-action="both"]').click()
    tap(page, "confirm")
    expect(runa).to_have_count(2)

    fight = json.loads((SAVES / "kosmos-fight.1.json").read_bytes())
    bring(page, json.dumps(fight).encode())
    told(page, "In the campaign")
    expect(page.locator(".gw-evening")).to_have_count(0)
    tap(page, "continue")
    page.get_by_role("button", name="Join the campaign").click()
    doctor = page.locator(".gw-meeting", has=page.get_by_role("heading", name="Доктор Ильяс"))
    doctor.locator("select").select_option("old-save")
    expect(doctor).to_contain_text("Name: Runa → Доктор Ильяс")
    expect_accessible(page, "dialog")
    tap(page, "confirm")
    expect(page.get_by_role("button", name="Join the campaign")).to_have_count(0)
    expect(page.locator("gw-kosmos-fight")).to_contain_text("Runa")

    sheet["state"]["name"] = "Runa Swift"
    frame.follow_link(page, f"{site}kosmos/tools/character/#save={pack_link(json.dumps(sheet))}")
    page.locator('[data-banner="link"] button').click()
    page.locator('dialog [data-action="theirs"]').click()
    tap(page, "confirm")
    expect(page.locator('[data-banner="link"]')).to_have_count(0)
    frame.follow_link(page, f"{site}campaign/")
    expect(page.locator('[data-member="old-save"]')).to_contain_text("Runa Swift")
    expect(page.locator('[data-chapter="scene"]')).to_have_count(1)
