from playwright.sync_api import expect

from site_tests.browser.steps import frame

NAME = "Заря/2 <b>[i]"


def pick(page, part):
    page.locator(f'dialog [data-part="{part}"]').click()
    expect(page.locator("dialog")).to_have_count(0)
    frame.settle(page)


def survives_reload_export_and_import(page, folder):
    frame.reload(page)
    expect(frame.title(page)).to_have_text(NAME)
    file = frame.export(page, folder)
    frame.clear_storage(page)
    expect(frame.title(page)).not_to_have_text(NAME)
    frame.import_file(page, file)
    expect(frame.title(page)).to_have_text(NAME)


def test_a_crew_is_made_kept_and_rolled(page, site, tmp_path):
    frame.open_tool(page, site, "sverdlovsk-crew", "ru")
    page.locator('[data-field="name"]').press_sequentially(NAME)
    frame.press(page, "add-engineer")
    page.get_by_label("Анализ: больше").click(click_count=4)
    expect(page.locator('[data-severity="error"]')).to_contain_text("Анализ — 4, а предел — 3")
    page.get_by_label("Анализ: меньше").click()
    frame.press(page, "profession")
    pick(page, "engineer")
    survives_reload_export_and_import(page, tmp_path)

    repair = page.locator('[data-action="roll"]', has_text="Ремонт")
    expect(repair).to_contain_text("+5")
    repair.click()
    result = page.locator("[data-roll-result]").first
    expect(result).to_contain_text("Анализ")
    assert 6 <= int(result.get_attribute("data-total")) <= 25


def test_a_ship_is_fitted_compared_kept_and_fired(page, site, tmp_path):
    frame.open_tool(page, site, "sverdlovsk-ship")
    expect(page.locator('[data-severity="error"]')).to_contain_text("needs a bridge")
    for kind, part in ("bridge", "bridge"), ("core", "core_iskra"), ("engines", "engines_strizh"):
        frame.press(page, f"add-{kind}")
        pick(page, part)
    expect(page.locator('[data-severity="error"]')).to_have_count(0)
    frame.press(page, "random-crew")
    frame.press(page, "pin")

    page.locator('[data-room="1"] button').click()
    page.locator('dialog [data-field="search"]').fill("autocannon")
    expect(page.locator('dialog [data-part="autocannon"]')).to_contain_text("Damage a round: bow")
    pick(page, "autocannon")
    expect(page.locator('.gw-comparison [data-trend="better"]').last).to_contain_text("bow")
    expect(page.locator(".gw-arcs__reach")).to_have_count(1)

    page.locator('[data-field="name"]').press_sequentially(NAME)
    survives_reload_export_and_import(page, tmp_path)
    page.locator('[data-section="arcs"] [data-action="roll"]').click()
    expect(page.locator("[data-roll-result]").first).to_contain_text(NAME)
