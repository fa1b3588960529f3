from playwright.sync_api import expect

from site_tests.browser.steps.dice import (
    CHAPTER,
    PHONE,
    expect_accessible,
    expect_rolls,
    first_die,
    result,
    tray_button,
)


def test_odds_follow_notation_and_controls_and_typed_dice_are_judged(page, site):
    page.goto(f"{site}roller/")
    tool = page.locator("[data-tool][data-ready]")
    notation, odds = tool.get_by_label("What to roll"), tool.get_by_label("Exact odds")

    notation.fill("3d")
    tool.get_by_role("button", name="Change to 3d6").click()
    expect(odds).to_contain_text("10.5")
    expect(tool.get_by_role("spinbutton", name="How many")).to_have_value("3")
    tool.get_by_role("button", name="How many: one more").click()
    expect(notation).to_have_value("4d6")
    tool.get_by_role("button", name="Keep only: one less").click()
    expect(notation).to_have_value("4d6kh3")
    notation.press("Enter")
    assert 3 <= int(tool.locator("[data-roll-result]").get_attribute("data-total")) <= 18

    notation.fill("2d6+d4")
    tool.get_by_role("button", name="Start a new one").click()
    expect(notation).to_have_value("2d6")
    tool.get_by_role("button", name="Of Space and People").click()
    expect(notation).to_have_value("d8* vs 4")
    expect(odds).to_contain_text("24.7%")
    tool.get_by_label("Opposed").check()
    tool.get_by_label("Opponent’s specialty").check()
    expect(odds).to_contain_text("44.7%")

    tool.get_by_text("Dice rolled elsewhere").click()
    faces = tool.get_by_label("What the dice showed")
    faces.fill("16")
    faces.press("Enter")
    expect(tool.get_by_role("alert")).to_contain_text("would explode again")
    expect(tool.locator("[data-roll-result]")).to_have_count(0)
    faces.fill("8, 3, 2, 4, 1")
    faces.press("Enter")
    expect(tool.locator("[data-roll-result]")).to_have_attribute("data-total", "11")
    expect(tool.locator("[data-roll-result]")).to_contain_text("Success with 1 raise")

    tool.get_by_role("button", name="Compare").click()
    expect(notation).to_have_count(2)
    for place, text in enumerate(("d6", "d4")):
        notation.nth(place).fill(text)
        tool.get_by_role("button", name="Plain dice").nth(place).click()
    expect(odds).to_contain_text("A comes out higher 58.3%")
    odds.get_by_text("As a table").click()
    expect_accessible(page, "[data-tool]")

    page.reload()
    expect(notation.nth(1)).to_have_value("d4")


def test_on_a_phone_the_result_comes_up_in_the_tray(new_page, site):
    page = new_page(viewport=PHONE, color_scheme="dark", reduced_motion="reduce")
    page.goto(f"{site}ru/roller/")
    page.get_by_role("button", name="Свердловск-73").click()
    page.get_by_role("button", name="Преимущества: на один больше").click()
    expect(page.get_by_label("Что бросаем")).to_have_value("d20+5 vs 12")
    page.get_by_label("Что бросаем").fill("к20+3 СЛ 12 корвет")
    page.keyboard.press("Enter")
    expect(result(page)).to_contain_text("корвет")
    assert 4 <= int(result(page).get_attribute("data-total")) <= 23
    expect(page.get_by_label("Точные шансы")).to_contain_text("60%")
    expect_accessible(page, "[data-tool]")


def test_a_line_of_rolls_keeps_its_game_and_follows_another_window(page, site):
    page.goto(f"{site}roller/")
    tool = page.locator("[data-tool][data-ready]")
    notation, results = tool.get_by_label("What to roll"), tool.locator("[data-roll-result]")
    notation.fill("d8*+2 difficulty 6 twice")
    expect(tool.get_by_role("button", name="Of Space")).to_have_attribute("aria-pressed", "true")
    tool.get_by_role("button", name="Difficulty: one more").click()
    expect(notation).to_have_value("2x d8*+2 vs 7")
    notation.press("Enter")
    expect(results).to_have_count(2)
    total = int(results.first.get_attribute("data-total"))
    expect_accessible(page, "[data-tool]")

    other = page.context.new_page()
    other.goto(f"{site}{CHAPTER}")
    other.locator(".gw-tray-launcher").click()
    other.locator("gw-roll-line li button").first.click()
    tray_button(other, "Adjust").click()
    tray_button(other, "Modifier: one more").click()
    expect(results.first).to_have_attribute("data-total", str(total + 1))

    first_die(other).press("Enter")
    expect_rolls(other, 3)
    other.keyboard.press("Tab")
    expect(other.locator(".gw-tray-body")).to_be_focused()
    other.keyboard.press("Shift+Tab")
    expect(first_die(other)).to_be_focused()
    other.keyboard.press("Escape")
    expect(other.locator(".gw-tray")).to_have_count(0)
