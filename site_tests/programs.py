"""Finds the other programs that the tests drive, installing those that are missing.

python -m site_tests.programs NAME...
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from macros.publish.cache import cache_folder

DEBIAN = {
    "firefox": "firefox-esr",
    "nginx": "nginx-light",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb xauth",
}
CONDA_FORGE = ("firefox", "geckodriver", "nginx")


def program(name):
    if found := _find(name):
        return found
    for commands in _ways_to_install(name):
        print(f"Installing {name}:", " ".join(commands[-1]), flush=True)
        if all(subprocess.run(each).returncode == 0 for each in commands) and _find(name):
            return _find(name)
    raise RuntimeError(f"The tests need {name}. Install it, or micromamba for them to get it with.")


def has_debian_packages():
    # Ubuntu's browsers are only pointers to snaps, so the system's own are for Debian alone.
    is_debian = shutil.which("apt-get") and "ID=debian" in Path("/etc/os-release").read_text()
    return is_debian and os.geteuid() == 0


def apt(packages):
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages.split()]
    return [["apt-get", "update", "-qq"], install]


def _own_folder(name):
    return cache_folder() / "programs" / name


def _find(name):
    own = _own_folder(name)
    places = [own / "bin/FirefoxApp", own / "bin", os.environ.get("PATH", ""), "/usr/sbin"]
    path = os.pathsep.join(map(str, places))
    return shutil.which(name, path=path) or shutil.which(f"{name}-esr", path=path)


def _ways_to_install(name):
    if name in DEBIAN and has_debian_packages():
        yield apt(DEBIAN[name])
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if name in CONDA_FORGE and conda:
        channel = ["--override-channels", "-c", "conda-forge"]
        yield [[conda, "create", "-q", "-y", "-p", str(_own_folder(name)), *channel, name]]


if __name__ == "__main__":
    for wanted in sys.argv[1:]:
        print(f"{wanted}: {program(wanted)}")
