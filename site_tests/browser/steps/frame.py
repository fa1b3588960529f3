"""The steps that every builder and tracker shares, as a reader takes them."""

import json
from pathlib import Path

from playwright.sync_api import expect

from rules_core.tools.registry import page_of

RELEASED_STORAGE = json.loads(
    (Path(__file__).parents[2] / "released/written/local-storage.json").read_text("utf-8")
)
# A script after which the storage takes nothing, until `window.hasRoom` is set.
FULL_STORAGE = """{
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...row) {
        if (!window.hasRoom) throw new DOMException("", "QuotaExceededError");
        return put.apply(this, row);
    };
    window.hasRoom = false;
}"""


def settle(page):
    """Waits until Python has answered everything asked so far."""
    page.wait_for_selector("[data-tool][data-ready]:not([data-busy])")


def open_tool(page, site, kind, lang="en"):
    page.goto(site + ("ru/" if lang == "ru" else "") + page_of(kind))
    settle(page)
    return page.locator("[data-tool]")


def follow_link(page, url):
    """To another page in the same language. Python stays alive, which `goto` would restart."""
    page.wait_for_function(
        "performance.getEntriesByType('resource').some(({ name }) => name.endsWith('/pages.xml'))"
    )
    left = page.locator("article").first.element_handle()
    left.evaluate(
        """(article, href) => {
            const link = Object.assign(document.createElement("a"), { href });
            link.dataset.leaves = "";
            article.appendChild(link).click();
        }""",
        url,
    )
    page.wait_for_function("(article) => !article.isConnected", arg=left)


def reload(page):
    settle(page)
    page.reload()
    settle(page)


def press(page, action):
    """Clicks the first visible button with this `data-action`; in the open dialog, if any."""
    scope = page.locator("dialog[open]").last if page.locator("dialog[open]").count() else page
    scope.locator(f'[data-action="{action}"]:visible').first.click()
    settle(page)


def accept_rolls(page):
    """Whether a roll waits for a token is up to the dice."""
    while page.locator('[data-action="accept"]:visible').count():
        press(page, "accept")


def copied(page, action):
    """What the button copies. The clipboard is written some time after Python has answered."""
    page.evaluate("navigator.clipboard.writeText('')")
    press(page, action)
    # `wait_for_function` would take the promise itself for a yes.
    page.evaluate(
        """() => {
            window.copied = "";
            const look = async () =>
                (window.copied = await navigator.clipboard.readText()) || setTimeout(look, 20);
            look();
        }"""
    )
    text = page.wait_for_function("window.copied").json_value()
    settle(page)
    return text


def close_dialog(page):
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)


def title(page):
    return page.locator(".gw-toolbar__title strong")


def saved_titles(page):
    press(page, "saves")
    page.wait_for_selector("dialog[open]")
    titles = page.locator('dialog [data-action="open"] strong').all_inner_texts()
    close_dialog(page)
    return titles


def shared(page, field, markup=None, seat=None):
    """The `link` or the `post` that the sharing dialog offers; in a scene, to the players."""
    press(page, "share")
    if seat:
        press(page, seat)
    box = page.locator(f'dialog [data-field="{field}"]')
    box.wait_for()
    if markup:
        page.locator('dialog [data-field="markup"]').select_option(markup)
        settle(page)
    text = box.input_value()
    close_dialog(page)
    return text


def export(page, folder):
    press(page, "share")
    with page.expect_download() as download:
        page.locator('dialog [data-action="export"]').click()
    file = Path(folder) / download.value.suggested_filename
    download.value.save_as(file)
    close_dialog(page)
    return file


def import_file(page, file):
    press(page, "saves")
    page.locator('dialog [data-action="import"]').set_input_files(file)
    expect(page.locator("dialog[open]")).to_have_count(0)
    settle(page)


def in_storage(page, body, argument=None):
    """Runs the body of a function that has `store`, `read`, the `library` and the `argument`."""
    return page.evaluate(
        f"""async (argument) => {{
            const app = document.querySelector('script[src$="app/main.js"]')?.src.slice(0, -7);
            const from = (name) => import(`${{app ?? "greywing/app/"}}storage/${{name}}.js`);
            const [{{ store, read }}, library] = [await from("store"), await from("library")];
            {body}
        }}""",
        argument,
    )


def stored_cards(page):
    return in_storage(page, "return library.allCards()")


def stored_value(page, key):
    return in_storage(page, "return store.get(argument)", key)


def store_value(page, key, value):
    in_storage(page, "return store.set(...argument)", [key, value])


def wipe(page):
    """As when a reader clears the site's data."""
    page.evaluate(
        """async () => {
            localStorage.clear(), sessionStorage.clear();
            for (const { name } of await indexedDB.databases()) {
                if (!name.startsWith("greywing:")) continue;
                await new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done));
            }
        }"""
    )


def clear_storage(page):
    settle(page)
    wipe(page)
    reload(page)


def type_dice(page, faces):
    """Answers the dialog that asks for dice. The tool is busy until it closes: do not `press`."""
    page.locator('dialog [name="faces"]').fill(faces)
    page.keyboard.press("Enter")
