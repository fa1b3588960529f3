import pytest
from playwright.sync_api import expect

from rules_core.sverdlovsk.rules import Rules
from site_tests.browser.steps import frame

MISSIONS = list(Rules().mission.values())
# The captain flies the players' ship too, a round at a time and with no pauses.
PLAY_OUT = """async () => {
    const tool = document.querySelector("[data-tool]");
    while (tool.view.stage === "playing") {
        if (!(await tool.send({ do: "auto", until: "person" }))) throw new Error("refused");
    }
}"""


def follow(page, link, kind):
    page.locator(f'a[data-action="{link}"]').click()
    page.wait_for_selector(f'[data-tool="sverdlovsk-{kind}"][data-ready]:not([data-busy])')


def fly(page, mission, approach):
    """From a mission's orders to the port, with the ship fit to leave it."""
    orders = page.locator('[data-section="orders"]')
    expect(orders.locator("h2")).to_have_text(mission.name.en)
    orders.get_by_text(approach.name.en, exact=True).click()
    expect(orders).to_contain_text(approach.text.en)
    frame.press(page, "start")
    page.evaluate(PLAY_OUT)
    told = page.locator('[data-section="ending"] p').first.inner_text()
    assert told in (mission.victory.text.en, mission.defeat.text.en)
    follow(page, "to-port", "port")
    frame.press(page, "settle")
    for step in ("put-right", "repair_hull", "start-over"):
        if page.locator(f'[data-action="{step}"]:not([aria-disabled="true"])').count():
            frame.press(page, step)
    expect(page.locator('[data-section="story"]')).to_contain_text(told)


def begin(page, site):
    page.goto(f"{site}sverdlovsk/adventures/")
    follow(page, "play-mission", "battle")


def ships(page):
    frame.reload(page)
    return [each for each in frame.stored_cards(page) if each["kind"] == "sverdlovsk-ship"]


def test_a_mission_opens_from_the_book_and_leads_through_the_port_to_the_next(page, site):
    begin(page, site)
    expect(page.locator('[data-section="orders"]')).to_be_visible()
    assert not ships(page)
    fly(page, MISSIONS[0], MISSIONS[0].approaches[1])
    kept = len(ships(page))
    follow(page, "next-mission", "battle")
    expect(page.locator('[data-section="orders"] h2')).to_have_text(MISSIONS[1].name.en)
    expect(page.locator(".gw-fleet button").first).to_contain_text("Shuttle")
    assert len(ships(page)) == kept


@pytest.mark.sweep
def test_the_whole_story_is_played_through(page, site):
    begin(page, site)
    for mission in MISSIONS:
        fly(page, mission, mission.approaches[0])
        if mission is not MISSIONS[-1]:
            follow(page, "next-mission", "battle")
    expect(page.locator('[data-section="story"] h2')).to_have_text("The end of the story")
