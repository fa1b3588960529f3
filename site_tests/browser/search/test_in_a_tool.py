"""Looking something up never leaves a tool, and an entry can be brought to one."""

from playwright.sync_api import expect

from site_tests.browser.steps import frame
from site_tests.browser.steps.dice import expect_accessible, result


def test_rules_and_the_manual_open_beside_a_tool_and_entries_are_added_to_it(new_page, site):
    page = new_page(reduced_motion="reduce")
    frame.open_tool(page, site, "kosmos-character")
    address, drawer = page.url, page.locator("dialog.gw-drawer")
    for key in "np.,":
        page.keyboard.press(key)
    step = page.locator("[data-next-step]")
    expect(step.locator("a:visible")).to_have_count(1)
    step.locator("a:visible").click()
    expect(drawer).to_contain_text("Avatar")
    expect(drawer).not_to_contain_text("Advancement")
    expect_accessible(page, "html")
    page.keyboard.press("Escape")
    expect(step.locator("a:visible")).to_be_focused()

    page.locator("[data-search]").fill("injury table")
    page.locator("[data-search-result]").first.click()
    drawer.locator("[data-table]").click()
    expect(drawer.locator(".gw-rolled")).to_have_count(1)
    expect(result(page)).to_be_in_viewport()
    drawer.get_by_role("button", name="Close").click()

    manual = page.locator(".gw-manual")
    expect(manual).to_be_hidden()
    page.get_by_role("button", name="How to use this tool").click()
    expect(manual).to_contain_text("six steps")
    page.keyboard.press("Escape")
    expect(manual).to_be_hidden()
    assert page.url == address

    page.locator("[data-search]").fill("rifle")
    page.locator("[data-search-result]").first.click()
    page.get_by_role("link", name="To a character").click()
    page.locator("[data-banner=add] [data-action=add]").dblclick()
    frame.reload(page)
    expect(page.locator("[data-banner=add]")).to_have_count(0)
    page.get_by_role("button", name="Gear").first.click()
    rifle = page.locator('[data-card="kosmos.gear.rifle"]')
    expect(rifle).to_have_count(1)
    rifle.hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Price")

    frame.follow_link(page, f"{site}kosmos/compendium/#foe-pirate")
    page.get_by_role("link", name="To the fight").click()
    page.get_by_role("button", name="Add to the foes").first.click()
    expect(frame.title(page)).to_contain_text("Pirate")
    page.locator("[data-search]").fill("smuggler")
    page.keyboard.press("Enter")
    drawer.get_by_role("link", name="To the fight").click()
    page.locator("[data-banner=add] [data-action=add]").click()
    expect(page.locator("[data-banner=add]")).to_have_count(0)
    expect(page.locator("[data-tool]")).to_contain_text("Smuggler")
    pirate = page.locator(".gw-person").first
    pirate.locator('[data-action="edit"]').click()
    page.locator('dialog [data-fold="traits"] > summary').click()
    page.locator('dialog [data-card="kosmos.gear.pistol"]').click()
    expect(page.get_by_role("tooltip")).to_contain_text("Price")
    page.locator("dialog [data-factor]").first.click()
    frame.settle(page)
    page.locator("dialog .gw-dialog__head button").click()
    factor = pirate.locator("[data-card]")
    factor.hover()
    expect(page.get_by_role("tooltip")).to_contain_text(factor.inner_text())
    expect(page.get_by_role("tooltip")).to_have_css("pointer-events", "none")
    page.goto(f"{site}kosmos/tools/fight/#forum")
    expect(page.locator("#forum")).to_be_in_viewport()
