"""House rules, packs and their forms on the campaign page, and the book that follows them."""

import json
import tomllib

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from rules_core.kosmos.rules import Rules
from site_tests.browser.steps import frame
from site_tests.browser.steps.frame import store_value, stored_value
from site_tests.rules.tools.campaign.campaign import pack

MARKUP = "<img src=x> **{{ 7*7 }}**"
HEADER = '[pack]\nid = "frontier"\ngame = "kosmos"\nformat = 1\n'
# The elements, classes, data and text of a listing; what marks it as homebrew is left out.
OUTLINE = """() => [...document.querySelectorAll("[data-listing], [data-switch]")].map((root) =>
  [...root.querySelectorAll("*:not(.gw-mark)")].map((each) => [
    each.tagName, each.className, each.id, { ...each.dataset },
    each.textContent.replace(/\\s+/g, ""), each.href?.replace("#house-rules", ""),
  ]))"""


def settle(page):
    """With both tools unfolded."""
    for heading in page.locator("details:not([open]) :is(#packs, #house-rules)").element_handles():
        heading.click()
    page.wait_for_selector("gw-house-rules [data-game]", state="attached")
    for tool in ("gw-packs", "gw-house-rules"):
        page.wait_for_selector(f"{tool}[data-ready]:not([data-busy])")


def press(scope, action):
    scope.locator(f'[data-action="{action}"]').first.click()
    settle(scope.page)


def drop(page, text, name="frontier.toml"):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode("utf-8-sig")}
    page.locator('[data-action="import-pack"]').set_input_files(file)
    settle(page)


def assert_accessible(page):
    # When it preloads style sheets, axe looks for their imports in the wrong folder.
    options = {"preload": False, "resultTypes": ["violations"]}
    violations = Axe().run(page, options=options).response["violations"]
    serious = [v for v in violations if v["impact"] in ("serious", "critical")]
    assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_house_rule_and_a_dropped_pack_reach_the_book(page, site):
    page.goto(f"{site}campaign/")
    settle(page)
    page.locator('[data-rule="critical_failure"] [value="either_die"]').check()
    expect(page.locator('[data-pack="house-rules"]')).to_contain_text("House rules: 1")
    drop(page, HEADER + '[gear.saw]\nname = "Saw"\nsise = "big"\n[constants]\nwild_die = 1\n')
    expect(page.locator("gw-packs [role=alert] li")).to_have_count(2)
    expect(page.locator('[data-pack="frontier"]')).to_have_count(0)
    drop(page, HEADER + f'[gear.saw]\nname = "{MARKUP}"\n[constants]\nstarting_tokens = 1\n')
    card = page.locator('[data-pack="frontier"]')
    press(card, "remove")
    page.locator(".gw-notice").get_by_text("Undo").click()
    expect(card.locator('[data-field="active"]')).to_be_checked()

    book = page.context.new_page()
    book.goto(f"{site}kosmos/checks/")
    tokens = book.locator('[data-constant="starting_tokens"]').first
    expect(tokens).to_have_attribute("data-homebrew", "")
    expect(tokens).to_contain_text("1")
    expect(book.locator('[data-reading="either_die"]')).to_have_attribute("aria-current", "true")
    book.locator('.md-nav a[href$="gear/"]:visible').first.click()
    expect(book.locator("#saw")).to_contain_text(MARKUP)
    expect(book.locator('#saw [data-origin="homebrew"]')).to_have_count(1)
    expect(book.locator(".gw-homebrew-note")).to_contain_text("--pack")
    card.locator('[data-field="active"]').click()
    expect(book.locator("#saw, .gw-homebrew-note")).to_have_count(0)
    expect(book.locator("#vest")).to_be_visible()


def test_a_pack_is_made_in_forms_on_a_phone_and_exported(new_page, site, tmp_path):
    page = new_page(viewport={"width": 360, "height": 740})
    page.goto(f"{site}ru/campaign/")
    settle(page)
    tool, dialog = page.locator("gw-packs"), page.locator("dialog[open]")
    assert_accessible(page)
    press(tool, "new-pack")
    dialog.locator("input").fill("Фронтир")
    page.keyboard.press("Enter")
    press(tool, "add")
    press(dialog, "add-effects")
    dialog.locator('[data-path="effects.1.to"]').select_option("repair")
    dialog.locator('[data-path="effects.1.add"]').fill("2")
    press(dialog, "save")
    expect(dialog.locator("[role=alert]")).to_contain_text("Название: Это нельзя оставить пустым")
    dialog.locator('[data-path="name.ru"]').fill("Сканер")
    assert_accessible(page)
    press(dialog, "save")
    expect(tool.locator('[data-state="added"]')).to_contain_text("Сканер")

    press(tool.locator('[data-entry="knife"]'), "remove")
    expect(tool.locator("[role=alert]")).to_contain_text("Портовый громила")
    expect(tool.locator("[role=alert]")).to_contain_text("нужна запись «Нож»")
    assert "knife" not in str(stored_value(page, "packs"))
    press(tool.locator('[data-entry="knife"]'), "revert")
    tool.locator('[data-field="kind"]').select_option("constants")
    tool.locator('[data-field="help_bonus"] button').last.click()
    expect(tool.locator("[data-changed]")).to_have_count(1)
    press(tool, "done")
    with page.expect_download() as download:
        press(tool, "export")
    download.value.save_as(tmp_path / "pack.toml")
    document = tomllib.loads((tmp_path / "pack.toml").read_text("utf-8"))
    assert document["constants"] == {"help_bonus": 3}
    assert list(document["gear"].values()) == [
        {"name": {"ru": "Сканер"}, "effects": [{"to": "repair", "add": 2}]}
    ]


