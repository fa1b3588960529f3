"""Nothing stored is lost: to a second window, to a write that is cut short, or to the migration."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rules_core.common.schema import encode
from rules_core.kosmos.rules import Rules
from rules_core.tools.registry import page_of
from site_tests.browser.steps import frame
from site_tests.browser.steps.dice import CHAPTER
from site_tests.browser.steps.frame import in_storage, press, settle
from site_tests.driver import Driver

NO_LOCKS = "Object.defineProperty(navigator, 'locks', {value: undefined})"
# Ends a transaction, as a crash would, once it has been given `window.cutAfter` rows.
CUT_SHORT = """{
    const given = new WeakMap();
    for (const name of ["put", "delete"]) {
        const real = IDBObjectStore.prototype[name];
        IDBObjectStore.prototype[name] = function (...row) {
            const request = real.apply(this, row);
            given.set(this.transaction, (given.get(this.transaction) ?? 0) + 1);
            if (given.get(this.transaction) === window.cutAfter) this.transaction.abort();
            return request;
        };
    }
    window.cutAfter ??= 0;
}"""
EVERYTHING = """const tables = ["cards", "states", "packs", "log", "steps"];
    return read(...tables.map((table) => ({ table })))"""
TAP = """([selector, times]) => {
    for (let n = 0; n < times; n++) document.querySelector(selector).click();
}"""


def wounds(page):
    return page.locator('.gw-person[data-who="c1"] [data-pip="wound"][data-on]')


def wound(page):
    page.locator('.gw-person[data-who="c1"] [data-action="edit"]').click()
    page.locator('dialog [data-field="wounds"] button').last.click()
    settle(page)
    frame.close_dialog(page)


def state(page):
    settle(page)
    return page.locator("[data-tool]").evaluate("tool => tool.session.save.state")


def cards_of(page, kind):
    return [card for card in frame.stored_cards(page) if card["kind"] == kind]


def until(page, condition):
    tool = "document.querySelector('[data-tool]')"
    page.wait_for_function(f"(({{ session }}) => {condition})({tool})")


@pytest.fixture
def fight(page, site):
    """A fight in which Runa, who has a record, stands alone."""
    sheet = {"kind": "kosmos-character", "format": 1}
    sheet["state"] = encode(Rules().hero["runa"].character())
    frame.open_tool(page, site, "kosmos-fight")
    press(page, "add-crew")
    page.locator('[data-action="saved-character"]').click()
    file = {"name": "runa.json", "mimeType": "", "buffer": json.dumps(sheet).encode()}
    page.locator('dialog [data-action="import"]').set_input_files(file)
    expect(page.locator(".gw-fight__recruited")).to_contain_text("Runa")
    press(page, "finished")
    return page


def test_two_windows_racing_keep_every_action_with_locks_and_without(page, site):
    frame.open_tool(page, site, "sverdlovsk-crew")
    press(page, "add-pilot")
    other = page.context.new_page()
    frame.open_tool(other, site, "sverdlovsk-crew", "ru")
    for count, script in (9, "0"), (17, NO_LOCKS):
        for window, job in (page, "pilot"), (other, "gunner"):
            window.evaluate(f"void {script}")
            window.evaluate(
                f"""tap => void (new BroadcastChannel("go").onmessage = ({{ target }}) => {{
                    target.close(), ({TAP})(tap);
                }})""",
                [f'[data-action="add-{job}"]', 4],
            )
        page.evaluate("new BroadcastChannel('go').postMessage(1)")
        for window in page, other:
            expect(window.locator("[data-member]")).to_have_count(count)
        assert state(page) == state(other)
    assert len(frame.stored_cards(page)) == 1
    press(other, "undo")
    expect(page.locator("[data-member]")).to_have_count(16)


def test_undo_outlives_the_page_and_never_erases_what_happened_elsewhere(fight, site):
    press(fight, "typed-dice")
    wound(fight)
    sheet = fight.context.new_page()
    frame.open_tool(sheet, site, "kosmos-character")
    assert state(sheet)["wounds"] == 1

    (scene,) = cards_of(fight, "kosmos-fight")
    in_storage(sheet, "await library.changeCard(argument, { name: 'Docks' })", scene["id"])
    expect(frame.title(fight)).to_have_text("Docks")
    frame.open_tool(fight, site, "kosmos-fight", "ru")
    expect(fight.locator('[data-action="typed-dice"]')).to_have_attribute("aria-pressed", "true")
    press(fight, "undo")
    until(sheet, "session.save.state.wounds === 0")
    press(fight, "redo")
    until(sheet, "session.save.state.wounds === 1")

    tokens = sheet.locator("[data-tool]").evaluate("tool => tool.view.play.tokens")
    sheet.locator("[data-tool]").evaluate("tool => tool.send(tool.view.play.spend_token.command)")
    press(fight, "undo")
    expect(fight.locator(".gw-notice")).to_contain_text("Отменить нельзя: запись «Runa»")
    assert (state(sheet)["wounds"], state(sheet)["tokens"]) == (1, tokens - 1)
    press(sheet, "undo")
    press(fight, "undo")
    until(sheet, f"session.save.state.wounds === 0 && session.shown.view.play.tokens === {tokens}")

    press(fight, "saves")
    press(fight, "rehearse")
    expect(fight.locator('[data-banner="rehearsal"]')).to_be_visible()
    before = cards_of(fight, "kosmos-character")
    wound(fight)
    expect(wounds(fight)).to_have_count(1)
    assert cards_of(fight, "kosmos-character") == before


def test_a_write_cut_short_at_any_row_changes_nothing_and_erasing_loses_nobody(fight):
    before = in_storage(fight, EVERYTHING)
    fight.evaluate(CUT_SHORT)
    fight.evaluate("window.cutAfter = 1")
    wound(fight)
    count = fight.locator("[data-tool]").evaluate("tool => tool.session.held.writing.rows.length")
    assert count >= 6
    for rows in range(2, count + 1):
        expect(fight.locator('[data-banner="unsaved"]')).to_be_visible()
        assert in_storage(fight, EVERYTHING) == before
        fight.evaluate(f"window.cutAfter = {rows}")
        press(fight, "try-again")
    assert in_storage(fight, EVERYTHING) == before
    fight.evaluate("window.cutAfter = 0")
    press(fight, "try-again")
    expect(fight.locator('[data-banner="unsaved"]')).to_have_count(0)

    (runa,), (scene,) = cards_of(fight, "kosmos-character"), cards_of(fight, "kosmos-fight")
    erase = "return library.eraseSaves([argument])"
    assert [card["id"] for card in in_storage(fight, erase, runa["id"])] == [scene["id"]]
    frame.reload(fight)
    expect(wounds(fight)).to_have_count(1)
    assert in_storage(fight, "return library.listSaves('kosmos-character')") == []
    in_storage(fight, erase, scene["id"])
    assert in_storage(fight, EVERYTHING) == [[]] * 5


def test_a_scene_is_drawn_before_python_is_up_and_a_tap_then_counts(fight, site):
    wound(fight)
    in_storage(
        fight,
        """const { revision } = document.querySelector("[data-tool]").session.card;
        const fresh = async () =>
            (await read({ table: "views" }))[0].some(({ stamp }) => stamp.includes(revision));
        while (!(await fresh())) await new Promise((done) => setTimeout(done, 50));""",
    )
    held = []
    fight.context.route("**/runtime/worker/index.js", lambda route: held.append(route))
    fight.goto(site + "ru/" + page_of("kosmos-fight"))
    expect(fight.locator(".gw-starting")).to_be_visible()
    expect(fight.locator(".gw-person")).to_have_count(0)

    secret = """const { lastView } = await from("../frame/last-view");
        const { OpenSave } = await from("../frame/open-save");
        const [{ id }] = await library.listSaves("kosmos-fight");
        const open = await OpenSave.load(await library.readSave(id));
        return Boolean(await lastView(open, argument));"""
    held.clear()
    fight.goto(site + page_of("kosmos-fight"))
    expect(wounds(fight)).to_have_count(1)
    expect(fight.locator("[data-tool][data-ready]")).to_have_count(0)
    assert [in_storage(fight, secret, seat) for seat in ("gm", "players")] == [True, False]
    fight.locator('[data-action="undo"]').click()
    held.pop().continue_()
    settle(fight)
    expect(wounds(fight)).to_have_count(0)


def test_a_double_tap_acts_once_and_a_stray_one_discards_no_text(page, site):
    frame.open_tool(page, site, "sverdlovsk-crew")
    for _ in range(3):
        press(page, "add-engineer")
    page.evaluate("window.quickTaps = true")
    page.wait_for_timeout(300)
    page.evaluate(TAP, ['[data-action="add-pilot"]', 2])
    assert len(state(page)["members"]) == 4
    page.wait_for_timeout(300)
    page.evaluate(TAP, ['[data-action="undo"]', 2])
    assert len(state(page)["members"]) == 2
    page.evaluate("window.quickTaps = false")

    press(page, "saves")
    press(page, "rename")
    page.locator('dialog [name="text"]').fill("Half a thought")
    page.mouse.click(2, 2)
    expect(page.locator('dialog [name="text"]')).to_have_value("Half a thought")
    page.keyboard.press("Enter")
    expect(frame.title(page)).to_have_text("Half a thought")
    page.mouse.click(2, 2)
    expect(page.locator("dialog")).to_have_count(0)


def test_released_storage_moves_whole_however_the_move_is_cut(reader, site):
    page = reader()
    page.goto(site + CHAPTER)
    assert in_storage(page, "return library.listSaves()") == []
    assert page.evaluate("indexedDB.databases()") == []

    saves = {
        k.split(":")[2]: json.loads(v) for k, v in frame.RELEASED_STORAGE.items() if ":save:" in k
    }
    binned = next(iter(saves))
    saves[binned]["card"] |= {"deleted": True, "follows": True}
    torn = json.dumps(saves[binned], separators=(",", ":"))[:300]
    old = frame.RELEASED_STORAGE | {
        f"greywing:save:{binned}": json.dumps(saves[binned]),
        "greywing:save:torn": torn,
        "greywing:pack-draft:kosmos:frontier": '{"draft":"x"}',
    }
    page.evaluate(CUT_SHORT)
    page.evaluate("(old) => Object.assign(localStorage, old)", old)
    left = "Object.keys(localStorage).filter((key) => key.startsWith('greywing:')).length"
    # The same page tries again at each read. Stopped removals stand for a crash before them.
    page.evaluate("Storage.prototype.removeItem = () => {}, 0")
    cuts = in_storage(
        page,
        """for (window.cutAfter = 1; !(await library.listSaves()).length; ) window.cutAfter++;
        return window.cutAfter""",
    )
    assert cuts > 3 * len(saves)
    assert page.evaluate(left) == len(old)
    page.reload()
    cards = {card["id"]: card for card in frame.stored_cards(page)}
    assert page.evaluate(left) == 0
    assert cards.keys() == {*saves, "torn"}
    for key in "packs", "dice-log", "pack-draft:kosmos:frontier":
        assert frame.stored_value(page, key) == json.loads(old[f"greywing:{key}"])

    for id, was in saves.items():
        for field in "title", "changed", "deleted", "follows":
            assert cards[id][field] == was["card"][field]
        parts = {k: [json.loads(old[f"greywing:{p}"]) for p in was[k]] for k in ("packs", "pages")}
        log = [event for events in (*parts["pages"], was["save"]["log"]) for event in events]
        now = in_storage(page, "return (await library.readSave(argument)).save", id)
        assert now == was["save"] | {"packs": parts["packs"], "log": log}

    page.goto(site + page_of("sverdlovsk-battle"))
    settle(page)
    press(page, "saves")
    damaged = page.locator('dialog [data-save="torn"]')
    expect(damaged).to_contain_text("Damaged")
    with page.expect_download() as download:
        damaged.locator('[data-action="export"]').click()
    assert Path(download.value.path()).read_text("utf-8") == torn
    frame.close_dialog(page)
    for id, was in saves.items():
        frame.follow_link(page, site + CHAPTER)
        frame.follow_link(page, f"{site}{page_of(was['card']['kind'])}#open={id}")
        until(page, f"session?.card?.id === '{id}'")
        scene = was["card"]["kind"].endswith(("fight", "voyage", "battle"))
        expect(page.locator('[data-banner="rehearsal"]')).to_have_count(int(scene))
        assert scene or state(page)["id"] == id


def test_packs_come_only_when_asked_for_and_a_pin_and_a_ship_outlast_a_ready_one(page, site):
    pack = {"pack": {"id": "yard", "game": "sverdlovsk", "format": 1, "name": "The Yard"}}
    crew = Driver("sverdlovsk-crew", packs=[pack])
    crew.send("add-pilot")
    frame.open_tool(page, site, "sverdlovsk-ship")
    page.locator('[data-section="crew"] .gw-row button').first.click()
    file = {"name": "crew.json", "mimeType": "", "buffer": crew.exported().encode()}
    page.locator('dialog [data-action="import"]').set_input_files(file)
    expect(page.locator("dialog li")).to_have_text("The Yard")
    press(page, "without-packs")
    expect(page.locator("[data-member]")).to_have_count(1)
    assert page.locator("[data-tool]").evaluate("tool => tool.packs") == []

    press(page, "pin")
    ours = state(page)
    press(page, "ready")
    page.locator("dialog [data-part]").first.click()
    expect(page.locator(".gw-notice")).to_contain_text("This is a new save")
    assert state(page)["id"] != ours["id"]
    page.locator(".gw-notice .gw-button").first.click()
    frame.reload(page)
    assert state(page) == ours
    expect(page.locator(".gw-comparison")).to_be_visible()


def test_a_log_that_scrolls_on_leaves_no_nodes_behind(reader, site):
    page = reader()
    page.goto(site + CHAPTER)
    early, late = page.evaluate(
        """async (site) => {
            const { html, render, repeat } = await import(`${site}app/lit.js`);
            const box = document.createElement("div");
            const sizes = Array.from({ length: 200 }, (_, n) => {
                render(repeat([n, n + 1, n + 2], String, (line) => html`<p>${line}</p>`), box);
                return box.childNodes.length;
            });
            return [sizes[0], sizes.at(-1)];
        }""",
        site,
    )
    assert late == early
