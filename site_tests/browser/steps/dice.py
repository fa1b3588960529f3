"""The steps of rolling in the page, as a reader takes them."""

from axe_playwright_python.base import AXE_SCRIPT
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
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    # Preloading would fetch each @import from the page's folder, and log a 404.
    # Describing the elements that pass would take most of the time.
    grave = page.evaluate(
        """async (selector) => {
            const found = await axe.run(selector, { preload: false, resultTypes: ["violations"] });
            return found.violations
                .filter(({ impact }) => impact === "serious" || impact === "critical")
                .map(({ id, nodes }) => [id, nodes.slice(0, 3).map((node) => node.html)]);
        }""",
        selector,
    )
    assert not grave, f"{page.url[:100]}: {grave}"
    expect_no_overflow(page)


def expect_no_overflow(page):
    fits = page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert fits, f"{page.url[:100]} is wider than its window"