def test_a_sheet_keeps_homebrew_that_is_deleted_and_takes_it_to_a_fight(page, site):
    def use(**gear):
        text = json.dumps(pack("kosmos", gear=gear))
        stored = {"id": "test", "game": "kosmos", "active": True, "text": text}
        store_value(page, "packs", {"packs": [stored]})

    tool = frame.open_tool(page, site, "kosmos-character")
    use(gear_a1b2c3={"name": "Ion whip"})
    frame.press(page, "random")
    assert tool.evaluate("tool => tool.send({ do: 'add_gear', id: 'gear_a1b2c3' })")
    use()
    expect(page.locator('[data-banner="packs"]')).to_be_visible()
    page.get_by_role("button", name="Gear").first.click()
    expect(tool).to_contain_text("Ion whip")
    expect(tool).not_to_contain_text("a1b2c3")

    frame.follow_link(page, f"{site}kosmos/tools/fight/")
    page.locator('[data-action="party"]').click()
    expect(page.locator("dialog li")).to_have_text("Ion whip")
    frame.press(page, "add-packs")
    expect(page.locator(".gw-person")).to_have_count(1)
    expect(tool).not_to_contain_text("a1b2c3")


@pytest.mark.parametrize(
    ("path", "kinds"), [("ru/kosmos/wounds/", ["injury"]), ("kosmos/foes/", ["foe", "encounter"])]
)
def test_the_browser_draws_a_table_as_the_build_does(page, site, path, kinds):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(site + path)
    page.wait_for_selector('html[data-python="ready"]')
    assert not [url for url in requests if "redraw" in url], "nothing is loaded without packs"
    built = page.evaluate(OUTLINE)
    # An entry that is touched and not changed differs from the built one by its mark alone.
    touched = pack("kosmos", **{kind: {key: {} for key in Rules.core(kind)} for kind in kinds})
    stored = [{"id": "test", "game": "kosmos", "active": True, "text": json.dumps(touched)}]
    store_value(page, "packs", {"packs": stored})
    page.reload()
    page.wait_for_selector("[data-listing][data-homebrew]")
    for drawn, expected in zip(page.evaluate(OUTLINE), built, strict=True):
        assert drawn == expected


def test_a_reader_overrules_a_built_in_pack_and_edits_foes_and_table_rows(page, site):
    built_in = pack("kosmos", "site", house_rules={"critical_failure": "skill_die"})

    def with_pack(route):
        built = route.fetch().text()
        assert '"packs": []' in built
        packs = json.dumps([json.dumps(built_in)])
        route.fulfill(
            body=built.replace('"packs": []', f'"packs": {packs}'), content_type="text/html"
        )

    def ask(tool, body):
        script = "async ([url, ...asked]) => (await import(url)).call(...asked)"
        return page.evaluate(script, [f"{site}app/runtime/bridge.js", tool, body])

    page.context.route(f"{site}campaign/", with_pack)
    page.goto(f"{site}campaign/")
    settle(page)
    tool, dialog = page.locator("gw-packs"), page.locator("dialog[open]")
    expect(page.locator('[value="skill_die"]')).to_be_checked()
    press(page.locator("gw-house-rules"), "gentle")
    expect(page.locator('[value="both_dice"]')).to_be_checked()

    press(tool.locator('[data-pack="site"]'), "edit")
    tool.locator('[data-field="kind"]').select_option("foe")
    press(tool.locator('[data-entry="dock_thug"]'), "copy")
    dialog.locator('[data-path="name.en"]').fill("Bouncer")
    press(dialog, "remove-skills")
    press(dialog, "add-skills")
    dialog.locator('[data-path="skills.4.key"]').select_option("medicine")
    dialog.locator('[data-path="skills.4.value"]').fill("10")
    page.keyboard.press("Escape")
    page.get_by_role("dialog", name="Are you sure").get_by_text("Cancel").click()
    expect(dialog.locator('[data-path="name.en"]')).to_have_value("Bouncer")
    press(dialog, "save")
    expect(tool.locator('[data-state="added"]')).to_contain_text("Bouncer")
    press(tool, "done")
    expect(tool.locator('[data-pack="site"]')).to_contain_text("In place of the built-in")
    # The other tools get the reader's copy alone; with both, they would be refused.
    assert ask("saves", {"op": "try_packs"}) == ["kosmos", "sverdlovsk"]

    press(tool.locator('[data-game="sverdlovsk"]'), "new-pack")
    dialog.locator("input").press("Enter")
    tool.locator('[data-field="kind"]').select_option("table")
    press(tool.locator('[data-entry="fumble"]'), "edit")
    dialog.locator('[data-path="rows.2.name.en"]').fill("Sparks")
    press(dialog, "remove-rows")
    dialog.locator('[data-path="rows.1.low"]').fill("1")
    press(dialog, "save")
    expect(tool.locator('[data-entry="fumble"]')).to_have_attribute("data-state", "changed")
    stored = stored_value(page, "packs")["packs"]
    _, foes, tables = (json.loads(each["text"]) for each in stored)
    (bouncer,) = foes["foe"].values()
    assert bouncer["skills"]["medicine"] == 10 and "combat" not in bouncer["skills"]
    assert tables["table"]["fumble"]["rows"][0]["name"]["en"] == "Sparks"
