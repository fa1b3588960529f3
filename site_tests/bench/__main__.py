"""Runs every benchmark of this folder, or those named, on one build of the site."""

import argparse
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from time import perf_counter

from site_tests.bench._site import built_site

scripts = sorted(Path(__file__).parent.glob("[!_]*.py"))
sources = {script.stem: script.read_text(encoding="utf-8") for script in scripts}
parser = argparse.ArgumentParser("python -m site_tests.bench", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(sources))
parser.add_argument("--site", help="a folder from `greywing build`, to spare the building")
options = parser.parse_args()
if unknown := [name for name in options.names if name not in sources]:
    parser.error(f"no such benchmark: {', '.join(unknown)}")
names = options.names or list(sources)
in_browser = {name for name in names if "BUILT_SITE" in sources[name]}

failed = []
with built_site(options.site) if in_browser else nullcontext() as site:
    for name in names:
        print(f"\n{name}", flush=True)
        command, start = [sys.executable, "-u", "-m", f"site_tests.bench.{name}"], perf_counter()
        if subprocess.run([*command, str(site)] if name in in_browser else command).returncode:
            failed.append(name)
        print(f"({perf_counter() - start:.0f} s)", flush=True)
sys.exit(f"These did not finish: {', '.join(failed)}" if failed else 0)
