"""Finds a Chromium for the tests and benchmarks, installing one if there is none.

python -m site_tests.chromium
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
MACOS_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
# An init script that turns the browser's data saver on.
SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_or_install(playwright), args=QUIET)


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
    # Ubuntu's package is only a pointer to a snap, so the system's own is for Debian alone.
    is_debian = shutil.which("apt-get") and "ID=debian" in Path("/etc/os-release").read_text()
    if is_debian and os.geteuid() == 0:
        yield [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", "chromium"]]
    yield [[sys.executable, "-m", "playwright", "install", "chromium"]]


if __name__ == "__main__":
    with sync_playwright() as driver:
        print("Chromium:", find_or_install(driver))
