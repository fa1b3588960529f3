"""The copy that opens by double-click, with no server and no browser flag."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

from macros.publish.files import files_in, read_files, write_files
from macros.publish.installable import plain
from macros.publish.offline import offline_copy
from site_tests.browser.steps import frame
from site_tests.browser.steps.dice import CHAPTER, expect_rolls, first_die, result
from site_tests.browser.steps.frame import FULL_STORAGE, RELEASED_STORAGE, settle, title


@pytest.fixture(scope="module")
def folder(site_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("offline") / "Мои игры #1" / "Серое крыло"
    write_files(folder, offline_copy(plain(read_files(site_folder))))
    return folder


def address(folder, path):
    return (folder / path / "index.html").as_uri()


def test_dice_roll_in_both_languages_and_the_log_follows(page, folder):
    page.goto(address(folder, CHAPTER))
    first_die(page).click()
    expect(result(page)).to_be_visible()
    expect_rolls(page, 1)

    page.locator(".gw-language").click()
    page.wait_for_url(address(folder, f"ru/{CHAPTER}") + "*")
    first_die(page).click()
    expect_rolls(page, 2)
    expect(result(page)).to_contain_text(re.compile("[а-я]"))


@pytest.mark.parametrize(("home", "query"), [("", "shields"), ("ru", "щитами")])
def test_search_leads_to_a_page(page, folder, home, query):
    page.goto(address(folder, f"{home}/{CHAPTER}".lstrip("/")))
    page.locator("[data-search]").fill(query)
    page.locator("[data-search-result]").first.click()
    page.wait_for_url(lambda url: CHAPTER not in url or "#" in url)
    assert "/index.html" in page.url
    expect(page.locator("article h1")).to_be_visible()


def test_every_tool_starts_and_links_only_to_files(page, folder):
    pages = files_in(folder, "index.html")
    tools = [name for name, path in pages.items() if b" data-tool=" in path.read_bytes()]
    assert "roller/index.html" in tools
    for name in (name for name in tools if not name.startswith("ru/")):
        page.goto(pages[name].as_uri())
        # The player's seat is empty until a link brings a scene.
        state = "attached" if name == "campaign/post/index.html" else "visible"
        page.wait_for_selector("[data-tool][data-ready]", state=state)
        paths = page.locator("a[href]").evaluate_all(
            "links => links.filter(a => a.protocol === 'file:').map(a => a.pathname)"
        )
        assert not [path for path in paths if path.endswith("/")], name


def test_saves_are_shared_between_open_pages_and_a_full_store_says_so(page, folder):
    store = "(await import('greywing/app/storage/store.js')).store"
    other = page.context.new_page()
    page.goto(address(folder, "about"))
    other.goto(address(folder, "ru/about"))
    other.evaluate(f"async () => {{ {store}.onChange(key => window.changed = key) }}")
    other.evaluate(f"async () => {store}.keys()")

    page.evaluate(f"async () => {store}.set('hero', {{name: 'Сова'}})")
    other.wait_for_function("window.changed === 'hero'")
    next(each for each in page.frames if each.url.endswith("storage.html")).evaluate(FULL_STORAGE)
    fault = page.evaluate(f"async () => {store}.set('hero', 'x').catch(f => f.key)")

    assert fault == "storage_full"
    assert other.evaluate(f"async () => {store}.get('hero')") == {"name": "Сова"}


def test_a_released_save_is_taken_over_and_played_in_two_windows(page, folder):
    page.goto(address(folder, "about"))
    crew = {key: text for key, text in RELEASED_STORAGE.items() if "sverdlovsk-crew" in text[:80]}
    page.evaluate("(old) => Object.assign(localStorage, old)", crew)
    windows = [page, page.context.new_page()]
    for window in windows:
        window.goto(address(folder, "sverdlovsk/tools/crew"))
        settle(window)
        expect(title(window)).to_have_text("Shuttle")
    count = page.locator("[data-member]").count()
    for window in windows:
        window.locator('[data-action="add-pilot"]').click()
    for window in windows:
        expect(window.locator("[data-member]")).to_have_count(count + 2)


def test_every_link_names_a_file_of_the_copy(folder):
    links = {
        (path.parent / link).resolve()
        for path in files_in(folder, "*.html").values()
        for link in re.findall(
            r'\s(?:href|src)="([^"#?:]+)["#?]', unescape(path.read_text("utf-8"))
        )
    }
    assert len(links) > 50
    assert not [link for link in links if not link.is_file()]


def test_the_compendium_and_the_drawer_need_no_server(page, folder):
    page.goto(address(folder, "ru/kosmos/compendium/") + "#foe-pirate")
    page.locator(".gw-compendium-open").get_by_role("link", name="Нож").click()
    expect(page.locator("dialog.gw-drawer .gw-rolled")).to_contain_text("Нож")
    page.keyboard.press("Escape")
    page.locator("[data-choice=gear]").click()
    page.reload()
    expect(page.locator("#gear-knife")).to_be_visible()


def test_sharing_gives_a_code_and_no_path_and_the_tv_follows(page, folder):
    page.goto(address(folder, "kosmos/tools/fight"))
    settle(page)
    frame.import_file(page, "site_tests/saves/kosmos-fight.1.json")
    code = frame.shared(page, "link")
    assert re.fullmatch("#save[A-Za-z0-9]+", code)
    frame.press(page, "share")
    with page.expect_popup() as popup:
        frame.press(page, "present")
    expect(popup.value.locator(".gw-presentation")).to_contain_text("Pirate")
    frame.close_dialog(page)
    frame.press(page, "saves")
    frame.press(page, "paste-link")
    page.locator('dialog [name="link"]').fill(code)
    frame.press(page, "open-link")
    expect(page.locator('[data-banner="link"]')).to_be_visible()
