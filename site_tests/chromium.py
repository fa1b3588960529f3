"""Finds a Chromium for the tests and benchmarks, installing one if there is none.

python -m site_tests.chromium
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from site_tests.programs import apt, has_debian_packages

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
SHELL = "chromium-headless-shell"
MACOS_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
# Optimising Python's WebAssembly in the background costs more than a short visit gains.
SHORT_VISITS = ["--js-flags=--liftoff-only --wasm-lazy-validation"]
# An init script that turns the browser's data saver on.
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
# An init script for clicks that come faster than a reader's, and yet are no double taps.
DELIBERATE_TAPS = """{
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    let taps = 0;
    const count = () => window.quickTaps || taps++;
    for (const type of ["pointerdown", "click"]) addEventListener(type, count, true);
    Object.defineProperty(MouseEvent.prototype, "timeStamp", {
        get() { return get.call(this) + 1000 * taps; },
    });
}"""


def launch(playwright):
    """The browser as readers have it."""
    return playwright.chromium.launch(executable_path=find_or_install(playwright), args=QUIET)


def launch_light(playwright):
    """The same engine without a browser's own windows, which double the cost of a new profile."""
    path = os.environ.get("GREYWING_CHROMIUM") or shutil.which(SHELL) or find_or_install(playwright)
    return playwright.chromium.launch(executable_path=path, args=QUIET + SHORT_VISITS)


def find_or_install(playwright):
    if chosen := os.environ.get("GREYWING_CHROMIUM"):
        return chosen
    if found := _find(playwright):
        return found
    for commands in _ways_to_install():
        print("Installing Chromium:", " ".join(commands[-1]), flush=True)
        done = all(subprocess.run(command).returncode == 0 for command in commands)
        if done and (found := _find(playwright)):
            return found
    raise RuntimeError("No Chromium was found or installed. Give its path in GREYWING_CHROMIUM.")


def _find(playwright):
    places = [*map(shutil.which, NAMES), MACOS_CHROME, playwright.chromium.executable_path]
    return next((place for place in places if place and Path(place).is_file()), None)


def _ways_to_install():
    if has_debian_packages():
        yield apt("chromium")
    yield [[sys.executable, "-m", "playwright", "install", "chromium"]]


if __name__ == "__main__":
    with sync_playwright() as driver:
        print("Chromium:", find_or_install(driver))
    if not shutil.which(SHELL) and has_debian_packages():
        for command in apt(SHELL):
            subprocess.run(command)
