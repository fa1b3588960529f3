"""The campaign page, as a reader uses it."""

from pathlib import Path

from playwright.sync_api import expect

SITE_TESTS = Path(__file__).parents[2]


def settle(page):
    page.wait_for_selector("body:has(gw-home[data-ready]):not(:has([data-busy]))")


def open_home(page, site, anchor="", lang="en"):
    page.goto(f"{site}{'ru/' if lang == 'ru' else ''}campaign/{anchor}")
    settle(page)


def tap(page, action):
    """In the open dialog, if there is one."""
    scope = page.locator("dialog[open]").last if page.locator("dialog[open]").count() else page
    scope.locator(f'[data-action="{action}"]:visible').first.click()


def bring(page, file):
    """A path, or the content of a file. The shelf of saves must be unfolded."""
    page.evaluate("document.querySelector('.gw-notice')?.remove()")
    if isinstance(file, bytes):
        file = {"name": "brought.json", "mimeType": "application/json", "buffer": file}
    page.locator('gw-saves [data-action="restore"]').set_input_files(file)


def told(page, text):
    expect(page.locator(".gw-notice")).to_contain_text(text)
    settle(page)


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return Path(download.value.path()).read_bytes()


def backed_up(page):
    content = downloaded(page, page.locator('gw-saves [data-action="back-up"]'))
    settle(page)
    return content


def member(page, name):
    return page.locator(".gw-member", has=page.get_by_text(name, exact=True))


def write_note(page, text, shared=False):
    tap(page, "note")
    page.locator('dialog [data-field="note"]').fill(text)
    page.locator('dialog [data-field="shared"]').set_checked(shared)
    tap(page, "confirm")
    expect(page.locator('[data-chapter="note"]', has_text=text)).to_be_visible()


def award(page, **amounts):
    tap(page, "award")
    for what, amount in amounts.items():
        field = page.locator(f'dialog [data-field="{what}"] input')
        field.fill(str(amount))
        field.blur()
    tap(page, "confirm")


def name_campaign(page, name):
    page.locator('dialog [name="text"]').fill(name)
    page.keyboard.press("Enter")
