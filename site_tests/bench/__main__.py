"""Runs every benchmark of this folder, or those named: python -m site_tests.bench [NAME]..."""

import subprocess
import sys
from pathlib import Path

scripts = sorted(Path(__file__).parent.glob("[!_]*.py"))
names = sys.argv[1:] or [
    script.stem for script in scripts if '"__main__"' in script.read_text(encoding="utf-8")
]
failed = []
for name in names:
    print(f"\n{name}", flush=True)
    if subprocess.run([sys.executable, "-m", f"site_tests.bench.{name}"]).returncode:
        failed.append(name)
sys.exit(f"These did not finish: {', '.join(failed)}" if failed else 0)
