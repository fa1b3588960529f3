"""A game master and a player, in profiles that exchange only copied text; and a TV."""

import re

from playwright.sync_api import expect

from site_tests.browser.steps.frame import (
    close_dialog,
    copied,
    follow_link,
    import_file,
    open_tool,
    press,
    saved_titles,
    settle,
    shared,
)

SAVES = "site_tests/saves"


def posted(page):
    press(page, "by-post")
    post = copied(page, "copy-post")
    close_dialog(page)
    return post


def test_an_evening_by_post_and_on_a_tv(new_page, site, tmp_path):
    master = new_page(viewport={"width": 1280, "height": 800})
    open_tool(master, site, "kosmos-fight")
    import_file(master, f"{SAVES}/kosmos-fight.1.json")
    first = posted(master)
    assert "Round 1" in first
    press(master, "accept")
    second = posted(master)
    told = [line for line in first.splitlines() if line.startswith("[spoiler]")]
    assert told and not set(told) & set(second.splitlines()) and "[spoiler]" in second
    assert posted(master) == second
    assert "[" not in shared(master, "post", "discord")

    press(master, "share")
    with master.expect_popup() as popup:
        press(master, "present")
    tv = popup.value
    tv.set_viewport_size({"width": 1280, "height": 720})
    expect(tv.locator(".gw-presentation")).to_contain_text("Pirate")
    assert tv.locator("button:visible, a:visible, input:visible").count() == 0
    press(master, "ask-for-roll")
    master.locator('dialog [data-field="check"]').select_option("repair")
    master.locator('dialog [data-field="difficulty"] input').fill("6")
    master.locator('dialog [data-field="note"]').fill("The airlock is jammed")
    expect(master.locator('dialog [data-field="call"]')).to_have_value(re.compile("difficulty 6"))
    request = copied(master, "copy-call")
    master.keyboard.press("Escape")
    close_dialog(master)

    for kind, page, sign in (
        ("kosmos-ship-fight", "ship-fight", "Pirate raider"),
        ("kosmos-voyage", "voyage", "Kedr station"),
    ):
        follow_link(master, f"{site}kosmos/tools/{page}/")
        settle(master)
        import_file(master, f"{SAVES}/{kind}.1.json")
        expect(tv.locator(".gw-presentation")).to_contain_text(sign)

    follow_link(master, f"{site}kosmos/tools/sector/")
    settle(master)
    press(master, "make")
    expect(tv.locator("[data-star][data-here]")).to_be_visible()
    expect(tv.locator("[data-star][data-hidden]")).to_have_count(0)

    follow_link(master, f"{site}sverdlovsk/tools/battle/")
    settle(master)
    master.locator(".gw-scenario").nth(2).click()
    press(master, "start")
    expect(tv.locator(".gw-presentation")).to_contain_text("not scanned")
    expect(tv.locator(".gw-map [data-ship]").first).to_be_visible()
    expect(tv.locator("h1:visible")).to_contain_text("Round 1")
    tv.close()
    link = shared(master, "link")
    assert link != shared(master, "link", seat="gm")
    press(master, "players")
    press(master, "saves")
    expect(master.locator("dialog [data-save]")).to_have_count(0)

    player = new_page(viewport={"width": 360, "height": 740}, color_scheme="dark")
    player.goto(link.replace(site, f"{site}ru/") + ".")
    settle(player)
    expect(player.locator(".gw-fleet")).to_contain_text("нет данных сканирования")
    expect(player.locator('[data-action="gm"]')).to_have_count(0)
    press(player, "share")
    player.locator('dialog [data-field="markup"]').select_option("discord")
    settle(player)
    close_dialog(player)
    press(player, "saves")
    press(player, "paste-link")
    player.locator('dialog [name="link"]').fill(f"Your turn:\n{link[:200]}\n{link[200:]}\nBye")
    press(player, "open-link")
    expect(player.locator('[data-banner="link"]')).to_be_visible()
    press(player, "keep-link")
    press(player, "saves")
    press(player, "duplicate")
    expect(player.locator("dialog [data-save]")).to_have_count(2)
    press(player, "open")
    expect(player.locator(".gw-toolbar__title")).to_contain_text("копия")
    expect(player.locator('[data-banner="players-copy"]')).to_be_visible()
    press(player, "saves")
    with player.expect_download() as download:
        press(player, "export")
    download.value.save_as(tmp_path / "copy.json")
    close_dialog(player)
    import_file(player, tmp_path / "copy.json")
    assert len(saved_titles(player)) == 3
    expect(player.locator('[data-banner="players-copy"]')).to_be_visible()

    follow_link(player, request.split()[-1].replace(site, f"{site}ru/"))
    banner = player.locator('[data-banner="called"]')
    expect(banner).to_contain_text("Ремонт, сложность 6")
    expect(banner.locator('[data-action="called-roll"]')).to_have_count(0)
    import_file(player, f"{SAVES}/kosmos-character.1.json")
    expect(banner).to_contain_text("Аяна Соль")
    press(player, "called-roll")
    expect(player.locator("[data-roll-result]").first).to_contain_text("Ремонт")
