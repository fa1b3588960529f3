"""Write the rulebooks, blank sheets, screens and battle grid as PDF, in both languages."""

import argparse
from pathlib import Path

from rules_core.common.wording import Phrase, say
from rules_core.terminal.project import make_macros_importable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path, metavar="OUT", help="usage.pdf_folder")


def run(args: argparse.Namespace) -> int:
    make_macros_importable()
    from macros.publish.pdf import build_pdfs
    from macros.publish.progress import reporting_in

    with reporting_in(args.lang):
        files = build_pdfs(args.out, packs=args.pack_paths)
    print(say(Phrase("pdf.written", n=len(files), path=str(args.out)), args.lang))
    return 0
