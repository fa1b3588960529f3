"""How long `greywing pdf` takes from nothing but the cached fonts, and how full its pages are."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from pypdf import PdfReader

from macros.fonts import font_folders

TARGET = 20
BOOK = re.compile(r"[a-z]+(-adventures|-missions)?-(en|ru)")
GREY_PAGE = re.compile(rb"P5\s(\d+) (\d+)\s255\s")
FRONT_MATTER = 3
TYPE_AREA = (22 / 297, 277 / 297)


def blank_shares(file):
    """For each page, its tallest blank band as a share of the type area."""
    command = ["pdftoppm", "-r", "12", "-gray", file]
    pixels, start = subprocess.run(command, check=True, capture_output=True).stdout, 0
    while head := GREY_PAGE.match(pixels, start):
        width, height = int(head[1]), int(head[2])
        rows = [head.end() + y * width for y in range(*(int(height * at) for at in TYPE_AREA))]
        inked = "".join("x" if min(pixels[row : row + width]) <= 250 else " " for row in rows)
        yield max(map(len, inked.split("x"))) / len(rows)
        start = head.end() + width * height


def short_pages(file):
    reader = PdfReader(file)
    tops = [mark for mark in reader.outline if not isinstance(mark, list)]
    ends = {*map(reader.get_destination_page_number, tops), len(reader.pages)}
    shares = enumerate(blank_shares(file), 1)
    short = {page for page, share in shares if share > 1 / 3 and page > FRONT_MATTER}
    return (
        f"{file.name}: {len(reader.pages)} pages. A third empty at a chapter's end: "
        f"{len(short & ends)}; elsewhere: {sorted(short - ends) or 'none'}"
    )


if __name__ == "__main__":
    font_folders()
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        command = [sys.executable, "-m", "rules_core.cli", "pdf", folder]
        subprocess.run(command, check=True, capture_output=True)
        elapsed, used = time.perf_counter() - start, os.times()
        sizes = [file.stat().st_size for file in Path(folder).glob("*.pdf")]
        for file in sorted(Path(folder).glob("*.pdf")):
            if BOOK.fullmatch(file.stem):
                print(short_pages(file))
    print(
        f"{len(sizes)} files, {sum(sizes) / 1e6:.1f} MB: {elapsed:.1f} s (target {TARGET} s), "
        f"{used.children_user + used.children_system:.1f} s of processor time"
    )
