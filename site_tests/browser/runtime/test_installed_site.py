"""The hosted site once it has been visited: with the server stopped, and after a new build."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from macros.publish.files import read_files, write_files
from macros.publish.installable import installable
from macros.publish.server import StaticHandler, serving
from site_tests.browser.steps.dice import CHAPTER, expect_accessible, first_die, python_is, result
from site_tests.browser.steps.runtime import ask, with_stand_in
from site_tests.chromium import SAVE_DATA, launch

DOWNLOAD = """(href) => document.querySelector("article")
    .appendChild(Object.assign(document.createElement("a"), { href, download: "" })).click()"""


class Host:
    """A static host that keeps the site at a sub-path, and lets browsers cache it for a while."""

    def __init__(self, root, built):
        self.folder = root / "правила игры" / "v1"
        self.built = read_files(built)
        self.requests = requests = []

        class Handler(StaticHandler):
            def send_header(self, name, value):
                super().send_header(name, "max-age=600" if name == "Cache-Control" else value)

            def do_GET(self):
                requests.append(self.path)
                super().do_GET()

        self._stack = ExitStack()
        self.stop = self._stack.close
        origin = self._stack.enter_context(serving(root, handler=Handler))
        self.url = origin + self.folder.as_uri().removeprefix(f"{root.as_uri()}/") + "/"
        self.publish("first")

    def publish(self, edition, extra_page=None):
        """Both the text and the rules say which edition they are."""
        mark = f"<p id='edition'>{edition}</p></article>".encode()
        files = {
            name: content.replace(b"</article>", mark) if name.endswith(".html") else content
            for name, content in self.built.items()
        }
        files |= with_stand_in(f"def answer(_): return {edition!r}")
        if extra_page:
            files[f"{extra_page}index.html"] = files["about/index.html"]
        write_files(self.folder, installable(files))
        self.requests.clear()


@pytest.fixture
def host(site_folder, tmp_path):
    host = Host(tmp_path, site_folder)
    yield host
    host.stop()
    shutil.rmtree(host.folder)


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


def offline_state_is(page, state):
    page.wait_for_selector(f"html[data-offline={state}]", state="attached")


def visit(page, host):
    page.goto(host.url)
    offline_state_is(page, "ready")


def expect_edition(page, host, edition):
    expect(page.locator("#edition")).to_have_text(edition)
    python_is(page, "ready")
    assert ask(page, host.url) == edition


def test_a_whole_browser_would_install_it(playwright, site):
    with launch(playwright) as browser:
        page = browser.new_page()
        page.add_init_script(SAVE_DATA)
        page.goto(site)
        devtools = page.context.new_cdp_session(page)
        assert not devtools.send("Page.getAppManifest")["errors"]
        faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


def test_after_one_visit_everything_works_with_the_server_stopped(page, host, console_errors):
    visit(page, host)
    expect(page.locator(".gw-offline")).to_have_text("Ready to use offline.")
    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.goto(f"{host.url}ru/{CHAPTER.rstrip('/')}?from=chat")
    first_die(page).click()
    expect(result(page)).to_be_visible()
    page.locator("[data-search]").fill("щитами")
    expect(page.locator("[data-search-result]").first).to_be_visible()
    page.goto(f"{host.url}roller/")
    page.wait_for_selector("[data-tool][data-ready]")

    page.evaluate(DOWNLOAD, f"{host.url}downloads/kosmos-en.pdf")
    expect(page.locator(".gw-site-news")).to_contain_text("needs a connection")
    assert all("/downloads/" in error for error in console_errors)
    console_errors.clear()


def test_new_build_is_offered_and_never_mixed_with_the_old(page, host):
    visit(page, host)
    page.evaluate("localStorage['greywing:hero'] = '7'")
    other_tab = page.context.new_page()
    other_tab.goto(f"{host.url}ru/about/")
    host.publish("second")

    page.goto(f"{host.url}about/")
    offer = page.locator(".gw-site-news").get_by_role("button", name="Reload the page")
    expect(offer).to_be_visible()
    expect_accessible(page, ".gw-site-news")
    expect_edition(page, host, "first")
    offer.click()

    expect_edition(page, host, "second")
    expect_edition(other_tab, host, "second")
    assert page.evaluate("localStorage['greywing:hero']") == "7"
    assert not [path for path in host.requests if "/pyodide/" in path]
    assert len([name for name in page.evaluate("caches.keys()") if "python" not in name]) == 1


def test_page_that_only_a_new_build_has_comes_with_the_new_rules(page, host):
    visit(page, host)
    host.publish("second", extra_page="news/")
    page.goto(f"{host.url}news/")
    expect_edition(page, host, "second")
    offline_state_is(page, "ready")


def test_half_uploaded_site_is_not_called_ready_and_can_be_tried_again(page, host):
    (host.folder / "ru/search/index.js").write_text("{}")
    page.goto(host.url)
    offline_state_is(page, "failed")
    host.publish("first")
    # Many hosts answer for a missing page with another of the site's.
    shutil.copy(host.folder / "404.html", host.folder / "about/index.html")
    page.get_by_role("button", name="Save it now").click()
    page.wait_for_selector("html:not([data-offline=failed])")
    offline_state_is(page, "failed")
    host.publish("first")
    page.get_by_role("button", name="Save it now").click()
    offline_state_is(page, "ready")


def test_data_saver_downloads_nothing_until_asked(page, host):
    page.add_init_script(SAVE_DATA)
    page.goto(f"{host.url}downloads/")
    offline_state_is(page, "paused")
    assert not [path for path in host.requests if "v1/runtime/" in path or "service-worker" in path]
    page.locator("article").get_by_role("button", name="Save it now").click()
    offline_state_is(page, "ready")


def test_site_that_is_not_kept_reloads_rather_than_mix_builds(new_page, host):
    page = new_page()
    page.goto(host.url)
    expect_edition(page, host, "first")
    host.publish("second")
    page.evaluate("window.oldPage = true")
    page.locator(".md-copyright a").click()
    page.wait_for_function("!window.oldPage")
    expect_edition(page, host, "second")


def test_local_port_is_given_up_to_whatever_is_served_there_next(page, host, console_errors):
    visit(page, host)
    (host.folder / "service-worker.js").unlink()
    (host.folder / "index.html").write_text("<h1>Another project</h1>")
    page.reload()
    expect(page.locator("h1")).to_have_text("Another project")
    console_errors.clear()
