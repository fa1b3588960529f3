"""The steps of rolling in the page, as a reader takes them."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

CHAPTER = "sverdlovsk/rolls/"
PHONE = {"width": 360, "height": 720}


def python_is(page, state):
    page.wait_for_selector(f"html[data-python={state}]", state="attached")


def first_die(page):
    return page.locator("article button[data-roll]").first


def result(page):
    return page.locator("gw-tray .gw-result")


def tray_button(page, name):
    return page.locator("gw-tray").get_by_role("button", name=name)


def expect_rolls(page, count):
    expect(page.locator(".gw-tray-bar .gw-chip")).to_have_text(str(count))


def roll_as_sheet(page, site, tokens=None, **request):
    """With `tokens`, the sheet keeps its count in `window.tokens`."""
    page.evaluate(
        """async ([site, request, tokens]) => {
            const { roll } = await import(`${site}app/dice/tray/index.js`);
            window.tokens = tokens;
            const onToken = (change) => {
                if (window.tokens + change < 0) return false;
                window.tokens += change;
            };
            await roll(tokens === null ? request : { ...request, onToken });
        }""",
        [site, request, tokens],
    )


def expect_accessible(page, selector):
    # Preloading would fetch each @import from the page's folder, and log a 404.
    found = Axe().run(page, context=selector, options={"preload": False}).response["violations"]
    grave = [each for each in found if each["impact"] in ("serious", "critical")]
    assert not [(each["id"], [node["html"] for node in each["nodes"]][:3]) for each in grave]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
