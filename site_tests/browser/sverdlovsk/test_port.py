from playwright.sync_api import expect

from site_tests.browser.steps import frame


def follow(page, link, kind):
    page.locator(f'a[data-action="{link}"]').click()
    page.wait_for_selector(f'[data-tool="sverdlovsk-{kind}"][data-ready]:not([data-busy])')


def overrule(page, ship, hull):
    page.locator(f'.gw-fleet [data-ship="{ship}"]').click()
    frame.settle(page)
    frame.press(page, "overrides")
    field = page.locator('dialog [data-field="hull"] input')
    field.fill(str(hull))
    field.press("Tab")
    frame.settle(page)
    frame.close_dialog(page)
    frame.settle(page)


def test_a_ship_goes_from_battle_to_port_and_to_battle_again(page, site):
    frame.open_tool(page, site, "sverdlovsk-battle")
    frame.press(page, "scenario-first_duel")
    frame.press(page, "keep")
    frame.press(page, "gm")
    page.locator('.gw-fleet [data-ship="2"]').click()
    frame.settle(page)
    page.locator('[data-field="automatic"]').uncheck()
    frame.press(page, "start")
    overrule(page, 1, 12)
    overrule(page, 2, 0)

    follow(page, "to-port", "port")
    purse = page.locator("[data-purse]")
    expect(page.locator('[data-section="report"]')).to_contain_text("Victory")
    page.locator('[data-action="settle"]').dblclick()
    expect(purse).to_have_text("575 rub.")
    frame.reload(page)
    expect(page.locator('[data-section="report"]')).to_have_count(0)
    expect(page.locator('[data-action="repair_hull"]')).to_have_text("60 rub.")

    page.locator('[data-room="5"] button').click()
    page.locator('dialog [data-part="torpedoes"]').click()
    expect(purse).to_have_text("415 rub.")
    frame.press(page, "ledger")
    frame.press(page, "own-entry")
    page.locator('dialog [data-field="note"]').press_sequentially("Fine <b>")
    page.locator('dialog [data-field="amount"] input').fill("-15")
    frame.press(page, "enter")
    newest = page.locator(".gw-ledger tbody tr").first.locator("th, td")
    expect(newest).to_have_text(["Fine <b>", "−15", "400"])

    follow(page, "to-builder", "ship")
    expect(page.locator('[data-section="career"]')).to_contain_text("hull 12 of 22")
    expect(page.locator("[data-purse]")).to_contain_text("400 rub.")
    follow(page, "to-port", "port")
    follow(page, "to-battle", "battle")
    expect(page.locator(".gw-fleet button")).to_have_count(1)
    expect(page.locator(".gw-ship-panel")).to_contain_text("12 / 22")
    expect(page.locator(".gw-ship-panel")).to_contain_text("torpedoes")
