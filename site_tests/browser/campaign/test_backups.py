"""Whatever is backed up comes back; a restore is whole, or changes nothing."""

import json

from playwright.sync_api import expect

from site_tests.browser.steps import frame
from site_tests.browser.steps.campaign import (
    SITE_TESTS,
    award,
    backed_up,
    bring,
    member,
    open_home,
    settle,
    tap,
    told,
)

FROZEN = SITE_TESTS / "saves" / "backup.2.json"
RELEASED = SITE_TESTS / "released" / "written"
EVERYTHING = """return read(
    ...["values", "cards", "states", "packs", "log"].map((table) => ({ table })))"""
FAIL_AFTER = """(rows) => {
    const put = (window.realPut ??= IDBObjectStore.prototype.put);
    IDBObjectStore.prototype.put = function (...row) {
        if (rows-- === 0) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, row);
    };
}"""


def test_the_frozen_backup_comes_back_whole_and_once(page, site):
    frozen = json.loads(FROZEN.read_bytes())
    count = len(frozen["saves"])
    open_home(page, site, "#saves")
    empty = frame.in_storage(page, EVERYTHING)
    for rows in (0, 5, 2 * count):
        page.evaluate(FAIL_AFTER, rows)
        bring(page, FROZEN)
        told(page, "storage is full")
    page.evaluate(FAIL_AFTER, -1)
    stray = frozen | {"saves": [*frozen["saves"], frozen["saves"][0] | {"packs": [99]}]}
    for content, cause in [
        (FROZEN.read_bytes()[:-500], "cut short"),
        (json.dumps(frozen | {"format": 3}).encode(), "newer Greywing"),
        (json.dumps(frozen | {"campaigns": [{}]}).encode(), "campaigns[1].id"),
        (json.dumps(stray).encode(), f"saves[{count + 1}].packs"),
        (b'{"kind":"backup","saves":' + b"[" * 100_000, "60 levels"),
    ]:
        bring(page, content)
        told(page, cause)
    assert frame.in_storage(page, EVERYTHING) == empty

    bring(page, FROZEN)
    told(page, f"restored: {count}. Already here: 0")
    assert json.loads(backed_up(page)) | {"settings": {}} == frozen | {"settings": {}}
    expect(page.locator("[data-damaged] [data-save]")).to_have_count(1)
    expect(page.locator("[data-chapter]").first).to_be_visible()
    resaved = json.dumps(frozen, indent=2, sort_keys=True).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        bring(page, resaved.encode(encoding))
        told(page, f"restored: 0. Already here: {count}")

    ship = member(page, "Greywing").first
    before = ship.inner_text()
    award(page, money=7)
    told(page, "Given")
    richer = ship.inner_text()
    for side, after in [(None, richer), ("Take the file’s", before)]:
        bring(page, FROZEN)
        clash = page.locator(".gw-clash", has_text="Greywing")
        expect(clash).to_contain_text("newer")
        if side:
            clash.get_by_role("button", name=side).click()
        tap(page, "confirm")
        told(page, "restored: 0")
        expect(ship).to_have_text(after, use_inner_text=True)
    assert richer != before


def test_a_released_backup_doubles_nothing_and_house_rules_can_be_restored(page, site):
    open_home(page, site, "#saves")
    for result in ("restored: 12. Already here: 0", "restored: 0. Already here: 12"):
        bring(page, RELEASED / "campaign.backup.json")
        told(page, result)
    expect(page.locator(".gw-member__trouble", has_text="Damaged")).to_have_count(0)

    frame.wipe(page)
    storage = json.loads((RELEASED / "local-storage.json").read_bytes())
    page.evaluate("(storage) => Object.assign(localStorage, storage)", storage)
    page.reload()
    settle(page)
    bring(page, RELEASED / "campaign.backup.json")
    told(page, "restored: 0. Already here: 12")

    page.get_by_role("heading", name="House rules").click()
    presets = page.locator(".gw-presets button")
    presets.nth(1).click()
    expect(presets.nth(1)).to_have_attribute("aria-pressed", "true")
    backup = backed_up(page)
    presets.nth(0).click()
    expect(presets.nth(0)).to_have_attribute("aria-pressed", "true")
    bring(page, backup)
    page.locator(".gw-clash", has_text="House rules").locator('[data-action="true"]').click()
    tap(page, "confirm")
    expect(presets.nth(1)).to_have_attribute("aria-pressed", "true")
