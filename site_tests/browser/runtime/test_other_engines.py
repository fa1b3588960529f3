"""The main journeys in Firefox, and under `make test-webkit` in WebKitGTK, in one session each."""

import os
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from macros.publish.files import read_files, write_files
from macros.publish.installable import plain
from macros.publish.offline import offline_copy
from macros.publish.server import serving
from rules_core.tools.registry import KINDS, page_of
from site_tests.browser.steps.dice import CHAPTER
from site_tests.programs import program

PATIENCE = int(os.environ.get("GREYWING_TEST_PATIENCE", "60"))
SETTLED = "[data-tool][data-ready]:not([data-busy])"
FOLLOW_LINK = """
    window.left = document.querySelector("article");
    left.appendChild(Object.assign(document.createElement("a"), { href: arguments[0] })).click();
"""
HAS_SNAPSHOT = """return caches.match(`${arguments[0]}runtime/snapshot/memory`).then(Boolean)"""


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


class Reader:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script
        self._wait = WebDriverWait(driver, PATIENCE, 0.1, [WebDriverException])

    def until(self, script, *arguments):
        return self._wait.until(lambda _: self.run(script, *arguments), script)

    def sees(self, selector):
        self.until("return Boolean(document.querySelector(arguments[0]))", selector)

    def click(self, selector):
        def clicked(driver):
            shown = [e for e in driver.find_elements("css selector", selector) if e.is_displayed()]
            if shown:
                self.run("arguments[0].scrollIntoView({ block: 'center' })", shown[0])
                shown[0].click()
            return shown

        self._wait.until(clicked, selector)

    def follow_link(self, address):
        self.run(FOLLOW_LINK, address)
        self.until("return !window.left?.isConnected")

    def rolls(self, count):
        self.click("article button[data-roll]")
        self.sees("gw-tray .gw-result")
        chip = "document.querySelector('.gw-tray-bar .gw-chip')"
        self.until(f"return {chip}.textContent.trim() === '{count}'")


@pytest.fixture(scope="module", params=[firefox, pytest.param(webkit, marks=pytest.mark.webkit)])
def visitor(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        with request.param() as driver:
            driver.set_window_size(1280, 900)
            yield Reader(driver)


def test_a_reader_rolls_uses_every_tool_and_comes_back_with_no_server(visitor, site_folder):
    with serving(site_folder) as site:
        visitor.driver.get(f"{site}ru/{CHAPTER}")
        visitor.rolls(1)
        assert not visitor.run("return document.getElementById('gw-old-browser')")
        assert visitor.run("return getComputedStyle(document.body).color") in (
            "rgb(28, 34, 48)",
            "rgb(228, 232, 240)",
        )
        for kind in KINDS:
            visitor.follow_link(f"{site}ru/{page_of(kind)}")
            visitor.sees(SETTLED)
        visitor.follow_link(f"{site}ru/{page_of('kosmos-character')}")
        visitor.sees(SETTLED)
        visitor.click('[data-action="share"]')
        visitor.click('dialog [data-action="copy-link"]')
        visitor.sees(".gw-notice:not(.gw-notice--alarm)")
        link = visitor.run("return document.querySelector('dialog [data-field=link]').value")
        visitor.sees("html[data-offline=ready]")
        visitor.until(HAS_SNAPSHOT, site)

    visitor.driver.get(site + CHAPTER)
    visitor.rolls(2)
    visitor.sees("html[data-python-from=snapshot]")
    visitor.driver.get(link)
    visitor.sees(SETTLED)
    assert not visitor.run("return document.querySelector('.gw-notice--alarm')?.textContent")


def test_the_copy_in_a_folder_rolls_and_keeps_its_log(visitor, site_folder, tmp_path):
    write_files(tmp_path, offline_copy(plain(read_files(site_folder))))
    for count, home in enumerate(("", "ru/"), 1):
        visitor.driver.get((tmp_path / home / CHAPTER / "index.html").as_uri())
        visitor.rolls(count)
