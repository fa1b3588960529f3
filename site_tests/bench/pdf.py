"""How long `greywing pdf` takes from nothing but the cached fonts."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from macros.fonts import font_folders

TARGET = 20

if __name__ == "__main__":
    font_folders()
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        command = [sys.executable, "-m", "rules_core.cli", "pdf", folder]
        subprocess.run(command, check=True, capture_output=True)
        elapsed, used = time.perf_counter() - start, os.times()
        sizes = [file.stat().st_size for file in Path(folder).glob("*.pdf")]
    print(
        f"{len(sizes)} files, {sum(sizes) / 1e6:.1f} MB: {elapsed:.1f} s (target {TARGET} s), "
        f"{used.children_user + used.children_system:.1f} s of processor time"
    )
