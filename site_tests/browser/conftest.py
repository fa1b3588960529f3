"""A served site and a real Chromium. A page that logs an error or calls another host fails."""

import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from macros.publish.server import HOST, serving
from site_tests.browser import lag
from site_tests.chromium import DELIBERATE_TAPS, SAVE_DATA, launch_light

PATIENCE_MS = 1000 * int(os.environ.get("GREYWING_TEST_PATIENCE", "60"))
expect.set_options(timeout=PATIENCE_MS)
SEED = os.environ.get("GREYWING_TEST_SEED", "test")
# Swaps a new save's random seed for a known one on its way to Python, so no test depends on luck.
KNOWN_DICE = """(seed) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
        const request = message.request?.replace(/"seed":"[0-9a-f]{24}"/, `"seed":"${seed}"`);
        postMessage.call(this, request ? { request } : message);
    };
}"""


@pytest.fixture(scope="session")
def site(site_folder, tmp_path_factory):
    """The site's address, with a final slash. It is a sub-path, as on most static hosts."""
    host = tmp_path_factory.mktemp("served")
    (host / "greywing").symlink_to(site_folder, target_is_directory=True)
    with serving(host, handler=lag.SlowHandler) as url:
        yield f"{url}greywing/"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def browser(playwright):
    with launch_light(playwright) as chromium:
        yield chromium


@pytest.fixture
def console_errors():
    """What the pages have logged. A test that provokes errors checks this list and clears it."""
    return []


@pytest.fixture
def new_page(browser, console_errors):
    """Opens a page in a profile of its own; takes the options of Playwright's `new_context`."""
    contexts, foreign_requests = [], []

    def note_message(message):
        if message.type == "error":
            console_errors.append(f"{message.text} ({message.location.get('url', '')[:200]})")

    def note_request(request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.hostname != HOST:
            foreign_requests.append(request.url)

    def open_page(**options):
        defaults = {
            "service_workers": "block",
            "permissions": ["clipboard-read", "clipboard-write"],
        }
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.add_init_script(f"{DELIBERATE_TAPS}; ({KNOWN_DICE})({SEED!r})")
        lag.slow_down(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note_message)
        context.on("weberror", lambda fault: console_errors.append(str(fault.error)))
        context.on("request", note_request)
        return context.new_page()

    yield open_page
    errors = list(console_errors)
    for context in contexts:
        # A handler that the closing cut short would raise in the next test.
        context.unroute_all(behavior="ignoreErrors")
        context.close()
    assert not foreign_requests, f"The site called another host: {foreign_requests}"
    assert not errors, f"The page logged errors: {errors}"


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def reader(new_page):
    """A page in which Python does not start by itself: reading needs none."""

    def open_page(**options):
        page = new_page(**options)
        page.add_init_script(SAVE_DATA)
        return page

    return open_page
