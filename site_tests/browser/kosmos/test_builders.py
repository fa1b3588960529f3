"""The character builder and the ship fitting tool, from a blank page to a roll."""

import json
import random
import re
import struct
import zlib

from playwright.sync_api import expect

from site_tests.browser.steps import frame
from site_tests.browser.steps.dice import PHONE, expect_accessible, result
from site_tests.browser.steps.frame import press, settle
from site_tests.driver import Driver

NAME = "Заря/2 <b>[i]"
TOOL = "[data-tool]"


def noisy_picture(side=600):
    """Noise compresses worst, so it is the hardest picture to fit into a save."""

    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    noise = random.Random(1)
    rows = b"".join(b"\0" + noise.randbytes(3 * side) for _ in range(side))
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    content = (
        b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    )
    return {"name": "face.png", "mimeType": "image/png", "buffer": content}


def click(page, selector):
    page.locator(selector).click()
    settle(page)


def pick(page, action, part, search=""):
    press(page, action)
    page.locator('dialog [data-field="search"]').press_sequentially(search)
    click(page, f'dialog [data-part="{part}"]')


def errors(page):
    return page.locator('.gw-problems [data-severity="error"]')


def printed_pages(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter")))


def survives_everything(page, folder):
    """Reload, export, clear the storage, import. Returns the state that came through."""
    frame.reload(page)
    expect(frame.title(page)).to_have_text(NAME)
    file = frame.export(page, folder)
    before = json.loads(file.read_bytes())["state"]
    frame.clear_storage(page)
    expect(frame.title(page)).not_to_have_text(NAME)
    frame.import_file(page, file)
    expect(frame.title(page)).to_have_text(NAME)
    assert json.loads(frame.export(page, folder).read_bytes())["state"] == before
    return before


def test_a_character_from_blank_to_a_roll_on_a_phone(new_page, site, tmp_path):
    page = new_page(viewport=PHONE)
    frame.open_tool(page, site, "kosmos-character")
    name = page.locator('[data-field="name"]')
    name.press_sequentially(NAME)
    settle(page)
    expect(name).to_be_focused()
    expect(name).to_have_value(NAME)
    page.locator('[data-action="avatar"]').set_input_files(noisy_picture())
    expect(page.locator(".gw-face img")).to_be_visible()
    press(page, "next")
    click(page, '[data-part="doctor"]')
    press(page, "next")
    press(page, "suggest")
    click(page, '[data-skill="repair"] [data-sides="6"]')
    expect(errors(page)).to_contain_text("12 of 10")
    expect_accessible(page, TOOL)
    press(page, "undo")
    press(page, "next")
    pick(page, "add-flaw", "wanted", search="want")
    pick(page, "add-edge", "field_surgeon")
    pick(page, "add-edge", "lucky", search="lucky")
    press(page, "next")
    press(page, "kit")
    pick(page, "add-gear", "pistol")
    press(page, "stunner")
    pick(page, "add-gear", "one_use_medkit", search="medic")
    press(page, "next")
    pick(page, "add-upgrade", "decoys")
    press(page, "next")
    expect(page.locator('.gw-problems [data-severity="none"]')).to_be_visible()

    state = survives_everything(page, tmp_path)
    assert state["avatar"].startswith("data:image/")
    assert state["gear"][1]["options"] == ["stunner"]

    for action in ("wound-1", "help", "medical_bay", "one_use_medkit"):
        press(page, action)
    expect_accessible(page, TOOL)
    assert printed_pages(page) == 1
    click(page, '[data-skill="medicine"] [data-action="roll"]')
    expect(result(page)).to_contain_text("d8*+9")
    expect(result(page).get_by_role("link", name="Medical bay")).to_be_attached()
    expect(result(page)).to_contain_text("only to save the dying")
    expect(page.locator('.gw-part[data-part="one_use_medkit"]')).to_contain_text("used up")
    page.locator("gw-tray").get_by_role("button", name=re.compile("Reroll")).click()
    expect(page.locator('[data-counter="tokens"]')).to_have_text("5")

    page.keyboard.press("Escape")
    press(page, "typed-dice")
    click(page, '[data-skill="combat"] [data-action="roll"]')
    for faces, place, said in (("4", "dialog", "Too few"), ("7", "gw-tray", "Opposed check")):
        page.get_by_label("What the dice showed").fill(faces)
        page.keyboard.press("Enter")
        expect(page.locator(place)).to_contain_text(said)
    expect(result(page)).to_contain_text("(4+3)")


def test_a_ship_from_a_bare_hull_to_a_roll(page, site, tmp_path):
    frame.open_tool(page, site, "kosmos-character", "ru")
    pick(page, "ready", "runa")
    frame.open_tool(page, site, "kosmos-ship", "ru")
    page.locator('[data-field="name"]').press_sequentially(NAME)
    press(page, "enlist-saved")
    press(page, "open")
    expect(page.locator('.gw-part[data-part="octopus"]')).to_contain_text("Руна")
    press(page, "pin")
    press(page, "add-defensive")
    offer = page.locator('dialog [data-part="armour_plating"]')
    expect(offer).to_contain_text("6 → 8")
    expect_accessible(page, "dialog")
    offer.click()
    expect(errors(page)).to_be_visible()
    press(page, "bought")
    expect(errors(page)).to_have_count(0)
    expect(page.locator('.gw-comparison [data-trend="better"]')).to_contain_text("Прочность")
    page.locator('[name="cargo"]').fill("Руда")
    press(page, "load")
    page.set_viewport_size(PHONE)
    expect_accessible(page, TOOL)

    state = survives_everything(page, tmp_path)
    assert (state["money"], state["cargo"]) == (12, [{"name": "Руда", "size": 1}])

    assert printed_pages(page) == 1
    page.locator('[data-station="main"]').get_by_role("button", name="Спрут").click()
    expect(result(page)).to_contain_text("8*+4")


def test_a_friends_crowded_sheet_shows_no_foreign_picture_and_prints_on_one_page(
    page, site, tmp_path
):
    tool = Driver("kosmos-character")
    tool.do("start", hero="ayana")
    for gear in tool.ask("parts", list="gear")["parts"]:
        tool.do("add_gear", id=gear["id"])
    for total in range(2, 10):
        tool.do("injure", total=total)
    tool.save["state"]["avatar"] = f"{site}not-embedded.png"
    (tmp_path / "ayana.json").write_text(tool.exported(), encoding="utf-8")
    frame.open_tool(page, site, "kosmos-character")
    frame.import_file(page, tmp_path / "ayana.json")
    expect(page.locator(".gw-problems")).to_contain_text("not an embedded")
    expect(page.locator(f"{TOOL} img")).to_have_count(0)
    assert printed_pages(page) == 1

    press(page, "roll-injury")
    expect(page.locator('[data-section="injuries"] .gw-part')).to_have_count(9)
    page.keyboard.press("Escape")
    press(page, "add-gear")
    press(page, "other")
    page.locator('dialog [data-field="title"]').fill(NAME)
    press(page, "add-effect")
    page.locator('dialog [data-field="to"]').select_option("piloting")
    expect_accessible(page, "dialog")
    press(page, "keep")
    expect(page.locator('[data-severity="approval"]')).to_contain_text(NAME)
    click(page, '[data-skill="piloting"] [data-action="explain"]')
    expect(page.locator("dialog .gw-sum")).to_contain_text(NAME)
    frame.close_dialog(page)
    press(page, "growth")
    press(page, "finish-job")
    click(page, '[data-skill="piloting"] [data-action="buy-skill"]')
    expect(page.locator('[data-skill="piloting"] b')).to_have_text("d8")
    expect_accessible(page, TOOL)
