"""Finds the book's sources, which a wheel carries inside the package."""

import sys
from pathlib import Path


def make_macros_importable() -> None:
    package = Path(__file__).resolve().parents[1]
    bundled = package / "_book"
    folder = str(bundled if bundled.is_dir() else package.parent)
    if sys.path[:1] != [folder]:
        sys.path.insert(0, folder)
