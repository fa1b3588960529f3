"""What every builder and tracker does with its saves, tried on the lightest of them."""

import json

import pytest
from playwright.sync_api import expect

from site_tests.browser.steps import frame
from site_tests.browser.steps.frame import press, saved_titles, settle, title

KIND = "sverdlovsk-crew"
NAME = "Заря/2 <b>[i]"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
        get() { throw new DOMException("denied", "SecurityError"); },
    });
}"""


def name(page, text):
    page.locator('[data-field="name"]').fill(text)
    expect(title(page)).to_have_text(text)
    settle(page)


def members(page):
    return page.locator("[data-member]")


@pytest.fixture
def crew(page, site):
    frame.open_tool(page, site, KIND)
    name(page, NAME)
    return page


def test_fast_typing_keeps_every_character_and_is_one_undo_step(crew):
    field, more = crew.locator('[data-field="name"]'), " и её славный экипаж"
    press(crew, "add-pilot")
    field.press("End")
    field.press_sequentially(more)
    settle(crew)
    expect(field).to_be_focused()
    expect(field).to_have_value(NAME + more)
    press(crew, "undo")
    expect(field).to_have_value(NAME)
    crew.keyboard.press("Control+z")
    expect(members(crew)).to_have_count(0)
    press(crew, "redo")
    expect(members(crew)).to_have_count(1)


def test_undo_brings_no_fresh_dice(page, site):
    frame.open_tool(page, site, "sverdlovsk-ship")
    name(page, NAME)
    press(page, "random-crew")
    rolled = members(page).all_inner_texts()
    press(page, "undo")
    expect(members(page)).to_have_count(0)
    press(page, "random-crew")
    assert rolled
    assert members(page).all_inner_texts() == rolled


def test_saves_are_duplicated_renamed_deleted_and_brought_back(crew):
    press(crew, "saves")
    press(crew, "duplicate")
    copy = crew.locator("dialog [data-save]", has_text="(copy)")
    copy.locator('[data-action="rename"]').click()
    crew.locator('dialog [name="text"]').fill("Second")
    crew.keyboard.press("Enter")
    second = crew.locator("dialog [data-save]", has_text="Second")
    second.locator('[data-action="delete"]').click()
    expect(crew.locator("dialog [data-bin]")).to_contain_text("(1)")
    crew.locator(".gw-notice").get_by_role("button", name="Bring back").click()
    second.locator('[data-action="open"]').click()
    expect(title(crew)).to_have_text("Second")
    assert sorted(saved_titles(crew)) == ["Second", NAME]


def test_a_link_opens_as_a_copy_and_a_cut_one_changes_nothing(crew):
    link = frame.shared(crew, "link")
    name(crew, "Since changed")
    crew.goto(link[:-9])
    expect(crew.locator(".gw-notice")).to_contain_text("damaged or incomplete")
    expect(title(crew)).to_have_text("Since changed")
    crew.goto("about:blank")
    crew.goto(link)
    expect(title(crew)).to_have_text(NAME)
    crew.locator('[data-action="add-pilot"]').click()
    crew.locator('dialog [data-action="both"]').click()
    press(crew, "confirm")
    assert sorted(saved_titles(crew)) == ["Since changed", NAME]
    assert "#save=" not in crew.url


def test_a_bad_file_is_explained_and_changes_nothing(crew, tmp_path):
    good = frame.export(crew, tmp_path).read_text("utf-8")
    stored = frame.stored_cards(crew)
    for content, cause in [
        (good[:-20], "cut short"),
        ('{"hello": 1}', "neither a Greywing save"),
        (json.dumps(json.loads(good) | {"format": 7}), "newer Greywing"),
        (json.dumps(json.loads(good) | {"kind": "kosmos-ship"}), "another tool"),
        (good + " " * 6_000_000, "5 MB"),
        ("a = " + "[" * 100_000, "50 levels"),
    ]:
        frame.import_file(crew, {"name": "x.json", "mimeType": "", "buffer": content.encode()})
        expect(crew.locator(".gw-notice")).to_contain_text(cause)
    expect(title(crew)).to_have_text(NAME)
    assert frame.stored_cards(crew) == stored


def test_full_storage_is_reported_and_loses_nothing(crew, tmp_path):
    crew.evaluate(frame.FULL_STORAGE)
    press(crew, "random-crew")
    expect(crew.locator('[data-banner="unsaved"]')).to_contain_text("storage is full")
    assert len(json.loads(frame.export(crew, tmp_path).read_bytes())["state"]["members"]) == 4
    press(crew, "undo")
    press(crew, "redo")
    crew.evaluate("window.hasRoom = true")
    press(crew, "add-pilot")
    expect(crew.locator('[data-banner="unsaved"]')).to_have_count(0)
    frame.reload(crew)
    expect(members(crew)).to_have_count(5)


def test_blocked_storage_is_reported_and_export_still_works(page, site, tmp_path):
    page.add_init_script(BLOCK_STORAGE)
    frame.open_tool(page, site, KIND, "ru")
    name(page, NAME)
    expect(page.locator('[data-banner="unsaved"]')).to_contain_text("не даёт сайту")
    assert json.loads(frame.export(page, tmp_path).read_bytes())["state"]["name"]["ru"] == NAME


def test_the_campaign_page_backs_everything_up_and_restores_it_once(crew, site, tmp_path):
    press(crew, "add-pilot")
    crew.goto(f"{site}campaign/#saves")
    shelf = crew.locator("gw-saves")
    with crew.expect_download() as download:
        shelf.locator('[data-action="back-up"]').click()
    backup = tmp_path / download.value.suggested_filename
    download.value.save_as(backup)
    frame.wipe(crew)
    crew.reload()
    for told in ("restored: 1. Already here: 0", "restored: 0. Already here: 1"):
        shelf.locator('[data-action="restore"]').set_input_files(backup)
        expect(crew.locator(".gw-notice")).to_contain_text(told)
    shelf.get_by_role("link", name=NAME).click()
    expect(title(crew)).to_have_text(NAME)
    expect(members(crew)).to_have_count(1)
    assert (
        crew.locator('link[href$="campaign/saves/style.css"]').get_attribute("media") == "not all"
    )
